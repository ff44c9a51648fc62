import { expect, it } from 'vitest'
import { mergeLines } from './merge-drafts'

it.each([
  ['lines apart', 'A b c d', 'a b c D', 'A b c D', []],
  ['the same change', 'a B c d', 'a B c d', 'a B c d', []],
  ['two additions at the end', 'a b c d x', 'a b c d y', 'a b c d y x', []],
  ['mine made from theirs', 'a B C d', 'a B c d', 'a B C d', []],
  ['one line in two ways', 'a x c D', 'a y c d', 'a x c D', ['y']],
  ['a change of a removed line', 'a x c d', 'a c d', 'a x c d', ['']],
])('merges %s', (_name, mine, theirs, value, clashes) => {
  const lines = (text: string) => text.replaceAll(' ', '\n')
  expect(mergeLines(lines('a b c d'), lines(mine), lines(theirs))).toEqual({
    value: lines(value),
    clashes,
  })
})
