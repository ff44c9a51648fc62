import { beforeEach, describe, expect, it } from 'vitest'
import { archiveLearning, graduateLearning } from '@/hooks-client/learnings/decide'
import { editLearning } from '@/hooks-client/learnings/edit'
import { saveSetting } from '@/hooks-client/machine/settings'
import { storeLearning } from '@/hooks-client/store/learnings/changes'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { makeLaptop, makeRepository, type Laptop } from '@/hooks-client/testing/laptop'
import { agentText } from '@/lib/domain/delivery/text'
import { PNPM_TEXT, sampleLearning } from '@/lib/domain/testing/samples'
import { hostSession, note, numbered, rule, SILENCE } from './testing/session'

const PNPM = { slug: 'use-pnpm', text: PNPM_TEXT, trigger: '\\bnpm install' }
const TASK = 'Please install the date-fns package with npm'
const root = makeRepository()
let laptop: Laptop
beforeEach(() => void (laptop = makeLaptop(root)))

const slugsIn = (text: string) => [...text.matchAll(/\[(number-\d+)\]/g)].map(([, slug]) => slug)

describe('a hint', () => {
  it('comes at the matching call as the text that a reviewer sees, and approves nothing', async () => {
    const learning = note(laptop, PNPM)
    expect(await hostSession(laptop).tries('npm install')).toEqual({
      ...SILENCE,
      context: agentText(learning, 'en'),
    })
    expect(findLearning(laptop.store, 'use-pnpm').tally.points).toBe(learning.tally.points)
  })

  it('comes once for each agent until compaction, and counts as applied', async () => {
    note(laptop, PNPM)
    const session = hostSession(laptop)
    await session.tries('npm install')
    expect(await session.tries('npm install')).toEqual(SILENCE)
    expect(await session.say(TASK)).toEqual(SILENCE)
    const subagent = hostSession(laptop, { session_id: session.id, agent_id: 'a1' })
    expect((await subagent.tries('npm install')).context).toContain('use-pnpm')
    await session.send('PreCompact')
    expect((await session.tries('npm install')).context).toContain('use-pnpm')
    const { tally } = findLearning(laptop.store, 'use-pnpm')
    expect(tally.applied).toBe(3)
    expect(tally.tokens).toBeGreaterThan(90)
  })

  it('follows an addition, an edit and its end at the very next call', async () => {
    const session = hostSession(laptop)
    expect(await session.tries('npm install')).toEqual(SILENCE)
    for (const number of [1, 2, 3]) note(laptop, numbered(number, { trigger: '\\bnpm install' }))
    expect(slugsIn((await session.tries('npm install')).context)).toHaveLength(3)
    editLearning(laptop, 'number-1', { solution: 'Größe prüfen, dann weiter 🎉.' })
    const edited = (await session.tries('npm install')).context
    expect(slugsIn(edited)).toEqual(['number-1'])
    expect(edited).toContain('Größe prüfen, dann weiter 🎉.')
    archiveLearning(laptop, 'number-1', 'Outdated')
    graduateLearning(laptop, 'number-2', 'skill:deploy')
    expect(slugsIn((await hostSession(laptop).tries('npm install')).context)).toEqual(['number-3'])
  })

  it('goes by priority, then confidence, and beyond three shrinks to its rule', async () => {
    const ranks = [
      [3, 0.9],
      [9, 0.6],
      [5, 0.7],
      [5, 0.9],
      [10, 0.49],
    ]
    ranks.forEach(([priority, confidence], at) =>
      note(laptop, numbered(at, { priority, confidence, trigger: '\\bmake\\b' })),
    )
    const { context } = await hostSession(laptop).tries('make')
    expect(slugsIn(context)).toEqual(['number-1', 'number-3', 'number-2', 'number-0'])
    expect(context).toContain('curex2')
    expect(context).not.toContain('curex0')
  })
})

describe('a prompt', () => {
  it('brings up what it is about, in its own project only', async () => {
    note(laptop, PNPM)
    expect((await hostSession(laptop).say(TASK)).context).toContain(PNPM_TEXT.en.rule)
    expect(await hostSession(laptop).say('Make the headline of the start page blue')).toEqual(
      SILENCE,
    )
    const elsewhere = hostSession(laptop, {
      cwd: makeRepository('git@example.com:acme/intranet.git'),
    })
    expect(await elsewhere.say(TASK)).toEqual(SILENCE)
    editLearning(laptop, 'use-pnpm', { project: null })
    expect((await elsewhere.say(TASK)).context).toContain(PNPM_TEXT.en.rule)
  })

  it('needs 0.70, where a trigger needs 0.50', async () => {
    note(laptop, { ...PNPM, confidence: 0.69 })
    expect(await hostSession(laptop).say(TASK)).toEqual(SILENCE)
    expect((await hostSession(laptop).tries('npm install')).context).toContain('use-pnpm')
  })

  it("sets the session's language, unless a setting does", async () => {
    note(laptop, PNPM)
    const contextAfterGerman = async () => {
      const session = hostSession(laptop)
      await session.say('Mach bitte die Überschrift der Startseite blau')
      await session.say('yes')
      return (await session.tries('npm install')).context
    }
    expect(await contextAfterGerman()).toContain(PNPM_TEXT.de.rule)
    saveSetting('language', 'en')
    expect(await contextAfterGerman()).toContain(PNPM_TEXT.en.rule)
  })
})

describe("a session's start", () => {
  it('brings protocols, directives and marked hints; so do compaction and a subagent', async () => {
    note(laptop, numbered(1, { type: 'protocol', priority: 9 }))
    note(laptop, numbered(2, { type: 'directive', priority: 8, trigger: '\\bmake\\b' }))
    note(laptop, numbered(3, { triggers: { sessionStart: true } }))
    note(laptop, numbered(4, { type: 'protocol', confidence: 0.49 }))
    note(laptop, numbered(5))
    const session = hostSession(laptop)
    for (const { context } of [
      await session.start(),
      await session.start('compact'),
      await session.send('SubagentStart', { agent_id: 'a1' }),
    ]) {
      expect(slugsIn(context)).toEqual(['number-1', 'number-2', 'number-3'])
    }
    expect(slugsIn((await session.tries('make')).context)).toEqual(['number-2'])
  })

  it("stays within the host's 10,000 characters", async () => {
    for (let number = 0; number < 20; number++)
      rule(laptop, numbered(number, { type: 'protocol', message: 'ü'.repeat(900) }))
    const { context } = await hostSession(laptop).start()
    expect(context.length).toBeLessThan(10_000)
    expect(slugsIn(context).length).toBeGreaterThan(10)
  })

  it('lets idle learnings decay before it returns', async () => {
    note(laptop, PNPM)
    laptop.clock.advance({ days: 190 })
    await hostSession(laptop).start()
    expect(findLearning(laptop.store, 'use-pnpm').tally.points).toBe(70)
  })
})

it('gives a prompt five of many that fit equally well, the most trusted first', async () => {
  for (const [number, points] of [95, 70, 70, 70, 70, 70, 80].entries()) {
    const learning = sampleLearning(
      { slug: `number-${number}`, project: null, points },
      laptop.clock,
    )
    storeLearning(laptop.store, learning, {}, null)
  }
  const slugs = slugsIn((await hostSession(laptop).say(TASK)).context)
  expect(slugs).toHaveLength(5)
  expect(slugs.slice(0, 2)).toEqual(['number-0', 'number-6'])
})
