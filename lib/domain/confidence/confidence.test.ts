import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { applyChange, applyChanges } from '@/lib/domain/learning/changes'
import {
  approveAsAuthor,
  rejectAsAuthor,
  restore,
  revise,
  vote,
} from '@/lib/domain/learning/decisions'
import { happened } from '@/lib/domain/learning/happened'
import { statusOf } from '@/lib/domain/learning/learning'
import { FADE_REASONS, nextUpkeep, upkeepEvents } from '@/lib/domain/learning/upkeep'
import { sampleContent, sampleLearning, testClock } from '@/lib/domain/testing/samples'
import { EVENT_KINDS } from './events'

const upkept = (learning, clock) =>
  applyChanges(
    learning,
    upkeepEvents(learning, clock).map((event) => ({ kind: 'event', event })),
  )

describe('confidence', () => {
  it.each([
    ['correction', 80],
    ['review', 70],
    ['gotcha', 70],
    ['design', 65],
    ['pivot', 60],
    ['debug', 60],
    ['error', 55],
    ['effectiveness', 50],
  ])('starts a %s at %i', (category, points) => {
    expect(sampleLearning({ content: sampleContent({ category }) }).tally.points).toBe(points)
  })

  it('moves by helped and failed without rounding errors', () => {
    let learning = sampleLearning({ points: 55 })
    const trail = ['helped', 'helped', 'failed', 'helped'].map((kind) => {
      learning = applyChange(learning, happened(kind, testClock()))
      return learning.tally.points
    })
    expect(trail).toEqual([67, 79, 61, 73])
  })

  it('counts a verdict once for each person and revision', () => {
    const clock = testClock()
    let learning = sampleLearning({ points: 20, authorId: 'u1' }, clock)
    const approve = (person) =>
      (learning = applyChange(learning, vote(learning, 'approved', { person }, clock)))
    learning = applyChanges(learning, approveAsAuthor(learning, clock))
    expect(approve('u1').tally.points).toBe(40)
    expect(approve('u2').tally.points).toBe(60)
    expect(approve('u2').tally.points).toBe(60)
    learning = applyChanges(learning, revise(learning, sampleContent({ priority: 9 }), null, clock))
    expect(approve('u2').tally.points).toBe(80)
  })

  it('takes back only what a verdict really added', () => {
    const clock = testClock()
    const learning = sampleLearning({ points: 95 })
    const changes = [{ person: 'u2' }, { person: 'u2', undo: true }].map((by) =>
      vote(learning, 'approved', by, clock),
    )
    expect(applyChanges(learning, changes).tally).toEqual(learning.tally)
  })

  it('keeps a rejected learning with its reason', () => {
    const learning = sampleLearning()
    const rejected = applyChanges(learning, rejectAsAuthor(learning, 'Only for today', testClock()))
    expect([rejected.tally.points, statusOf(rejected), rejected.verdictReason]).toEqual([
      70,
      'rejected',
      'Only for today',
    ])
  })

  it('raises a recurring rule to 90 only once', () => {
    const changes = ['recurred', 'failed', 'recurred'].map((kind) => happened(kind, testClock()))
    expect(applyChanges(sampleLearning(), changes).tally.points).toBe(72)
  })

  it('is not raised by being shown', () => {
    const { tally } = applyChange(sampleLearning(), happened('shown', testClock(), { tokens: 40 }))
    expect(tally).toMatchObject({ points: 80, applied: 1, tokens: 40, effect: { shown: 1 } })
  })

  it('keeps delivering an approved rule that an agent ignores, and marks it for review', () => {
    const clock = testClock()
    const pending = sampleLearning({
      content: sampleContent({ triggers: { commandPatterns: ['npm'] } }),
    })
    const approved = applyChanges(pending, approveAsAuthor(pending, clock))
    const repeats = Array.from({ length: 9 }, () => happened('repeated', clock))
    expect(applyChanges(approved, repeats)).toMatchObject({
      end: null,
      tally: { points: 50, ignored: true },
    })
    expect(statusOf(applyChanges(pending, repeats))).toBe('archived')
  })

  it('stays within 0 and 100 at each step', () => {
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...EVENT_KINDS), { maxLength: 40 }), (kinds) => {
        let learning = sampleLearning()
        for (const kind of kinds) {
          learning = applyChange(learning, happened(kind, testClock()))
          expect(learning.tally.points).toBe(
            Math.min(100, Math.max(0, Math.round(learning.tally.points))),
          )
        }
      }),
    )
  })
})

describe('upkeep', () => {
  it('decays once for each six idle months, however often it runs', () => {
    const clock = testClock()
    let learning = sampleLearning({}, clock)
    const after = (days) => {
      clock.advance({ days })
      return (learning = upkept(learning, clock)).tally.points
    }
    expect([after(180), after(10), after(1), after(100), after(80), after(365)]).toEqual([
      80, 70, 70, 70, 60, 40,
    ])
  })

  it('counts one decay although two machines report it', () => {
    const clock = testClock()
    const learning = sampleLearning({}, clock)
    clock.advance({ days: 200 })
    const reports = [...upkeepEvents(learning, clock), ...upkeepEvents(learning, clock)]
    expect(
      applyChanges(
        learning,
        reports.map((event) => ({ kind: 'event', event })),
      ).tally.points,
    ).toBe(70)
  })

  it('starts the idle time anew with each delivery', () => {
    const clock = testClock()
    let learning = sampleLearning({}, clock)
    clock.advance({ days: 150 })
    learning = applyChange(learning, happened('shown', clock))
    clock.advance({ days: 150 })
    expect(upkeepEvents(learning, clock)).toEqual([])
  })

  it('archives a weak learning after 90 unseen days, and a spent one at once', () => {
    const clock = testClock()
    const weak = sampleLearning({ points: 25 }, clock)
    expect(applyChange(weak, happened('failed', clock)).end).toMatchObject({
      reason: FADE_REASONS.spent.en,
    })
    clock.advance({ days: 89 })
    expect(upkept(weak, clock).end).toBeNull()
    clock.advance({ days: 1 })
    expect(upkept(weak, clock).end).toMatchObject({
      status: 'archived',
      reason: FADE_REASONS.unseen.en,
    })
  })

  it('is due exactly when nextUpkeep says, and never undoes a restore', () => {
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 100 }), fc.nat(2000), (points, days) => {
        const clock = testClock()
        const learning = sampleLearning({ points }, clock)
        clock.advance({ days })
        const now = clock.now().toISOString()
        expect(upkeepEvents(learning, clock).length > 0).toBe(nextUpkeep(learning) <= now)
        expect(upkeepEvents(applyChange(upkept(learning, clock), restore(clock)), clock)).toEqual(
          [],
        )
      }),
    )
  })
})
