import fc from 'fast-check'
import { expect, it } from 'vitest'
import type { Signal } from './classify'
import { escalationFor, nextStreak, type Streak } from './streak'

const PROMPTS: [Signal, string][] = [
  ['correction', 'still broken'],
  ['correction', 'the invoice total lacks the tax'],
  ['correction', 'the header color is wrong'],
  ['neither', 'why?'],
  ['neither', 'Add a page for the order history'],
  ['success', 'perfect'],
]

it('advises only at a correction, and each thing once in a streak', () => {
  const property = fc.property(
    fc.array(fc.constantFrom(...PROMPTS), { maxLength: 40, size: 'max' }),
    (prompts) => {
      let streak: Streak | null = null
      let given: string[] = []
      for (const [signal, said] of prompts) {
        streak = nextStreak(streak, signal, said)
        if (signal === 'success' || said.startsWith('Add')) expect(streak).toBeNull()
        if ((streak?.corrections ?? 0) <= 1) given = []
        const advice = escalationFor(streak)
        if (!advice) continue
        expect(signal).toBe('correction')
        expect(given).not.toContain(advice)
        given.push(advice)
      }
    },
  )
  fc.assert(property, { seed: 12, numRuns: 200 })
})

it('ends after three prompts that are no correction', () => {
  const after = (count: number) =>
    Array.from({ length: count }).reduce<Streak | null>(
      (streak) => nextStreak(streak, 'neither', 'why?'),
      nextStreak(null, 'correction', 'still broken'),
    )
  expect(after(2)).toMatchObject({ corrections: 1 })
  expect(after(3)).toBeNull()
})
