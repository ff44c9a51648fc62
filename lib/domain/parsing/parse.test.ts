import { expect, it } from 'vitest'
import { parseLearningInput, parsePatch } from '@/lib/domain/learning/input'
import { isRefusal, type Sentence } from '@/lib/domain/refusal'

function refusalOf(parse: () => unknown): Sentence | undefined {
  try {
    parse()
  } catch (error) {
    if (isRefusal(error)) return error.sentence
  }
}

it.each([
  [{ priority: 11 }, 'priority: Give at most 10.', 'priority: Gib höchstens 10 an.'],
  [{ priority: 1.5 }, 'priority: Give a whole number.', 'priority: Gib eine ganze Zahl an.'],
  [{ hold: 'yes' }, 'hold: Give true or false.', 'hold: Gib true oder false an.'],
  [{ tags: [''] }, 'tags.0: This must not be empty.', 'tags.0: Das darf nicht leer sein.'],
  [{ language: 'fr' }, 'language: Choose from: de, en.', 'language: Zur Wahl stehen: de, en.'],
  [
    { topic: 'x'.repeat(301) },
    'topic: Give at most 300 characters.',
    'topic: Gib höchstens 300 Zeichen an.',
  ],
])('says in both languages what to give instead of %j', (patch, en, de) => {
  expect(refusalOf(() => parsePatch(patch))).toEqual({ en, de })
})

it('names a field that it does not know, among the triggers too', () => {
  expect(refusalOf(() => parsePatch({ confidence: 1 }))?.en).toContain('set here: confidence.')
  const typo = { summary: 'A rule.', triggers: { commandPattern: ['x'] } }
  expect(refusalOf(() => parseLearningInput(typo))?.en).toContain('set here: commandPattern.')
})

it('says what a slug looks like', () => {
  expect(refusalOf(() => parseLearningInput({ slug: 'a b' }))?.en).toContain('such as use-pnpm')
})

it('names the one wrong value among the triggers', () => {
  expect(refusalOf(() => parsePatch({ triggers: { commandPatterns: 'npm' } }))?.en).toBe(
    'triggers.commandPatterns: Give a list, as in ["a", "b"].',
  )
})
