import fc from 'fast-check'
import { expect, test } from 'vitest'
import { contentOf } from '@/lib/domain/content/content'
import { addedText, hitsIn, subjectOfFile } from './added-lines'
import { matchTrials } from './match'

const joined = (pieces: string, maxLength: number) =>
  fc
    .array(fc.constantFrom(...pieces.split(' ')), { minLength: 1, maxLength })
    .map((parts) => parts.join(''))

test("fires on a file exactly when the hooks' matcher does", () => {
  const regex = joined(String.raw`ab log c? b* d{0,1} \. \.? \b ^ \s* | (ab|c) (?!ab) [ab] .`, 4)
  const glob = joined('ab log / * **/ .ts ? {ab,c} [ab] @(ab|c)', 3)
  const rule = fc
    .record({
      contentPatterns: fc.array(regex, { maxLength: 2 }),
      pathPatterns: fc.array(glob, { maxLength: 1 }),
    })
    .map((triggers) => contentOf({ language: 'en', text: {}, triggers }))
  const line = joined('ab a log c d . \t', 5)
  const property = fc.property(
    fc.array(rule, { minLength: 40, maxLength: 40 }),
    joined('ab log/ c .ts', 4),
    fc.array(line, { minLength: 1, maxLength: 3 }),
    (rules, path, lines) => {
      const file = { path, isBinary: false, blocks: [{ start: 1, lines, above: '' }] }
      const subject = subjectOfFile(file, addedText(file))
      const { matched } = matchTrials(rules.map(({ triggers }) => ({ triggers, subject })))
      const fired = new Set(hitsIn([file], rules, () => true).map(({ rule }) => rule.triggers))
      expect([...fired]).toEqual(matched.map(({ triggers }) => triggers))
    },
  )
  fc.assert(property, { seed: 1, numRuns: 50 })
})
