import { readFileSync, writeFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { answerPayload } from '@/hooks-client/hooks/handle'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { takeNotices } from '@/hooks-client/store/sync/notices'
import {
  addApproved,
  makeTeam,
  ruleAbout,
  WEBSHOP,
  type SyncedLaptop,
} from '@/hooks-client/sync/testing/team'
import { makeRepository, scratchFolder } from '@/hooks-client/testing/laptop'
import { statusOf } from '@/lib/domain/learning/learning'
import { wordsIn } from '@/lib/domain/refinement/distance'
import { skillText, withMoreWords } from '@/lib/domain/refinement/testing/samples'
import { isRefusal } from '@/lib/domain/refusal'
import { DAY_MS } from '@/lib/domain/time'
import { CONSOLE } from '@/lib/server/access/actor'
import { listAudit } from '@/lib/server/audit/list'
import { countInbox } from '@/lib/server/inbox/list'
import { addLearning } from '@/lib/server/learnings/edit'
import { purgeLearning } from '@/lib/server/maintenance/purge'
import { changeSetting } from '@/lib/server/settings/settings'
import {
  approveSkill,
  dismissSkill,
  rollBackSkill,
  undoSkillDecision,
} from '@/lib/server/skills/decide'
import { editSkillProposal, embedLearning } from '@/lib/server/skills/drafts'
import { changeLimits, previewLimits } from '@/lib/server/skills/limits'
import { draftWhatIsDue } from '@/lib/server/skills/own-drafts'
import { getSkill, listSkills } from '@/lib/server/skills/read'
import { testPerson } from '@/lib/server/testing/team'
import { recordCorrection } from './evidence'
import { shownEffect, showSkill } from './overview'
import { applyProposal, proposeText, rollBackSkill as rollBackHere } from './refine'
import { putFile, putLimits, putSkill } from './testing/skills'

const TEXT = `${skillText()}Ask ops@example.com.\n`

async function office() {
  const team = await makeTeam()
  const { ctx, admin } = team
  const laptops = [await team.join('Anna'), await team.join('Ben')] as const
  for (const laptop of laptops) laptop.clock.advance({ ms: +ctx.now() - +laptop.clock.now() })
  const detail = async (name = 'release') => {
    const { id } = (await listSkills(ctx, admin)).find((skill) => skill.name === name) ?? { id: '' }
    const found = await getSkill(ctx, admin, { id })
    return { ...found, seen: found.skill.proposal?.id ?? null }
  }
  const paths = laptops.map(({ checkout }) => putSkill(checkout.root, TEXT))
  const files = () => paths.map((path) => readFileSync(path, 'utf8'))
  const syncAll = async () => {
    for (const laptop of [...laptops, ...laptops]) await laptop.sync()
  }
  return {
    team,
    ctx,
    admin,
    laptops,
    anna: laptops[0],
    ben: laptops[1],
    paths,
    files,
    detail,
    syncAll,
  }
}

function correct(laptop: SyncedLaptop, times = 1, learningIds: string[] = [], name = 'release') {
  for (let n = 0; n < times; n++)
    recordCorrection(laptop, name, {
      type: 'addition',
      sessionId: 's',
      note: 'Private words here.',
      file: 'private.js',
      learningIds,
    })
}

it('adds evidence up, and writes the approved change on one laptop', async () => {
  const { ctx, admin, anna, ben, files, detail, syncAll } = await office()
  const sent = () => JSON.stringify([anna.requests, ben.requests])
  correct(anna, 2, [addApproved(anna, 'walnut bread').id])
  await syncAll()
  expect(showSkill(ben, 'release').skill.corrections).toHaveLength(2)
  expect(sent()).not.toContain('step1')
  const waiting = await countInbox(ctx, admin)
  correct(ben)
  await ben.sync()
  expect(await countInbox(ctx, admin)).toBe(waiting + 1)
  expect(() => applyProposal(ben, 'release')).toThrow(/reviewer decides/)
  await expect(
    approveSkill(ctx, { ...ben.device, person: admin.person }, await detail()),
  ).rejects.toThrow(/browser/)
  await approveSkill(ctx, admin, await detail())
  await syncAll()
  expect(files()).toEqual([`${TEXT}\n## Lessons\n\n- Prefer walnut bread over the rest.\n`, TEXT])
  expect(takeNotices(anna.store, 'en').join()).toContain('ready for its pull request')
  expect(await detail()).toMatchObject({ stage: 'resting', corrections: 0, cooldownDaysLeft: 7 })
  expect(sent()).not.toMatch(/private|ops@example/i)

  await rollBackSkill(ctx, admin, { id: (await detail()).id, to: 1 })
  const lastLogged = async () => (await listAudit(ctx, admin, { area: 'skill' })).entries[0]?.action
  expect(await lastLogged()).not.toBe('skill.rollback_written')
  await syncAll()
  expect(await lastLogged()).toBe('skill.rollback_written')
  expect(files()).toEqual([TEXT, TEXT])
  expect((await detail()).skill.versions.map(({ kind }) => kind)).toEqual([
    'found',
    'refined',
    'rolledBack',
  ])
})

it("keeps a reviewer's edit when a laptop proposes again", async () => {
  const { ctx, admin, anna, detail } = await office()
  const proposed = async () => (await detail()).skill.proposal?.content
  async function offer(text: string) {
    proposeText(anna, 'release', text, 'person')
    await anna.sync()
  }
  correct(anna, 3)
  const first = TEXT.replace('step10', 'sign')
  await offer(first)
  const content = (await proposed())!.replace('sign', 'sign-tags')
  await editSkillProposal(ctx, admin, { ...(await detail()), content })
  await offer(first.replace('step50', 'push'))
  expect(await proposed()).toBe(content.replace('step50', 'push'))
  await offer(first.replace('step50', 'pull'))
  expect(await proposed()).toBe(content.replace('step50', 'pull'))

  await offer(TEXT.replace('step10', 'verify'))
  expect(await proposed()).toBe(content.replace('step50', 'pull'))
  expect(takeNotices(anna.store, 'en').join()).toContain('changes the same lines')
  await testPerson(ctx, 'reviewer')
  await expect(approveSkill(ctx, admin, await detail())).rejects.toThrow(/did not write it/)
})

it("shows every laptop the team's corrections before and since a change", async () => {
  const { ctx, admin, anna, ben, laptops, detail, syncAll } = await office()
  correct(anna, 2)
  correct(ben)
  await syncAll()
  proposeText(anna, 'release', withMoreWords(TEXT, 3), 'person')
  await anna.sync()
  await approveSkill(ctx, admin, await detail())
  await syncAll()
  correct(ben)
  await syncAll()
  const { effect } = await detail()
  expect(effect).toMatchObject({ before: { corrections: 3 }, after: { corrections: 1 } })
  for (const laptop of laptops) expect(shownEffect(showSkill(laptop, 'release'))).toEqual(effect)
})

it('sends nothing about a skill in the home folder', async () => {
  const { anna } = await office()
  const laptop = { ...anna, claudeHome: scratchFolder() }
  putFile(laptop.claudeHome, 'skills/diary/SKILL.md', skillText())
  correct(laptop, 3, [], 'diary')
  applyProposal(laptop, 'diary')
  await anna.sync()
  expect(JSON.stringify(anna.requests)).not.toContain('diary')
})

it('passes over a laptop whose file has changed or whose checkout is stricter', async () => {
  const { ctx, admin, anna, ben, paths, files, detail, syncAll } = await office()
  correct(anna, 3)
  proposeText(anna, 'release', withMoreWords(TEXT, 10), 'agent')
  await anna.sync()
  await approveSkill(ctx, admin, await detail())
  writeFileSync(paths[0]!, 'By hand.\n')
  putLimits(ben.checkout.root, { max_change_percent: 5 })
  await syncAll()
  expect(files()).toEqual(['By hand.\n', TEXT])
  expect(takeNotices(ben.store, 'en').join()).toContain('max_change_percent')
  await undoSkillDecision(ctx, admin, {
    id: (await detail()).id,
    decisionId: (await detail()).skill.approved!.id,
  })
  expect(await detail()).toMatchObject({ stage: 'proposed', corrections: 3 })
  await dismissSkill(ctx, admin, { ...(await detail()), reason: 'Too vague' })
  await syncAll()
  expect(takeNotices(anna.store, 'en').join()).toContain('Too vague')
  expect(showSkill(anna, 'release').skill.corrections).toEqual([])
})

it("follows the checkout's limits as they change", async () => {
  const { anna, detail } = await office()
  putLimits(anna.checkout.root, { max_change_percent: 2 })
  correct(anna, 3, [addApproved(anna, 'walnut bread').id])
  await anna.sync()
  expect(await detail()).toMatchObject({ stage: 'ready', limits: { max_change_percent: 2 } })
  putLimits(anna.checkout.root, {})
  await anna.sync()
  expect((await detail()).stage).toBe('proposed')
})

it('needs a second reviewer for an edit, and graduates a learning once it is written', async () => {
  const { team, ctx, admin, anna, files, detail, syncAll } = await office()
  const reviewer = await testPerson(ctx, 'reviewer')
  const { id: ref } = addApproved(anna, 'walnut bread')
  correct(anna, 3)
  await anna.sync()
  await team.approveAll()
  await embedLearning(ctx, reviewer, { id: (await detail()).id, ref })
  const before = await detail()
  await editSkillProposal(ctx, admin, {
    ...before,
    content: withMoreWords(before.skill.proposal!.content, 1),
  })
  await expect(approveSkill(ctx, reviewer, before)).rejects.toThrow(/changed or decided/)
  await expect(approveSkill(ctx, admin, await detail())).rejects.toThrow(/did not write it/)
  await approveSkill(ctx, reviewer, await detail())
  await syncAll()
  expect(statusOf(findLearning(anna.store, ref))).toBe('graduated')
  rollBackHere(anna, 'release')
  await syncAll()
  expect(files()).toEqual([TEXT, TEXT])
  expect(statusOf(findLearning(anna.store, ref))).toBe('approved')
})

it('does not graduate a learning whose line the reviewer edited out', async () => {
  const { team, ctx, admin, anna, files, detail, syncAll } = await office()
  const reviewer = await testPerson(ctx, 'reviewer')
  const { id: ref } = addApproved(anna, 'walnut bread')
  correct(anna, 3)
  await anna.sync()
  await team.approveAll()
  await embedLearning(ctx, reviewer, { id: (await detail()).id, ref })
  const before = await detail()
  const content = before.skill.proposal!.content.replace(/- .*walnut.*/, '- Tag the release last.')
  await editSkillProposal(ctx, admin, { ...before, content })
  expect([before.editedOut, (await detail()).editedOut]).toEqual([[], [ref]])
  await approveSkill(ctx, reviewer, await detail())
  await syncAll()
  expect(files()[0]).toContain('Tag the release last.')
  expect(statusOf(findLearning(anna.store, ref))).toBe('approved')
})

it("leaves a draft to another reviewer if it holds the reviewer's own published learning", async () => {
  const { team, ctx, admin, anna, detail } = await office()
  const reviewer = await testPerson(ctx, 'reviewer')
  const { learning } = await addLearning(ctx, admin, {
    ...ruleAbout('rye bread'),
    project: WEBSHOP,
  })
  await team.approveAll()
  await anna.sync()
  correct(anna, 3, [learning.id])
  await anna.sync()
  await expect(approveSkill(ctx, admin, await detail())).rejects.toThrow(/a learning in it/)
  await approveSkill(ctx, reviewer, await detail())
})

it("has no draft without substance, and takes the agent's without the user's words", async () => {
  const { anna, ben, detail, syncAll } = await office()
  const cwd = makeRepository()
  putSkill(cwd, TEXT)
  const say = (prompt: string) => {
    const payload = { hook_event_name: 'UserPromptSubmit', session_id: 's', prompt }
    return answerPayload({ ...payload, cwd }, () => anna.store)
  }
  correct(ben, 2)
  await syncAll()
  await say('/release')
  expect(await say('No, you forgot to sign the tag.')).toContain('suggest_refinement')
  await syncAll()
  expect(await say('No, you forgot to push the tag.')).not.toContain('suggest_refinement')
  expect(await detail()).toMatchObject({ stage: 'ready', skill: { proposal: null } })
  const { text } = showSkill(anna, 'release').skill
  proposeText(anna, 'release', `${text}Sign and push each tag.\n`, 'agent')
  await anna.sync()
  expect((await detail()).skill.proposal?.content).toContain('Sign and push each tag.')
  expect(JSON.stringify(anna.requests)).not.toContain('forgot')
})

it('drafts by itself once a limit no longer stands in the way', async () => {
  const { ctx, anna, detail } = await office()
  await changeSetting(ctx, CONSOLE, { key: 'max_change_percent', value: 1 })
  correct(anna, 3, [addApproved(anna, 'walnut bread').id])
  await anna.sync()
  expect((await detail()).stage).toBe('ready')
  await changeSetting(ctx, CONSOLE, { key: 'max_change_percent', value: 20 })
  await draftWhatIsDue(ctx)
  expect((await detail()).skill.proposal?.content).toContain('walnut bread')
})

it('refuses looser limits, says what stricter ones stop, and drops a purged draft', async () => {
  const { ctx, admin, anna, detail } = await office()
  const { id: ref } = addApproved(anna, 'walnut bread')
  correct(anna, 3, [ref])
  await anna.sync()
  const limit = (project: string | null, values: Record<string, unknown>) =>
    changeLimits(ctx, admin, { project, values })
  await expect(limit(null, { max_change_percent: 21 })).rejects.toThrow(/only be lowered/)
  await limit(null, { cooldown_days: 10 })
  await expect(limit(WEBSHOP, { cooldown_days: 8 })).rejects.toThrow(/only be raised/)
  const values = { min_corrections: 4 }
  expect(await previewLimits(ctx, admin, { project: 'other', values })).toEqual([])
  expect(await previewLimits(ctx, admin, { project: WEBSHOP, values })).toMatchObject([
    { breaches: [{ rule: 'min_corrections' }] },
  ])
  await limit(WEBSHOP, values)
  await expect(approveSkill(ctx, admin, await detail())).rejects.toThrow(/3 of 4/)
  await purgeLearning(ctx, admin, { ref })
  await anna.sync()
  const { skill, rules } = showSkill(anna, 'release')
  expect(rules.limits).toMatchObject({ min_corrections: 4, cooldown_days: 10 })
  expect(JSON.stringify([skill, await detail()])).not.toContain('walnut')
})

const WHOLE_WAY = ['pull', 'correct', 'propose', 'sync', 'approve', 'sync'] as const
const KINDS = [...WHOLE_WAY, 'wait', 'wait', 'limit', 'limit', 'dismiss', 'undo'] as const

const step = fc.record({
  kind: fc.constantFrom(...KINDS),
  who: fc.constantFrom(0, 1),
  amount: fc.noBias(fc.integer({ min: 1, max: 24 })),
})

/** Single steps seldom get a change written, so each round goes the whole way, with others between. */
const round = fc
  .tuple(step, fc.array(fc.tuple(fc.noBias(fc.nat(WHOLE_WAY.length)), step), { maxLength: 4 }))
  .map(([way, between]) =>
    between.reduce(
      (steps, [at, other]) => steps.toSpliced(at, 0, other),
      WHOLE_WAY.map((kind): typeof way => ({ ...way, kind })),
    ),
  )

const anyOrder = fc.array(round, { minLength: 5, maxLength: 7 }).map((rounds) => rounds.flat())

it('writes no change that is too large, too early, short of evidence or unapproved', async () => {
  const { ctx, admin, laptops, detail } = await office()
  const reviewers = [admin, await testPerson(ctx, 'reviewer')]
  let [runs, writes] = [0, 0]
  const refusable = (error: unknown) => {
    if (!isRefusal(error)) throw error
  }
  const property = fc.asyncProperty(anyOrder, async (steps) => {
    const name = `skill${runs++}`
    const paths = laptops.map(({ checkout }) => putSkill(checkout.root, skillText(), name))
    const read = (who: number) => readFileSync(paths[who]!, 'utf8')
    // What the test itself knows, apart from the product.
    const known = {
      most: 20,
      least: 3,
      days: 7,
      corrections: 0,
      writtenAt: -Infinity,
      latest: skillText(),
    }
    let approved: { content: string; corrections: number } | null = null
    await changeLimits(ctx, admin, { project: null, values: {} })

    async function take({ kind, who, amount }: (typeof steps)[number]): Promise<void> {
      const laptop = laptops[who]!
      const now =
        kind === 'approve' || kind === 'dismiss' || kind === 'undo' ? await detail(name) : null
      if (kind === 'correct') {
        correct(laptop, 1 + (amount % 3), [], name)
        known.corrections += 1 + (amount % 3)
      } else if (kind === 'propose') {
        proposeText(laptop, name, withMoreWords(read(who), amount), 'agent')
      } else if (kind === 'approve' && now) {
        const results = await Promise.allSettled(reviewers.map((it) => approveSkill(ctx, it, now)))
        const done = results.filter(({ status }) => status === 'fulfilled')
        expect(done.length).toBeLessThan(2)
        if (done.length === 0) return
        approved = { content: now.skill.proposal!.content, corrections: now.corrections }
        known.corrections -= now.corrections
      } else if (kind === 'dismiss' && now) {
        await dismissSkill(ctx, admin, { ...now, reason: 'No' })
        known.corrections -= now.skill.corrections.length
      } else if (kind === 'undo' && now?.skill.decision) {
        await undoSkillDecision(ctx, admin, { id: now.id, decisionId: now.skill.decision.id })
        known.corrections += now.skill.decision.corrections.length
        approved = null
      } else if (kind === 'wait') {
        ctx.advance((amount % 10) * DAY_MS)
        for (const { clock } of laptops) clock.advance({ days: amount % 10 })
      } else if (kind === 'limit') {
        const [most, least, days] = [amount, 2 + (amount % 4), 7 + who * 3]
        const values = { max_change_percent: most, min_corrections: least, cooldown_days: days }
        await changeLimits(ctx, admin, { project: null, values })
        Object.assign(known, { most, least, days })
      } else if (kind === 'pull') writeFileSync(paths[who]!, known.latest)
    }

    for (const each of steps) {
      const before = [read(0), read(1)]
      await take(each).catch(refusable)
      if (each.kind === 'pull') continue
      if (each.kind === 'sync') await laptops[each.who]!.sync()
      expect(known.corrections).toBeGreaterThanOrEqual(0)
      for (const who of [0, 1].filter((it) => read(it) !== before[it])) {
        const [old, added] = [
          wordsIn(before[who]!).length,
          wordsIn(read(who)).length - wordsIn(before[who]!).length,
        ]
        expect(read(who)).toBe(approved?.content)
        expect(read(who).startsWith(before[who]!)).toBe(true)
        expect(added * 100).toBeLessThanOrEqual(Math.min(20, known.most) * old)
        expect(approved?.corrections).toBeGreaterThanOrEqual(Math.max(3, known.least))
        expect(+ctx.now() - known.writtenAt).toBeGreaterThanOrEqual(known.days * DAY_MS)
        Object.assign(known, { writtenAt: +ctx.now(), latest: read(who) })
        approved = null
        writes++
      }
    }
  })
  await fc.assert(property, { numRuns: 8 })
  expect(writes).toBeGreaterThan(3)
}, 120_000)
