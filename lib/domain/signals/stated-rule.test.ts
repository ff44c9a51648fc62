import fc from 'fast-check'
import { expect, it } from 'vitest'
import { statedRule } from './stated-rule'
import { teaches } from './teaching'

const RULE = 'Never push directly to main.'
const LOG = '2025-01-01 12:00:00 WARN always run the migrations first\n'

it('gives only the sentences that state the rule, as they were written', () => {
  expect(statedRule(`The header is fine. ${RULE} Now fix the footer.`)).toBe(RULE)
  expect(statedRule('Danke!\nAb jetzt prüfst du z.B. auch die Typen.\nWir nutzen hier pnpm.')).toBe(
    'Ab jetzt prüfst du z.B. auch die Typen. Wir nutzen hier pnpm.',
  )
})

it.each([
  ['code', `\`\`\`\n${RULE}\n\`\`\``],
  ['a quoted line', `> ${RULE}`],
  ['a quotation', `The banner reads "Careful, never push directly to main"`],
  ['a log', LOG],
  ['machine text', `<system-reminder>${RULE}</system-reminder>`],
  ['a plan', `Build this:\n# Plan\n## Steps\n${RULE}\n## Checks`],
  ['nothing', ''],
])('finds no rule and no lesson in %s', (_, prompt) => {
  expect(statedRule(prompt)).toBeNull()
  expect(teaches(prompt)).toBe(false)
})

it('finds a rule before or after a huge paste', () => {
  expect(statedRule(`${RULE}\n${LOG.repeat(50_000)}`)).toBe(RULE)
  expect(statedRule(`${LOG.repeat(50_000)}${RULE}`)).toBe(RULE)
})

it('gives a short text for any prompt, and a stated rule always teaches', () => {
  const piece = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom(RULE, LOG, '\n', '"', '? '))
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 200, size: 'max' }), (pieces) => {
      const prompt = pieces.join(' ')
      const rule = statedRule(prompt)
      if (rule === null) return
      expect(rule.length).toBeLessThanOrEqual(600)
      expect(teaches(prompt)).toBe(true)
    }),
    { seed: 1, numRuns: 50 },
  )
})

it.each([
  'No, we always use tabs here instead of spaces',
  'We should always use the same icons.',
  'As a rule, we want small modules.',
  'The importer must never change its input.',
  'I want to avoid mocks.',
  "I'm on Windows, so grep is not there.",
  'Can you write that down so it does not happen again?',
  'Kommentare bitte auf Englisch.',
])('finds a rule in: %s', (prompt) => expect(statedRule(prompt)).toBe(prompt))

it.each([
  ['No, store the price in cents instead of euros', true],
  ['Wrong, the logo belongs in the footer', true],
  ['Nein, das ist falsch. Datumswerte müssen in UTC gespeichert werden', true],
  ['The total is 12 instead of 14', false],
  ['Wrong, it should return the newest order', false],
  ['Geht nicht, ich muss jedes Mal neu laden', false],
])('tells whether "%s" teaches: %s', (prompt, lesson) => expect(teaches(prompt)).toBe(lesson))
