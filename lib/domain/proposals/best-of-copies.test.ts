import fc from 'fast-check'
import { expect, it } from 'vitest'
import { contentOf, type ContentFields } from '@/lib/domain/content/content'
import { DISPLAY_TYPES, storedAs } from '@/lib/domain/content/display-type'
import { PNPM_TEXT, sampleLearning, testClock } from '@/lib/domain/testing/samples'
import { bestOfCopies, switchedOffBy } from './best-of-copies'

const clock = testClock()
const copy = (fields: ContentFields = {}) =>
  sampleLearning(
    { content: contentOf({ language: 'en', text: { en: PNPM_TEXT.en }, ...fields }) },
    clock,
  )
const guard = (pattern: string, fields: ContentFields = {}) =>
  copy({ type: 'guard', triggers: { commandPatterns: [pattern] }, ...fields })

it('takes a missing or outdated language from another copy, from a person before a model', () => {
  const stale = { ...PNPM_TEXT.de, rule: 'Nimm hier immer yarn.' }
  const machine = copy({ text: { ...PNPM_TEXT, de: stale }, machineTranslated: 'de' })
  const german = copy({ language: 'de', text: { de: PNPM_TEXT.de } })
  for (const wording of [copy(), copy({ text: { ...PNPM_TEXT, de: stale }, outdated: 'de' })]) {
    expect(bestOfCopies(wording, [machine, german])).toMatchObject({
      content: { text: PNPM_TEXT, outdated: null, machineTranslated: null },
      sources: [german, wording],
    })
  }
  expect(bestOfCopies(copy(), [machine]).content.machineTranslated).toBe('de')
})

it("takes every guard's triggers and folders, and no hint's", () => {
  const hint = copy({ triggers: { commandPatterns: ['pnpm'] } })
  const guards = [
    guard('npm i', { appliesTo: ['web/**'], message: 'No.' }),
    guard('yarn', { appliesTo: ['api/**'] }),
  ]
  const { content } = bestOfCopies(hint, guards)
  expect([
    content.type,
    content.triggers.commandPatterns.toSorted(),
    content.appliesTo?.toSorted(),
  ]).toEqual(['guard', ['npm i', 'yarn'], ['api/**', 'web/**']])

  const softer = bestOfCopies(hint, guards, 'hint').content
  expect([softer, switchedOffBy(softer, guards)]).toEqual([hint.content, guards])
})

it('names a guard whose triggers cannot be taken along', () => {
  const onTool = copy({ type: 'guard', triggers: { toolNames: ['WebFetch'] } })
  const { content } = bestOfCopies(guard('curl'), [onTool])
  expect([content.triggers.toolNames, switchedOffBy(content, [onTool])]).toEqual([[], [onTool]])
})

it('switches off no copy of the strictest type, whichever wording is chosen', () => {
  const some = (values: string[], minLength = 0) => fc.subarray(values, { minLength })
  const any = fc.record({
    type: fc.constantFrom(...DISPLAY_TYPES),
    commandPatterns: some(['npm', 'yarn', 'bun'], 1),
    toolNames: some(['Bash', 'PowerShell']),
    appliesTo: some(['web/**', 'api/**', '!web/old/**']),
  })
  fc.assert(
    fc.property(fc.array(any, { minLength: 2, maxLength: 4 }), (drawn) => {
      const [wording, ...others] = drawn.map(({ type, appliesTo, ...triggers }) =>
        copy({ ...storedAs(type), appliesTo, triggers }),
      )
      const { content } = bestOfCopies(wording, others)
      const lost = switchedOffBy(content, [wording, ...others])
      expect(
        lost.filter((each) => each.content.type === 'guard' || content.type !== 'guard'),
      ).toEqual([])
    }),
  )
})
