// The body that each kind of receiver takes. Users' text goes only where that receiver reads no markup.
import type { Language } from '@/lib/domain/content/content'
import { notificationWords } from '@/lib/i18n/notifications'
import { lineOf, type Entry } from '@/lib/server/notifications/new-proposals'
import type { SettingValue } from '@/lib/server/settings/definitions'

export type WebhookFormat = Exclude<SettingValue<'webhook_format'>, 'auto'>

export interface Announcement {
  type: 'proposals.opened' | 'test'
  at: Date
  language: Language
  count: number
  entries: Entry[]
  /** Without `public_url` a message has no links. */
  origin: string | null
}

interface ChatMessage {
  headline: string
  /** Only these hold users' text. */
  lines: string[]
  more: string | null
  link: { label: string; url: string } | null
}

const ZERO_WIDTH_SPACE = '\u200b'
const TEAMS_HOST = /\.(api\.powerplatform\.com|logic\.azure\.com|webhook\.office\.com)$/

export function formatOfAddress(url: string): WebhookFormat {
  const { hostname, pathname } = new URL(url)
  if (/^hooks\.slack(-gov)?\.com$/.test(hostname)) return 'slack'
  if (TEAMS_HOST.test(hostname)) return 'teams'
  return /\/hooks\/[a-z\d]{26}$/.test(pathname) ? 'mattermost' : 'json'
}

export function bodyOf(format: WebhookFormat, announcement: Announcement): object {
  if (format === 'json') return plainJson(announcement)
  return { slack, teams, mattermost }[format](chatMessage(announcement))
}

function chatMessage({ type, language, count, entries, origin }: Announcement): ChatMessage {
  const words = notificationWords[language]
  const path = (count === 1 && entries[0]?.path) || '/inbox'
  return {
    headline: type === 'test' ? words.test : words.headline(count),
    lines: entries.map((entry) => lineOf(entry, language)),
    more: count > entries.length ? words.more(count - entries.length) : null,
    link: origin ? { label: words.open, url: origin + path } : null,
  }
}

/** A `plain_text` object has no formatting, and Slack asks for these three characters as entities. */
function slack({ headline, lines, more, link }: ChatMessage): object {
  const escaped = (text: string) =>
    text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
  const plain = (text: string) => ({ type: 'plain_text', text: escaped(text), emoji: false })
  const ours = (text: string) => ({ type: 'mrkdwn', text, verbatim: true })
  const texts = [
    ours(`*${headline}*`),
    ...lines.map(plain),
    ...(more ? [plain(more)] : []),
    ...(link ? [ours(`<${link.url}|${link.label}>`)] : []),
  ]
  return { text: headline, blocks: texts.map((text) => ({ type: 'section', text })) }
}

/** An Adaptive Card. A `TextRun` reads no Markdown, but it does replace `{{DATE(…)}}`. */
function teams({ headline, lines, more, link }: ChatMessage): object {
  const plain = (text: string) => ({
    type: 'RichTextBlock',
    inlines: [{ type: 'TextRun', text: text.replace(/\{(?=\{)/g, `{${ZERO_WIDTH_SPACE}`) }],
  })
  const content = {
    $schema: 'http://adaptivecards.io/schemas/adaptive-card.json',
    type: 'AdaptiveCard',
    version: '1.2',
    body: [
      { type: 'TextBlock', text: headline, weight: 'Bolder', wrap: true },
      ...[...lines, ...(more ? [more] : [])].map(plain),
    ],
    actions: link ? [{ type: 'Action.OpenUrl', title: link.label, url: link.url }] : [],
  }
  const contentType = 'application/vnd.microsoft.card.adaptive'
  return { type: 'message', attachments: [{ contentType, contentUrl: null, content }] }
}

/**
 * Mattermost always reads Markdown and mentions, so each line is a code span. It translates Slack's
 * `<!channel>` and `<url|text>` even there, so "<" becomes its full-width form.
 */
function mattermost({ headline, lines, more, link }: ChatMessage): object {
  const code = (text: string) =>
    `\`${text.replaceAll('`', "'").replaceAll('<', '\uff1c').replaceAll('@', `@${ZERO_WIDTH_SPACE}`)}\``
  const blocks = [
    `**${headline}**`,
    lines.map((line) => `- ${code(line)}`).join('\n'),
    more,
    link && `[${link.label}](${link.url})`,
  ]
  return { text: blocks.filter(Boolean).join('\n\n') }
}

/** The payload of the Standard Webhooks specification. `text` serves receivers that show only that. */
function plainJson(announcement: Announcement): object {
  const { type, at, count, entries, origin } = announcement
  const proposals = entries.map(({ path, ...entry }) => ({
    ...entry,
    url: origin && origin + path,
  }))
  return {
    type,
    timestamp: at.toISOString(),
    text: chatMessage(announcement).headline,
    data: { count, proposals, url: origin && `${origin}/inbox` },
  }
}
