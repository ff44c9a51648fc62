import { describe, expect, it } from 'vitest'
import { storeLearning } from '@/hooks-client/store/learnings/changes'
import { listLearnings } from '@/hooks-client/store/learnings/list'
import { makeLaptop, makeRepository } from '@/hooks-client/testing/laptop'
import { contentOf } from '@/lib/domain/content/content'
import { PNPM_TEXT, sampleContent, sampleLearning } from '@/lib/domain/testing/samples'
import { addLearning } from './add'
import { demoteLearning, mergeLearnings, promoteLearning } from './combine'
import { archiveLearning, graduateLearning, keepOnly } from './decide'
import { keepApart, openQuestions } from './open-questions'
import { statistics } from './statistics'

const english = (text = {}) =>
  contentOf({ language: 'en', text: { en: { ...PNPM_TEXT.en, ...text } } })
const OPPOSITE = english({ rule: 'Use npm instead of pnpm in this repository.' })
const add = (workspace, content) => addLearning(workspace, { content }, 'cli').learning
const ids = (groups) => groups.map((group) => group.map(({ id }) => id))

describe('without a server', () => {
  it('promotes a rule that recurs, and finds the way back', () => {
    const laptop = makeLaptop()
    const here = add(laptop, sampleContent())
    const there = add(laptop.at(makeRepository('git@example.com:acme/blog.git')), english())
    const projects = () => listLearnings(laptop.store, {}, 'oldest').map(({ project }) => project)
    expect(ids(openQuestions(laptop).promotions)).toEqual([[here.id, there.id]])

    const { global } = promoteLearning(laptop.store, here.slug, [])
    expect([projects(), global.tally.points, global.tally.observations]).toEqual([[null], 90, 2])
    demoteLearning(laptop.store, global.id)
    expect(projects()).toEqual([here.project, there.project])
  })

  it("keeps another project's guard and language, unless another type is asked for", () => {
    const laptop = makeLaptop()
    const hint = add(laptop, english())
    const guard = { type: 'guard', triggers: { commandPatterns: ['npm install'] } }
    add(
      laptop.at(makeRepository('git@example.com:acme/blog.git')),
      contentOf({ ...sampleContent(), ...guard }),
    )
    const { global } = promoteLearning(laptop.store, hint.slug, [])
    expect(global.content).toMatchObject({ ...guard, text: PNPM_TEXT })
    demoteLearning(laptop.store, global.id)
    expect(() => promoteLearning(laptop.store, hint.id, [], 'hold')).toThrow(
      'They have: guard, hint',
    )
    expect(promoteLearning(laptop.store, hint.id, [], 'hint').global.content.type).toBe('hint')
  })

  it('asks once about sixty rules that differ in a number, and approves the one that is kept', () => {
    const laptop = makeLaptop()
    for (let lines = 20; lines < 80; lines++)
      add(laptop, english({ rule: `Keep every function under ${lines} lines.` }))
    const [group, ...more] = openQuestions(laptop).conflicts
    expect([group.length, more]).toEqual([60, []])
    keepOnly(laptop, group[7], group, 'Contradicted')
    expect(listLearnings(laptop.store, {}, 'oldest')).toMatchObject([
      { id: group[7].id, verdict: 'approved' },
    ])
    expect(openQuestions(laptop)).toMatchObject({ conflicts: [], pending: [] })
  })

  it('does not promote opposite rules', () => {
    const laptop = makeLaptop()
    const here = add(laptop, english())
    const there = add(laptop.at(makeRepository('git@example.com:acme/blog.git')), OPPOSITE)
    expect(openQuestions(laptop)).toMatchObject({ promotions: [], conflicts: [] })
    expect(() => promoteLearning(laptop.store, here.id, [there.id])).toThrow(/contradict/)
  })

  it('shows a conflict once, until the user settles it', () => {
    const laptop = makeLaptop()
    const pair = [add(laptop, english()), add(laptop, OPPOSITE)]
    expect(ids(openQuestions(laptop).conflicts)).toEqual([[pair[1].id, pair[0].id]])
    keepApart(laptop.store, pair)
    expect(openQuestions(laptop).conflicts).toEqual([])
  })

  it('proposes to merge a similar row that an import brought', () => {
    const laptop = makeLaptop()
    const kept = add(laptop, sampleContent())
    const copy = storeLearning(
      laptop.store,
      sampleLearning({ content: english(), source: 'import:csv' }),
      {},
      null,
    )
    expect(ids(openQuestions(laptop).duplicates)).toEqual([[copy.id, kept.id]])
    expect(mergeLearnings(laptop.store, kept.id, [copy.id]).aliases).toEqual([copy.fingerprint])
    expect(openQuestions(laptop)).toMatchObject({ duplicates: [], pending: [{ id: kept.id }] })
  })
})

it('counts learnings without the archived ones', () => {
  const laptop = makeLaptop()
  const [first, second] = ['correction', 'correction', 'debug'].map((category) =>
    storeLearning(laptop.store, sampleLearning({ content: sampleContent({ category }) }), {}, null),
  )
  archiveLearning(laptop, first.id, 'Outdated')
  graduateLearning(laptop, second.id, 'skill:release')
  expect(statistics(laptop.store)).toMatchObject({
    total_learnings: 2,
    by_category: { correction: 1, debug: 1 },
    by_topic: { Node: 2 },
    high_confidence: 1,
    graduated: 1,
    sessions_tracked: 0,
    learnings_per_session: 0,
  })
})
