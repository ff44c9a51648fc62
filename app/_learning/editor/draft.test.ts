import { expect, test } from 'vitest'
import { contentOf } from '@/lib/domain/content/content'
import { applyPatch, parsePatch } from '@/lib/domain/learning/input'
import { draftOf, patchOf, type Draft } from './draft'

const de = { rule: 'Nimm pnpm.', mistake: 'npm wurde benutzt.', correction: 'pnpm install' }
const en = { rule: 'Use pnpm.', mistake: 'npm was used.', correction: 'pnpm install' }
const start = {
  project: 'example.com/acme/webshop',
  content: contentOf({
    language: 'de',
    text: { de, en },
    type: 'directive',
    hold: true,
    triggers: { commandPatterns: ['npm '], legacy: { commandTarget: 'full', modelPatterns: [] } },
    examples: { fires: ['cd app\nnpm ci'], passes: [] },
  }),
}

const saved = (changes: Partial<Draft>) =>
  applyPatch(start.content, parsePatch(patchOf({ ...draftOf(start), ...changes }, start)))

test('saving untouched fields changes nothing, not even what they cannot show', () => {
  expect(saved({})).toEqual(start.content)
})

test('editing one language outdates the other, unless the writer vouches for both', () => {
  const text = { de, en: { ...en, rule: 'Always use pnpm.' } }
  expect(saved({ text }).outdated).toBe('de')
  expect(saved({ text, inStep: true }).outdated).toBeNull()
})

test('what the model wrote is marked, and never becomes the original', () => {
  const text = { en, de: { ...de, rule: 'Nimm immer pnpm.' } }
  expect(saved({ text, machine: 'de' })).toMatchObject({
    language: 'en',
    machineTranslated: 'de',
    outdated: null,
  })
})

test('emptying the original makes the other language the original', () => {
  const content = saved({ text: { en, de: { rule: '', mistake: ' ', correction: '' } } })
  expect([content.language, content.text]).toEqual(['en', { en }])
})

test('a new command is taken literally and shown as typed, and a stored pattern keeps its meaning', () => {
  const content = saved({ commandPatterns: '/npm /\npip install app[dev]' })
  const [stored, added] = content.triggers.commandPatterns
  expect(stored).toBe('npm ')
  expect('pip install app[dev]').toMatch(new RegExp(added))
  expect(draftOf({ ...start, content }).commandPatterns).toBe('/npm /\npip install app[dev]')
})
