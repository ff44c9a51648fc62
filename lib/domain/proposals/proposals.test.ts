import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { applyChanges } from '@/lib/domain/learning/changes'
import { happened } from '@/lib/domain/learning/happened'
import { fingerprintsOf, type Learning } from '@/lib/domain/learning/learning'
import { sampleContent, sampleLearning, testClock } from '@/lib/domain/testing/samples'
import { merge, mergeProblem, type Update } from './merge'
import { bestWorded, demote, promote } from './promotion'
import { reversed, standsAsLeft } from './reversal'

const clock = testClock()
const applied = (updates: Update[]) =>
  updates.map(({ learning, changes }) => applyChanges(learning, changes))

function learning(
  project: string | null,
  rule = 'Write snapshot tests for components.',
  points = 80,
): Learning {
  const text = {
    en: { rule, mistake: `Something went wrong in ${project}.`, correction: 'Follow the rule.' },
  }
  return sampleLearning(
    { project, points, content: sampleContent({ language: 'en', text }) },
    clock,
  )
}

describe('merging', () => {
  it('never takes a rule from anyone who had it', () => {
    const published: Learning = { ...learning('a'), audience: 'team' }
    expect(mergeProblem(learning(null), learning('a'))).toBeNull()
    expect(mergeProblem(learning('a'), learning(null))?.en).toContain('does not apply everywhere')
    expect(mergeProblem(learning('a'), learning('b'))?.en).toContain('does not apply everywhere')
    expect(mergeProblem(learning('a'), published)?.en).toContain('not published yet')
    const within = (...appliesTo: string[]) => ({
      ...learning('a'),
      content: sampleContent({ appliesTo }),
    })
    expect(mergeProblem(within('web/**'), learning('a'))?.en).toContain('every folder')
    expect(mergeProblem(within('!web/**'), within('api/**'))?.en).toContain('every folder')
    expect(mergeProblem(within('web/**', 'api/**'), within('web/**', '!*.md'))).toBeNull()
    expect(() => merge(published, [published], clock)).toThrow('two different learnings')
  })

  it('can be reversed, and keeps the deliveries counted since', () => {
    const points = fc.integer({ min: 10, max: 100 })
    fc.assert(
      fc.property(points, fc.array(points, { minLength: 1, maxLength: 4 }), (own, others) => {
        const before = learning('a', undefined, own)
        const copies = others.map((each, index) => learning('a', `Wording number ${index}.`, each))
        const [after = before] = applied(merge(before, copies, clock))
        expect(after.tally).toMatchObject({
          points: Math.max(own, ...others),
          observations: 1 + others.length,
        })
        const shown = [happened('shown', clock)]
        const now = applyChanges(after, shown)
        expect(standsAsLeft(now, after)).toBe(true)
        expect(reversed(now, { before, after })).toEqual(applyChanges(before, shown))
      }),
    )
  })
})

describe('promoting', () => {
  it('needs two projects that agree', () => {
    const first = learning('a')
    expect(() => promote([first, learning('a')], first, clock)).toThrow('at least two')
    const opposite = learning('b', 'Do not write snapshot tests for components.')
    expect(() => promote([first, opposite], first, clock)).toThrow('contradict each other')
  })

  it('answers to every fingerprint of its copies, and gives them back', () => {
    const copies = [learning('a'), learning('b', 'Always write snapshot tests for components.', 85)]
    const { global, updates } = promote(copies, bestWorded(copies), clock)
    expect(global).toMatchObject({
      project: null,
      content: copies[1]?.content,
      tally: { points: 90 },
    })
    expect(fingerprintsOf(global).sort()).toEqual(
      copies.map(({ fingerprint }) => fingerprint).sort(),
    )
    const back = applied(demote(global, applied(updates), clock))
    expect(back.map(({ end, project }) => [end?.status, project])).toEqual([
      [undefined, 'a'],
      [undefined, 'b'],
      ['archived', 'a'],
    ])
  })
})
