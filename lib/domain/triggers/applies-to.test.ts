import fc from 'fast-check'
import { expect, it } from 'vitest'
import { appliesAt, canOverlap } from './applies-to'

it.each([
  ['apps/web/**', 'apps/web/src/a.ts', true],
  ['apps/web/**', 'apps/webhooks/a.ts', false],
  ['apps/web/**', 'old/apps/web/a.ts', false],
  ['apps/web', 'apps/web/a.ts', true],
  ['./apps/web/', 'apps/web/a.ts', true],
  ['*.go', 'cmd/main.go', true],
  ['src/**/*.{ts,tsx}', 'src/app/page.tsx', true],
  ['src/**/*.{ts,tsx}', 'src/app/page.css', false],
  ['apps/** !apps/legacy/**', 'apps/web/a.ts', true],
  ['apps/** !apps/legacy/**', 'apps/legacy/a.ts', false],
  ['!vendor/**', 'src/a.ts', true],
])('%s and the file %s: %s', (globs, file, expected) => {
  expect(appliesAt(globs.split(' '), { files: [file], folders: [] })).toBe(expected)
})

it.each([
  ['apps/web/**', 'apps/web', true],
  ['apps/web/**', 'apps/web/src', true],
  ['apps/web/**', 'apps/admin', false],
  ['apps/web/**', 'apps', false],
  ['apps/web/**', '', false],
  ['docs/**', 'apps/docs', false],
  ['apps/web-*', 'apps/admin', false],
  ['apps/*/src/**', 'apps/web/src', true],
  ['apps/web/**/*.tsx', 'apps/web', true],
  ['apps/web/**/*.tsx', '', false],
  ['**/*.go', '', true],
  ['*.go', 'cmd', true],
  ['**', '', true],
  ['**/tests/**', 'api/tests', true],
  ['**/tests/**', 'api', false],
  ['apps/** !apps/legacy/**', 'apps/legacy', false],
])('%s and the folder "%s": %s', (globs, folder, expected) => {
  expect(appliesAt(globs.split(' '), { files: [], folders: [folder] })).toBe(expected)
})

it('tells plainly separate scopes apart', () => {
  expect(canOverlap(['apps/web/**'], ['apps/webhooks'])).toBe(false)
  expect(canOverlap(['**/*.py'], ['src/**/*.ts'])).toBe(false)
  expect(canOverlap(['apps/web/**'], undefined)).toBe(true)
})

it('never calls two scopes separate that share a file', () => {
  const path = (...parts: string[]) =>
    fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 3 }).map((all) => all.join('/'))
  const glob = path('a', 'b', '*', '**', '*.ts', '{a,b}', 'x.ts')
  const file = fc
    .tuple(path('a', 'b'), fc.constantFrom('/x.ts', '/x.py'))
    .map((all) => all.join(''))
  fc.assert(
    fc.property(glob, glob, file, (a, b, name) => {
      const isInBoth = [a, b].every((each) => appliesAt([each], { files: [name], folders: [] }))
      return !isInBoth || canOverlap([a], [b])
    }),
    { numRuns: 2000, seed: 14 },
  )
})
