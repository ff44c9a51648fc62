import { expect, it } from 'vitest'
import { statedRule } from '@/lib/domain/signals/stated-rule'
import { teaches } from '@/lib/domain/signals/teaching'
import { f1, type Outcome } from './measures'
import { OWN_SET, readRows } from './rows'

const FLOOR = 0.85
const rows = readRows(OWN_SET, 'stated-rules.jsonl')

it('notices stated rules', () => {
  const outcomes = rows.map(({ text, rule }): Outcome<boolean> => [rule, statedRule(text) !== null])
  expect(f1(outcomes, true)).toBeGreaterThanOrEqual(FLOOR)
})

it('tells a correction that teaches from a bug report', () => {
  const outcomes = rows.flatMap((row): Outcome<boolean>[] =>
    row.teaches === undefined ? [] : [[row.teaches, teaches(row.text)]],
  )
  expect(f1(outcomes, true)).toBeGreaterThanOrEqual(FLOOR)
})
