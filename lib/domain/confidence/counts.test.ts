import fc from 'fast-check'
import { expect, it } from 'vitest'
import { testClock } from '@/lib/domain/testing/samples'
import { bundle, countsAsEvents, withoutCounts } from './counts'
import { MAX_TIMES, type LearningEvent } from './events'
import { fold, newTally, type Tally } from './tally'

const clock = testClock()
const at = clock.now().toISOString()
const events = fc.record({
  id: fc.constant('id'),
  at: fc.constant(at),
  kind: fc.constantFrom(
    ...([
      'shown',
      'blocked',
      'overridden',
      'helped',
      'failed',
      'observed',
      'followed',
      'repeated',
    ] as const),
  ),
  tokens: fc.nat(500),
})
const folded = (all: LearningEvent[], from: Tally = newTally(50, at)): Tally =>
  all.reduce((tally, event) => fold(tally, event), from)

it('folds a bundle as it folds its events', () => {
  fc.assert(
    fc.property(events, fc.integer({ min: 1, max: 30 }), (event, times) => {
      const all = Array<LearningEvent>(times).fill(event)
      expect(folded([all.reduce((sum, next) => bundle(sum, next)!)])).toEqual(folded(all))
    }),
  )
})

it('gives counts back as events, without moving the confidence', () => {
  const many: LearningEvent = { id: 'id', at, kind: 'shown', times: MAX_TIMES, tokens: 7 }
  expect(bundle(many, many)).toBeNull()
  fc.assert(
    fc.property(fc.array(events), (all) => {
      const tally = folded(all)
      expect(folded(countsAsEvents(tally, clock), withoutCounts(tally))).toEqual(tally)
    }),
    { examples: [[[many, many] as never]] },
  )
})
