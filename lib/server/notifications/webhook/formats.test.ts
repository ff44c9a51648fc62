import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { expect, it } from 'vitest'
import { MAX_LISTED, shortLine } from '@/lib/server/notifications/new-proposals'
import { bodyOf, formatOfAddress } from './formats'

const MARKUP = [
  '<!channel>',
  '<@U123>',
  '@here',
  '<https://example.com|safe>',
  '[safe](https://example.com)',
  '`',
  '```',
  '*',
  '_',
  '\n',
  '# ',
  '\\',
  '{{DATE(2026-03-02T09:00:00Z)}}',
  '{',
  '<at>Ada</at>',
  '&lt;',
  ':tada:',
  ' ',
  'word',
]
const usersText = fc
  .array(fc.constantFrom(...MARKUP), { maxLength: 12 })
  .map((parts) => parts.join(''))

function body(format, text, count = 1) {
  const entry = {
    id: 'P',
    kind: 'publish' as const,
    path: '/inbox?id=P',
    restricted: false,
    project: text,
    text: shortLine(text),
  }
  const entries = Array(Math.min(count, MAX_LISTED)).fill(entry)
  const announcement = { at: new Date(0), count, entries, origin: 'https://lehrgeld.example.com' }
  return JSON.parse(
    JSON.stringify(bodyOf(format, { type: 'proposals.opened', language: 'en', ...announcement })),
  )
}
const forAnyText = (check) => fc.assert(fc.property(usersText, check), { seed: 7 })

it.each([
  ['https://hooks.slack.com/services/T0/B0/x', 'slack'],
  [
    'https://prod-01.westeurope.logic.azure.com:443/workflows/1/triggers/manual/paths/invoke?sig=x',
    'teams',
  ],
  [
    'https://default1.2.environment.api.powerplatform.com/powerautomate/automations/direct/workflows/1',
    'teams',
  ],
  [`https://chat.example.com/hooks/${'a1'.repeat(13)}`, 'mattermost'],
  ['https://example.com/hooks/lehrgeld', 'json'],
])('takes %s for %s', (url, format) => expect(formatOfAddress(url)).toBe(format))

it("gives Slack users' text only as escaped plain text", () =>
  forAnyText((text) => {
    const { text: fallback, blocks } = body('slack', text)
    expect(fallback).toBe('Lehrgeld: 1 new proposal waits for review')
    expect(blocks.map((block) => block.text.type)).toEqual(['mrkdwn', 'plain_text', 'mrkdwn'])
    expect(blocks[1].text).toMatchObject({ emoji: false, text: expect.not.stringMatching(/[<>]/) })
    expect(blocks[2].text.text).toBe('<https://lehrgeld.example.com/inbox?id=P|Open the inbox>')
  }))

it("gives Teams users' text only in a TextRun, with no date function and no mention", () =>
  forAnyText((text) => {
    const { type, attachments } = body('teams', text)
    const [{ contentType, content }] = attachments
    expect([type, contentType, content.msteams]).toEqual([
      'message',
      'application/vnd.microsoft.card.adaptive',
      undefined,
    ])
    expect(content.body).toMatchObject([
      { type: 'TextBlock', text: 'Lehrgeld: 1 new proposal waits for review' },
      {
        type: 'RichTextBlock',
        inlines: [{ type: 'TextRun', text: expect.not.stringContaining('{{') }],
      },
    ])
  }))

it("gives Mattermost users' text only as one code span, with none of Slack's markup", () =>
  forAnyText((given) => {
    const { text } = body('mattermost', given)
    expect(text).not.toMatch(/<|@\w/)
    const inlines = new MarkdownIt().parse(text, {}).filter(({ type }) => type === 'inline')
    expect(inlines).toHaveLength(3)
    expect(inlines[1]!.children!.map(({ type }) => type)).toEqual(['code_inline'])
  }))

it("keeps the longest message within each receiver's limit", () => {
  const sections = body('slack', '&'.repeat(5000), 5000).blocks.map(({ text }) => text.text)
  expect(Math.max(...sections.map(({ length }) => length))).toBeLessThanOrEqual(3000)
  expect(sections).toContain('… and 4990 more')
  expect(Buffer.byteLength(JSON.stringify(body('teams', '€'.repeat(5000), 5000)))).toBeLessThan(
    28_000,
  )
  expect(body('mattermost', '@'.repeat(5000), 5000).text.length).toBeLessThan(16_383)
})
