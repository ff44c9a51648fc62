// The exact words that an agent gets.
import { textFor, type Content, type Language } from '@/lib/domain/content/content'
import { cut, firstCharacters } from '@/lib/domain/text'
import { WORDING, type DeliveryMode } from './wording'

const COMMAND_QUOTED = 120
const MAX_LINE_LENGTH = 240
const FRAME_TAG = /<(?=\s{0,20}\/?\s{0,20}(?:lehrgeld|system-reminder))/gi

export interface Deliverable {
  slug: string
  content: Content
}

export interface Occasion {
  language: Language
  /** What `{command}` in a message stands for. */
  command?: string
  /** False leaves out the line that asks the agent to say what it applies. */
  acknowledge?: boolean
}

/** The whole text for one learning, as it arrives once it is approved. */
export function agentText(learning: Deliverable, language: Language, command?: string): string {
  const { type, hold } = learning.content
  const mode = type === 'guard' ? 'guard' : hold ? 'hold' : 'note'
  const note = fullNote(learning, mode, { language, command })
  return framed([note, closingLine(mode, learning.slug, { language })])
}

/** Marks text as Lehrgeld's. Nothing inside can close the mark, or pose as the host. */
export function framed(paragraphs: string[]): string {
  return `<lehrgeld>\n${defused(paragraphs.join('\n\n'))}\n</lehrgeld>`
}

/** The same mark for a host that escapes angle brackets. It says so, so that the agent reads `&gt;` as `>`. */
export function bracketed(paragraphs: string[]): string {
  const text = paragraphs.join('\n\n').replace(/\[(?=\s{0,20}\/?\s{0,20}lehrgeld[\s\]])/gi, '(')
  return `[lehrgeld${/[<>]/.test(text) ? ' escaped="html"' : ''}]\n${text}\n[/lehrgeld]`
}

export function fullNote(learning: Deliverable, mode: DeliveryMode, occasion: Occasion): string {
  const { content } = learning
  const words = WORDING[occasion.language]
  const { rule, mistake, correction } = textFor(content, occasion.language)
  const message = withCommand(content.message ?? '', occasion.command)
  // Imported messages, and rules recorded as one sentence, repeat the other fields.
  const unsaid = (label: string, text: string): string =>
    message.includes(text) || text === rule ? '' : `${label}: ${text}`
  const advice = [content.fixType, content.fixAction].filter(Boolean).join(', ')
  const lines = [
    `${words.label[mode]} [${learning.slug}]: ${rule}`,
    scopeLine(content, occasion.language),
    message,
    unsaid(words.mistake, mistake),
    unsaid(words.correction, correction),
    advice && `${words.advice}: ${advice}`,
  ]
  return defused(lines.filter(Boolean).join('\n'))
}

/** What is left of a learning that does not fit the budget. */
export function oneLineNote(
  learning: Deliverable,
  mode: DeliveryMode,
  { language }: Occasion,
): string {
  const rule = cut(textFor(learning.content, language).rule.replace(/\s+/g, ' '), MAX_LINE_LENGTH)
  const scope = cut(scopeLine(learning.content, language), MAX_LINE_LENGTH)
  return defused(
    `${WORDING[language].label[mode]} [${learning.slug}]: ${rule}${scope && ` (${scope})`}`,
  )
}

export function closingLine(mode: DeliveryMode, slug: string, occasion: Occasion): string {
  const words = WORDING[occasion.language]
  if (mode === 'guard') return words.guarded(slug)
  if (mode === 'hold') return words.held
  return occasion.acknowledge === false ? '' : words.acknowledge
}

/** A note stays in the agent's context when the work moves on to another folder. */
export function scopeLine({ appliesTo }: Content, language: Language): string {
  return appliesTo ? `${WORDING[language].onlyIn}: ${appliesTo.join(', ')}` : ''
}

function withCommand(message: string, command: string | undefined): string {
  if (command === undefined) return message
  return message.replaceAll('{command}', () => firstCharacters(command, COMMAND_QUOTED))
}

function defused(text: string): string {
  return text.replace(FRAME_TAG, '&lt;')
}
