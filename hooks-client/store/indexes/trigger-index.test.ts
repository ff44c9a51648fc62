import fc from 'fast-check'
import { beforeEach, expect, it } from 'vitest'
import { Database } from '@/hooks-client/store/db/database'
import { patternProblem } from '@/lib/domain/triggers/check'
import { matchTriggers } from '@/lib/domain/triggers/match'
import { triggersOf } from '@/lib/domain/triggers/testing/triggers'
import { dropTriggers, indexTriggers, TRIGGER_SCHEMA } from './trigger-index'
import { triggeredRows } from './trigger-lookup'

let db: Database
beforeEach(() => {
  db = new Database(':memory:')
  db.exec(TRIGGER_SCHEMA)
  return () => db.close()
})

const onCommand = (pattern: string) => triggersOf({ commandPatterns: [pattern] })
const rowsFor = (command: string) => triggeredRows(db, ['', 'shop'], { tool: 'Bash', command })

it('keeps to the scopes, and follows edits and removals', () => {
  for (const [row, scope] of ['', 'shop', 'blog'].entries())
    indexTriggers(db, row, scope, onCommand('git stash'))
  expect(rowsFor('git -C web stash').matched).toEqual([0, 1])
  indexTriggers(db, 0, '', onCommand('git clean'))
  dropTriggers(db, 1)
  expect(rowsFor('git stash').matched).toEqual([])
  expect(rowsFor('git clean').matched).toEqual([0])
})

it('reports a pattern that does not compile', () => {
  indexTriggers(db, 1, '', onCommand('git ('))
  expect(rowsFor('ls')).toEqual({ matched: [], broken: [1], unchecked: [] })
})

it('finds a pattern in the middle of a long text', () => {
  indexTriggers(db, 1, '', triggersOf({ contentPatterns: ['console\\.log\\('] }))
  const padding = 'const a = 1\n'.repeat(20_000)
  const content = `${padding}console.log(a)\n${padding}`
  expect(triggeredRows(db, [''], { tool: 'Write', content }).matched).toEqual([1])
})

it('finds exactly what trying every pattern finds', () => {
  const joined = (pieces: string[], maxLength: number) =>
    fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength }).map((parts) => parts.join(''))
  const words = ['git', 'push', 'force-with', 'a', 'B', '1', ' ', '-', '/', '_']
  const syntax = String.raw`\s+ \b . .* ? + * {2} {0,1} | (git|a) (?:pu|B)sh (?!a) (?=push) (?<=-) (?<!git) [aB] \x61 \d \. ^ $ (a)\1 \/`
  const regex = joined([...words, ...syntax.split(' ')], 4).filter(
    (source) => !patternProblem(source),
  )
  const glob = joined([...words, '*', '**/', '?', '{a,push}', '@(a|git)', '[aB]'], 3)
  const few = <T>(item: fc.Arbitrary<T>) => fc.array(item, { maxLength: 1 })
  const triggers = fc.record({
    commandPatterns: few(regex),
    pathPatterns: few(glob),
    contentPatterns: few(regex),
    toolNames: few(fc.constantFrom('Bash', 'write', 'mcp__*', '*')),
    legacy: fc.constantFrom(undefined, undefined, {
      commandTarget: 'executable' as const,
      modelPatterns: [],
    }),
  })
  const text = joined(
    [...words, 'git ', '.', '"', "''", '\\', '; ', 'sudo ', '$a', 'a=git;', ' -C a ', ' > ', '|'],
    8,
  )
  const call = fc.oneof(
    fc.record({ tool: fc.constantFrom('Bash', 'PowerShell'), command: text }),
    fc.record({ tool: fc.constantFrom('Write', 'mcp__a'), path: text, content: text }),
  )
  const many = <T>(item: fc.Arbitrary<T>) => fc.array(item, { minLength: 30, maxLength: 30 })
  fc.assert(
    fc.property(many(triggers), many(call), (sets, calls) => {
      const all = sets.map((set, row) => ({ row, triggers: triggersOf(set) }))
      for (const { row, triggers } of all) indexTriggers(db, row, '', triggers)
      for (const call of calls) {
        const expected = matchTriggers(call, all).matched.map(({ row }) => row)
        expect(triggeredRows(db, [''], call).matched).toEqual(expected)
      }
    }),
    { numRuns: 40 },
  )
})
