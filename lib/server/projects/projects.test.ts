import { describe, expect, it } from 'vitest'
import { happened } from '@/lib/domain/learning/happened'
import type { BrowserActor } from '@/lib/server/access/actor'
import { exportLearnings } from '@/lib/server/import-export/export'
import { approveProposal } from '@/lib/server/inbox/decide'
import { getProposal } from '@/lib/server/inbox/detail'
import { countInbox, listInbox } from '@/lib/server/inbox/list'
import { undoDecision } from '@/lib/server/inbox/undo'
import { getLearning } from '@/lib/server/learnings/detail'
import { addLearning, editLearning } from '@/lib/server/learnings/edit'
import { archiveLearning } from '@/lib/server/learnings/lifecycle'
import { listLearnings } from '@/lib/server/learnings/list'
import { freshFixture } from '@/lib/server/learnings/testing/fixture'
import { WEBSHOP } from '@/lib/server/learnings/testing/samples'
import { getOverview } from '@/lib/server/overview/overview'
import { listSkills } from '@/lib/server/skills/read'
import { saveSkill, skillNamed } from '@/lib/server/skills/store'
import { addSessionCounts } from '@/lib/server/storage/session-counts'
import { afresh, testPerson } from '@/lib/server/testing/team'
import { getProject } from './detail'
import { listRecurringRules } from './grid'
import { listProjects } from './list'
import { addProjectAlias, mergeProjects, removeProjectAlias, renameProject } from './names'
import { setProjectAccess, setProjectReviewers } from './people'
import { forgetUnusedProjects, mergeSplitProjects } from './tidy'

const team = freshFixture()
const SECRET = 'example.com/acme/takeover'

const about = (words: string) => ({
  language: 'en' as const,
  text: {
    en: {
      rule: `Prefer ${words} over the rest.`,
      mistake: `It skipped ${words} and broke.`,
      correction: `Pick ${words} each time.`,
    },
  },
})
const idOf = async (name: string) =>
  (await team.ctx.db.project.findUniqueOrThrow({ where: { name } })).id
const names = async () => (await listProjects(team.ctx, team.admin)).map(({ name }) => name)
const restrict = async (name: string, ...people: BrowserActor[]) =>
  setProjectAccess(team.ctx, team.admin, {
    id: await idOf(name),
    restricted: true,
    personIds: people.map(({ person }) => person.id),
  })

/** A project with something of every kind. */
async function fill(project: string) {
  const { ctx, clock } = team
  const published = await team.publish({ project, topic: 'Bidding', ...about('quince jam') })
  await team.send(published, [happened('shown', clock), happened('followed', clock)])
  const waiting = await team.share({ project, ...about('rye porridge') })
  await addSessionCounts(ctx, { project, day: '2026-03-02', counts: { sessions: 7 } })
  await saveSkill(ctx, await skillNamed(ctx, { project, name: 'bid' }))
  return { published, waiting }
}

/** All that the pages show this person. */
async function seenBy(person: BrowserActor) {
  const { ctx } = team
  const actor = await afresh(ctx, person)
  const exported = []
  for await (const piece of (await exportLearnings(ctx, actor, { format: 'lehrgeld' })).pieces)
    exported.push(piece)
  return {
    exported: exported.join(''),
    list: await listLearnings(ctx, actor),
    search: await listLearnings(ctx, actor, { query: 'quince OR porridge' }),
    filtered: await listLearnings(ctx, actor, { filters: { project: SECRET } }),
    overview: await getOverview(ctx, actor),
    itsOverview: await getOverview(ctx, actor, { project: SECRET }),
    projects: await listProjects(ctx, actor),
    grid: await listRecurringRules(ctx, actor),
    inbox: [await listInbox(ctx, actor), await listInbox(ctx, actor, { decided: true })],
    waiting: await countInbox(ctx, actor),
    skills: await listSkills(ctx, actor),
  }
}

describe('a restricted project', () => {
  it('looks to everyone else as if it did not exist', async () => {
    const { ctx, reviewer, colleague, member } = team
    await team.publish()
    const before = [await seenBy(reviewer), await seenBy(colleague)]
    const { published, waiting } = await fill(SECRET)
    const proposal = await team.open('publish', waiting)
    await restrict(SECRET, member)
    expect([await seenBy(reviewer), await seenBy(colleague)]).toEqual(before)
    expect((await seenBy(member)).search.total.count).toBe(2)

    const outsider = await afresh(ctx, reviewer)
    for (const attempt of [
      () => getLearning(ctx, outsider, { ref: published.slug }),
      () => getProposal(ctx, outsider, proposal),
      () => approveProposal(ctx, outsider, proposal),
      async () => getProject(ctx, outsider, { id: await idOf(SECRET) }),
    ])
      await expect(attempt()).rejects.toMatchObject({ kind: 'not_found' })
    const typed = { ...about('spelt bread'), project: 'https://Example.com/acme/takeover.git' }
    await expect(addLearning(ctx, outsider, typed)).rejects.toThrow('restricted')
  })

  it('is not counted in the inbox through a proposal that is filed under another project', async () => {
    const { ctx, admin, reviewer, member } = team
    await team.publish({ project: SECRET, ...about('quince jam') })
    await team.publish({ project: SECRET })
    await team.publish()
    await approveProposal(ctx, admin, await team.open('promote'))
    const { id: ref, revisionId: baseRevisionId } = await team.publish(about('spelt bread'))
    await editLearning(ctx, member, { ref, baseRevisionId, patch: { project: SECRET } })
    await restrict(SECRET, member)

    const { inbox, waiting } = await seenBy(reviewer)
    expect([waiting, await countInbox(ctx, admin)]).toEqual([0, 1])
    expect(inbox.map(({ total }) => total.count)).toEqual(inbox.map(({ items }) => items.length))
  })

  it('takes no part in promotions', async () => {
    await team.publish()
    await team.publish({ project: SECRET })
    expect(await team.kinds()).toEqual(['promote'])
    await restrict(SECRET, team.member, team.reviewer)
    expect(await team.kinds()).toEqual([])
    await team.publish({ project: 'blog' })
    expect((await team.open('promote')).others).toHaveLength(1)
  })

  it('is not opened by a merge', async () => {
    await team.publish()
    await fill(SECRET)
    await restrict(SECRET)
    const input = { id: await idOf(SECRET), into: await idOf(WEBSHOP) }
    await expect(mergeProjects(team.ctx, team.admin, input)).rejects.toThrow('everyone would see')
  })
})

it("leaves a project's decisions to its named reviewers and the admins", async () => {
  const { ctx, admin, reviewer } = team
  const { published, waiting } = await fill(WEBSHOP)
  const proposal = await team.open('publish', waiting)
  const named = await testPerson(ctx, 'reviewer', 'named')
  const name = async ({ person }: BrowserActor) =>
    setProjectReviewers(ctx, admin, { id: await idOf(WEBSHOP), personIds: [person.id] })
  await expect(name(team.member)).rejects.toThrow('not a reviewer')
  await name(named)
  const other = await afresh(ctx, reviewer)
  expect(
    await Promise.all([other, await afresh(ctx, named), admin].map((who) => countInbox(ctx, who))),
  ).toEqual([0, 1, 1])
  await expect(approveProposal(ctx, other, proposal)).rejects.toThrow('its own reviewers')
  expect(await archiveLearning(ctx, other, { ref: published.id, reason: 'Old' })).toMatchObject({
    outcome: 'proposed',
  })
  expect(await approveProposal(ctx, await afresh(ctx, named), proposal)).toBe('approved')
})

describe('names', () => {
  it('a rename takes everything along, and the old name still finds it', async () => {
    const { ctx, admin } = team
    await fill(WEBSHOP)
    const before = await getOverview(ctx, admin, { project: WEBSHOP })
    const [decided] = (await listInbox(ctx, admin, { decided: true })).items
    const id = await idOf(WEBSHOP)
    await renameProject(ctx, admin, { id, name: ' Shop ' })
    expect(await getProject(ctx, admin, { id })).toMatchObject({
      name: 'Shop',
      aliases: [WEBSHOP],
      learnings: 2,
      waiting: 1,
    })
    expect((await getOverview(ctx, admin, { project: WEBSHOP })).weeks).toEqual(before.weeks)
    // An admin's export lists the aliases, so a reviewer looks.
    expect(JSON.stringify(await seenBy(team.reviewer))).not.toContain(WEBSHOP)
    expect(await team.share(about('spelt bread'))).toMatchObject({ project: 'Shop' })
    await undoDecision(ctx, admin, decided!.proposal)
  })

  it('a merge adds up both, and asks about the rule that they share', async () => {
    const { ctx, admin } = team
    await fill(WEBSHOP)
    await fill(SECRET)
    await mergeProjects(ctx, admin, { id: await idOf(SECRET), into: await idOf(WEBSHOP) })
    expect(await listProjects(ctx, admin)).toMatchObject([{ name: WEBSHOP, learnings: 4 }])
    const { weeks } = await getOverview(ctx, admin, { project: WEBSHOP })
    expect(weeks.at(-1)).toMatchObject({ sessions: 14, learned: 4, applied: 2 })
    expect(await listSkills(ctx, admin)).toHaveLength(1)
    expect((await team.kinds()).sort()).toEqual(['merge', 'publish'])
  })

  it.each(['', '  ', '*', '~shop', 'x'.repeat(201), SECRET.toUpperCase()])(
    '%j is refused',
    async (name) => {
      await team.publish()
      await team.share({ project: SECRET })
      const input = { id: await idOf(WEBSHOP), name }
      await expect(renameProject(team.ctx, team.admin, input)).rejects.toThrow(
        /1 to 200|merge the two/,
      )
    },
  )

  it('an alias means the project until it is removed', async () => {
    const { ctx, admin } = team
    await team.publish()
    const id = await idOf(WEBSHOP)
    await addProjectAlias(ctx, admin, { id, name: `git@example.com:acme/takeover.git` })
    expect(await team.share({ project: SECRET, ...about('quince jam') })).toMatchObject({
      project: WEBSHOP,
    })
    await removeProjectAlias(ctx, admin, { id, name: SECRET })
    expect(await team.share({ project: SECRET, ...about('rye porridge') })).toMatchObject({
      project: SECRET,
    })
  })

  it('an imported bare name and an old form of the remote join the repository', async () => {
    const imported = team.draft({ project: 'Webshop', ...about('quince jam') })
    await team.submit({ ...imported, origin: { ...imported.origin, source: 'import:cortex' } })
    await team.share({ project: 'example.com/acme/api', ...about('spelt bread') })
    await team.share({ project: 'api', ...about('oat milk') })
    await team.share({ project: 'example.com-work/acme/api', ...about('rye porridge') })
    await team.publish()
    await mergeSplitProjects(team.ctx)
    await forgetUnusedProjects(team.ctx)
    expect(await names()).toEqual(['api', 'example.com/acme/api', WEBSHOP])
    expect(await team.current(imported)).toMatchObject({ project: WEBSHOP })
  })
})
