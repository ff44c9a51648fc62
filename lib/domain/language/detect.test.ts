import { expect, it } from 'vitest'
import { detectLanguage } from './detect'

it.each([
  ['Nie auf main pushen', 'de'],
  ['Migrationen rückwärtskompatibel halten', 'de'],
  ['Logging und Caching im Service kapseln', 'de'],
  ['`git push --force-with-lease` statt `git push --force`', 'de'],
  ['Never push to main', 'en'],
  ['Pin dependencies', 'en'],
  ['Use the name Müller in fixtures', 'en'],
  ['pnpm', null],
  ['', null],
])('%j is %s', (text, language) => {
  expect(detectLanguage(text)).toBe(language)
})
