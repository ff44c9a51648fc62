import { expect, it } from 'vitest'
import { learningsQuery, READ_API } from '@/lib/protocol/read-api'
import { ANONYMOUS } from '@/lib/server/access/actor'
import { addServiceToken } from '@/lib/server/devices/services'
import { actorOfToken, registerDevice } from '@/lib/server/devices/tokens'
import { freshFixture } from '@/lib/server/learnings/testing/fixture'
import {
  BILLING,
  english,
  GUARD,
  SNAPSHOTS,
  UTC,
  WEBSHOP,
} from '@/lib/server/learnings/testing/samples'
import { LEARNING_SORTS } from '@/lib/server/learnings/views'
import { renameProject } from '@/lib/server/projects/names'
import { proposedSkill } from '@/lib/server/skills/testing/proposed'
import { FACETS } from '@/lib/server/storage/facet-names'
import { afresh, restrictProject, testDevice } from '@/lib/server/testing/team'
import { readEffect } from './effect'
import { readLearnings } from './learnings'
import { readProjects } from './projects'
import { readProposals } from './proposals'

const team = freshFixture()
const READERS = {
  learnings: readLearnings,
  projects: readProjects,
  proposals: readProposals,
  effect: readEffect,
}
const INVOICES = english('Round invoice totals to whole cents.', 'A bill was off by a fraction.')

/** One page, which must fit the OpenAPI file. */
async function get(list, actor, query = '') {
  const reply = await READERS[list](team.ctx, actor, new URLSearchParams(query))
  READ_API[`/api/v1/${list}`].reply.parse(reply)
  return reply
}

async function all(list, actor, query = '') {
  const entries = []
  for (let cursor = ''; cursor !== null;) {
    const { next, ...page } = await get(list, actor, `${query}&limit=1&cursor=${cursor}`)
    entries.push(...Object.values(page).flat())
    cursor = next
  }
  return entries
}
const idsOf = (entries) => entries.map(({ id }) => id)

it('takes every filter and order of the list', () => {
  expect(Object.keys(learningsQuery.shape)).toEqual(expect.arrayContaining([...FACETS]))
  expect(learningsQuery.shape.sort.unwrap().options).toEqual(LEARNING_SORTS)
})

it('pages learnings in every order, and filters them', async () => {
  const { publish, otherLaptop } = team
  const [guard, utc, bills] = [
    await publish(GUARD),
    await publish(UTC),
    await publish({ ...INVOICES, project: BILLING }),
  ]
  const unpublished = await team.share(SNAPSHOTS)
  for (const sort of LEARNING_SORTS) {
    const whole = await get('learnings', otherLaptop, `sort=${sort}`)
    expect([whole.learnings.length, whole.next]).toEqual([3, null])
    expect(await all('learnings', otherLaptop, `sort=${sort}`)).toEqual(whole.learnings)
  }
  const found = async (query, actor = otherLaptop) => idsOf(await all('learnings', actor, query))
  expect(await found('')).toEqual(idsOf([bills, utc, guard]))
  expect(await found('type=guard')).toEqual([guard.id])
  expect(await found(`project=${WEBSHOP}&q=timestamps`)).toEqual([utc.id])
  expect(await found('audience=author')).toEqual([])
  expect(await found('audience=author', team.laptop)).toEqual([unpublished.id])

  const { next } = await get('learnings', otherLaptop, 'limit=1')
  await team.approve('publish', {}, unpublished)
  expect(idsOf((await get('learnings', otherLaptop, `cursor=${next}`)).learnings)).toEqual(
    idsOf([utc, guard]),
  )
  await expect(get('learnings', otherLaptop, `sort=rule&cursor=${next}`)).rejects.toThrow(/cursor/)
})

it.each([
  ['learnings', 'type=gaurd', /type: Choose from/],
  ['learnings', 'tags=git', /tags/],
  ['learnings', 'tag=a&tag=b', /tag: .*only once/],
  ['learnings', 'limit=501', /limit: .*at most 500/],
  ['projects', 'cursor=nonsense', /cursor/],
  ['effect', 'since=yesterday', /since: Give a day/],
])('refuses %s?%s and names the cause', async (list, query, cause) => {
  await expect(get(list, team.laptop, query)).rejects.toThrow(cause)
})

it("gives a reviewer's token the inbox, and a member's their own proposals", async () => {
  const own = await team.share(UTC)
  await team.share({ ...SNAPSHOTS, from: team.otherLaptop })
  const skill = await proposedSkill(team)
  const reviewer = await testDevice(team.ctx, team.reviewer)
  const kinds = async (actor, query = '') =>
    (await all('proposals', actor, query)).map(({ kind }) => kind).sort()
  expect(await kinds(reviewer)).toEqual(['publish', 'publish', 'refine'])
  expect(await kinds(team.otherLaptop)).toEqual(['publish'])
  expect(await all('proposals', team.laptop, 'kind=publish')).toMatchObject([
    { proposer: 'member', project: WEBSHOP, proposed: { id: own.id, text: UTC.text } },
  ])
  expect(await all('proposals', reviewer, 'kind=refine')).toMatchObject([
    { skill: 'release', path: `/skills/${skill.id}` },
  ])
  await team.approve('publish', {}, own)
  expect(await kinds(reviewer, 'kind=publish')).toEqual(['publish'])
})

it('counts the effect by day, and follows a renamed project', async () => {
  const { ctx, laptop } = team
  await team.publish(UTC)
  ctx.advance(24 * 3_600_000)
  await team.publish(SNAPSHOTS)
  await team.publish({ ...INVOICES, project: BILLING })
  const learned = async (query) =>
    (await all('effect', laptop, query)).map(({ day, learned }) => [day, learned])
  expect(await learned('')).toEqual([
    ['2026-03-02', 1],
    ['2026-03-03', 2],
  ])
  expect(await learned('until=2026-03-02')).toEqual([['2026-03-02', 1]])
  const [{ id }] = await all('projects', laptop)
  await renameProject(ctx, team.admin, { id, name: 'example.com/acme/bills' })
  expect(await learned(`since=2026-03-03&project=${BILLING}`)).toEqual([['2026-03-03', 1]])
  expect(await all('projects', laptop)).toMatchObject([
    { name: 'example.com/acme/bills', aliases: [BILLING], learnings: 1 },
    { name: WEBSHOP, aliases: [], learnings: 2 },
  ])
})

it('serves read-only and service tokens, and shows a restricted project only to its people', async () => {
  const { ctx } = team
  await team.publish(UTC)
  await team.publish({ ...INVOICES, project: BILLING })
  await team.share({ ...SNAPSHOTS, project: BILLING })
  await restrictProject(ctx, BILLING, [team.member])
  const tokens = [
    (await registerDevice(ctx, team.reviewer.person.id, 'script', 'read')).token,
    await addServiceToken(ctx, team.admin, { service: 'ci', access: 'read' }),
  ]
  for (const token of tokens) {
    const outsider = await actorOfToken(ctx, token)
    expect(await all('learnings', outsider, 'status=all')).toMatchObject([{ project: WEBSHOP }])
    expect(await all('projects', outsider)).toMatchObject([{ name: WEBSHOP }])
    expect(await all('proposals', outsider)).toEqual([])
    expect(await all('effect', outsider)).toMatchObject([{ learned: 1 }])
    for (const list of ['learnings', 'proposals', 'effect'])
      expect(await all(list, outsider, `project=${BILLING}`)).toEqual([])
  }
  const insider = await afresh(ctx, team.laptop)
  expect(await all('learnings', insider, `project=${BILLING}`)).toHaveLength(2)
  expect(await all('proposals', insider)).toHaveLength(1)
  for (const list of Object.keys(READERS))
    await expect(get(list, ANONYMOUS)).rejects.toMatchObject({ kind: 'unauthenticated' })
})

it('does not give a service its own unreviewed proposal', async () => {
  const token = await addServiceToken(team.ctx, team.admin, { service: 'bot', access: 'propose' })
  const service = await actorOfToken(team.ctx, token)
  await team.share(UTC, service)
  expect(await team.ctx.db.learning.count()).toBe(1)
  expect(await all('learnings', service, 'status=all')).toEqual([])
  expect(await all('proposals', service)).toEqual([])
})
