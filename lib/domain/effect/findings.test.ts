import { describe, expect, it } from 'vitest'
import type { Effect } from '@/lib/domain/confidence/tally'
import type { ContentFields } from '@/lib/domain/content/content'
import { addDays } from '@/lib/domain/time'
import { factsOf } from './evidence'
import { findingFromGonePaths, findingFromIdleness, findingFromOutcomes } from './findings'
import { NPM_TRIGGER, withRecord } from './testing/records'

const GUARD = { ...NPM_TRIGGER, type: 'guard' } as const
const HOLD = { ...NPM_TRIGGER, hold: true }
const ON_PATHS = { triggers: { pathPatterns: ['legacy/**'] } }
const ALSO_ON_FIX = { ...NPM_TRIGGER, examples: { fires: [], passes: ['npm install --dry-run'] } }

describe('outcomes', () => {
  it.each<[Partial<Effect>, ContentFields, string | undefined]>([
    [{ repeated: 4 }, NPM_TRIGGER, undefined],
    [{ repeated: 3, followed: 2 }, NPM_TRIGGER, 'hold'],
    [{ repeated: 4, followed: 1 }, NPM_TRIGGER, 'guard'],
    [{ repeated: 3, followed: 2 }, HOLD, 'guard'],
    [{ repeated: 2, followed: 3 }, NPM_TRIGGER, undefined],
    [{ repeated: 5 }, ON_PATHS, 'hold'],
    [{ repeated: 5 }, ALSO_ON_FIX, 'hold'],
    [{ repeated: 5 }, {}, undefined],
    [{ blocked: 5, overridden: 3 }, GUARD, 'soften'],
    [{ blocked: 9, overridden: 3 }, GUARD, undefined],
  ])('%o with %j suggest %s', (effect, fields, expected) => {
    const finding = findingFromOutcomes(withRecord(effect, fields), [])
    expect(finding?.hardenTo ?? finding?.kind).toBe(expected)
  })

  it('send an ignored rule to review before it is time to tell, and once only', () => {
    const ignored = (repeated: number, fields = {}) => {
      const learning = withRecord({ repeated }, fields)
      return { ...learning, tally: { ...learning.tally, ignored: true } }
    }
    expect(findingFromOutcomes(ignored(3, NPM_TRIGGER), [])).toMatchObject({ hardenTo: 'hold' })
    const { kind, evidence } = findingFromOutcomes(ignored(2), [])!
    expect([kind, evidence.cause]).toEqual(['retire', 'ignored'])
    expect(findingFromOutcomes(ignored(6), [{ evidence, at: '' }])).toBeNull()
  })

  it('need five new ones after a no, and name only those', () => {
    const after = (repeated: number, declined = [] as Parameters<typeof findingFromOutcomes>[1]) =>
      findingFromOutcomes(withRecord({ repeated }, NPM_TRIGGER), declined)
    const declined = [{ evidence: after(6)!.evidence, at: '' }]
    expect(after(10, declined)).toBeNull()
    expect(factsOf(after(11, declined)!.evidence)).toMatchObject({ repeated: 5, known: 5 })
  })
})

describe('retirement', () => {
  const start = withRecord({}).createdAt
  const cause = (days: number, fields: ContentFields, shown = 0) =>
    findingFromIdleness(withRecord({ shown }, fields), [], addDays(start, days))?.evidence.cause

  it('is proposed for what never fires or has gone stale', () => {
    expect([cause(89, NPM_TRIGGER), cause(91, NPM_TRIGGER)]).toEqual([undefined, 'never-fired'])
    expect([cause(179, NPM_TRIGGER, 1), cause(181, NPM_TRIGGER, 1)]).toEqual([undefined, 'unused'])
  })

  it('spares what is there for the rare day', () => {
    for (const fields of [GUARD, HOLD, { tags: ['trigger-only'] }])
      expect(cause(999, fields)).toBeUndefined()
    expect(findingFromGonePaths(withRecord({}, { ...ON_PATHS, type: 'guard' }), [])).toBeNull()
  })

  it('is not proposed for gone paths again until the learning has fired', () => {
    const { evidence } = findingFromGonePaths(withRecord({}, ON_PATHS), [])!
    const declined = [{ evidence, at: addDays(start, 1) }]
    expect(findingFromGonePaths(withRecord({}, ON_PATHS), declined)).toBeNull()
    expect(findingFromGonePaths(withRecord({ shown: 1 }, ON_PATHS), declined)).not.toBeNull()
  })
})
