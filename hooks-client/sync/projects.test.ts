import { cpSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { notedCheckout } from '@/hooks-client/learnings/checkouts'
import { changeLearning } from '@/hooks-client/store/learnings/changes'
import { listLearnings } from '@/hooks-client/store/learnings/list'
import { openStore } from '@/hooks-client/store/store'
import { linkedProjects, unlinkProject } from '@/hooks-client/store/sync/links'
import { takeNotices } from '@/hooks-client/store/sync/notices'
import { countForTeam } from '@/hooks-client/store/sync/session-counts'
import { git, makeRepository, scratchFolder } from '@/hooks-client/testing/laptop'
import { happened } from '@/lib/domain/learning/happened'
import { projectNamed, scopesOf } from '@/lib/domain/project'
import { listProjects } from '@/lib/server/projects/list'
import { mergeProjects, renameProject } from '@/lib/server/projects/names'
import { setProjectAccess } from '@/lib/server/projects/people'
import { loadLearnings } from '@/lib/server/storage/read'
import { listSessionCounts } from '@/lib/server/storage/session-counts'
import { chooseProject, linkCheckout, linkProject } from './linking'
import { runSyncRounds } from './round'
import {
  addApproved,
  heldBy,
  teamOfTwo,
  WEBSHOP,
  type SyncedLaptop,
  type Team,
} from './testing/team'

const [BLOG, STORE] = ['example.com/acme/blog', 'example.com/acme/store']

const at = ({ store }: SyncedLaptop, root: string) => ({
  store,
  checkout: notedCheckout(store, root),
})
const rulesIn = (laptop: SyncedLaptop, root: string) =>
  listLearnings(laptop.store, { scopes: scopesOf(at(laptop, root).checkout.project) }).map(
    ({ id }) => id,
  )
const projectId = async ({ ctx }: Team, name: string) =>
  (await ctx.db.project.findUniqueOrThrow({ where: { name } })).id
const teamsProjects = async ({ ctx, admin }: Team) =>
  (await listProjects(ctx, admin)).map(({ name }) => name)

/** Speaks version 1, and so hears nothing about projects. */
function asRelease010(laptop: SyncedLaptop): void {
  const { transport } = laptop
  laptop.transport = (request) => transport({ ...request, protocol: 1 })
}

/** Anna has also linked another repository, and published a learning there. */
async function teamWith(remote: string | null, folder = 'blog') {
  const { team, anna, ben, id: shopRule } = await teamOfTwo()
  const root = makeRepository(remote, folder)
  linkCheckout(at(anna, root))
  const { id } = addApproved(at(anna, root), 'quince jam')
  await anna.sync()
  await team.approveAll()
  await anna.sync()
  return { team, anna, ben, root, id, shopRule }
}

describe('a checkout', () => {
  it("of one of the team's projects links itself, and a private one is never mentioned", async () => {
    const { ben, id } = await teamWith(`https://${BLOG}`)
    const [fork, hobby] = [
      makeRepository('git@example.com:ben/my-copy'),
      makeRepository('git@example.com:ben/hobby'),
    ]
    git(fork, 'remote', 'add', 'upstream', 'git@example.com-work:acme/blog.git')
    at(ben, fork)
    addApproved(at(ben, hobby), 'rye porridge')
    await ben.sync()
    expect(rulesIn(ben, fork)).toEqual([id])
    expect(takeNotices(ben.store, 'en')).toEqual([
      expect.stringContaining(`${BLOG}, so it now syncs`),
    ])
    expect(JSON.stringify(ben.requests)).not.toMatch(/hobby|porridge|my-copy|example.com-work/)

    unlinkProject(ben.store, BLOG)
    at(ben, makeRepository(`https://${BLOG}`))
    await ben.sync()
    expect(linkedProjects(ben.store.db)).toEqual([WEBSHOP])
  })

  it.each([
    ['https://example.com', true],
    ['https://elsewhere.example.com', false],
  ])('whose file names the server %s links itself: %s', async (server, links) => {
    const { ben, id } = await teamWith(`https://${BLOG}`)
    const root = makeRepository(null, 'site')
    writeFileSync(join(root, '.lehrgeld.json'), JSON.stringify({ project: BLOG, server }))
    at(ben, root)
    await ben.sync()
    expect(rulesIn(ben, root)).toEqual(links ? [id] : [])
  })

  it("without a remote joins the team's project of its name only when told to", async () => {
    const { team, ben, id } = await teamWith(null, 'api')
    const root = makeRepository(null, 'api')
    const own = addApproved(at(ben, root), 'rye porridge').id
    await ben.sync()
    expect(JSON.stringify(ben.requests)).not.toMatch(/api|porridge/)
    expect(linkCheckout(at(ben, root))).toEqual({ project: 'api-2', offered: 1, namesake: 'api' })
    await ben.sync()
    expect(rulesIn(ben, root)).toEqual([own])
    expect(await teamsProjects(team)).toEqual(['api', 'api-2', WEBSHOP])

    const copy = makeRepository(null, 'api')
    linkCheckout({ store: ben.store, checkout: chooseProject(at(ben, copy), 'api') })
    await ben.sync()
    expect(rulesIn(ben, copy)).toEqual([id])
  })

  it('tells the team of a renamed repository, and not of a private copy', async () => {
    const { team, anna, ben, root, id } = await teamWith(`https://${BLOG}`)
    for (const remote of [STORE, 'example.com/anna/secret']) {
      git(root, 'remote', 'set-url', 'origin', `https://${remote}`)
      expect(rulesIn(anna, root)).toEqual([id])
      await anna.sync()
    }
    expect(JSON.stringify(anna.requests)).not.toContain('secret')
    const clone = makeRepository(`https://${STORE}`)
    at(ben, clone)
    await ben.sync()
    expect(rulesIn(ben, clone)).toEqual([id])
    expect(await teamsProjects(team)).toEqual([BLOG, WEBSHOP])
  })
})

describe('a renamed project', () => {
  it('has its new name on a laptop, and its old one on a 0.1.0 laptop, which keeps syncing', async () => {
    const { team, anna, ben } = await teamOfTwo()
    asRelease010(ben)
    await renameProject(team.ctx, team.admin, { id: await projectId(team, WEBSHOP), name: STORE })
    addApproved(ben, 'quince jam')
    countForTeam(ben.store, WEBSHOP, { sessions: 1 })
    await ben.sync()
    await team.approveAll()
    for (const laptop of [anna, ben]) await laptop.sync()
    expect(heldBy(anna)).toMatchObject([{ project: STORE }, { project: STORE }])
    expect(heldBy(ben)).toMatchObject(Array(2).fill({ project: WEBSHOP, audience: 'team' }))
    expect(rulesIn(anna, makeRepository())).toHaveLength(2)
    expect(linkedProjects(anna.store.db)).toEqual([STORE])
    expect(await teamsProjects(team)).toEqual([STORE])
    const days = await listSessionCounts(team.ctx, team.admin, {
      since: '2000-01-01',
      project: STORE,
    })
    expect(days).toMatchObject([{ sessions: 1 }])
  })

  it('does not swallow a private repository that has its new name', async () => {
    const { team, ben, id } = await teamOfTwo()
    const root = makeRepository(null, 'shop')
    const own = addApproved(at(ben, root), 'rye porridge').id
    await renameProject(team.ctx, team.admin, { id: await projectId(team, WEBSHOP), name: 'shop' })
    await ben.sync()
    expect([rulesIn(ben, root), rulesIn(ben, makeRepository())]).toEqual([[own], [id]])
    expect(JSON.stringify(ben.requests)).not.toContain('porridge')
  })
})

it('a new clone of a project with a bare name takes nothing from a private repository of that name', async () => {
  const { team, ben, id } = await teamWith(`https://${BLOG}`)
  await renameProject(team.ctx, team.admin, { id: await projectId(team, BLOG), name: 'notes' })
  const [hobby, clone] = [makeRepository(null, 'notes'), makeRepository(`https://${BLOG}`)]
  const own = addApproved(at(ben, hobby), 'rye porridge').id
  await ben.sync()
  at(ben, clone)
  await ben.sync()
  expect([rulesIn(ben, hobby), rulesIn(ben, clone)]).toEqual([[own], [id]])
  expect(JSON.stringify(ben.requests)).not.toContain('porridge')
})

describe('merged projects', () => {
  async function merged(before: (ben: SyncedLaptop) => void) {
    const all = await teamWith(`https://${BLOG}`)
    const { team, anna, ben } = all
    before(ben)
    await ben.sync()
    await mergeProjects(team.ctx, team.admin, {
      id: await projectId(team, WEBSHOP),
      into: await projectId(team, BLOG),
    })
    for (const laptop of [anna, ben]) await laptop.sync()
    return all
  }

  it('give the rules of both to every checkout of either', async () => {
    const { anna, ben, root } = await merged(asRelease010)
    expect([rulesIn(anna, root).length, rulesIn(anna, makeRepository()).length]).toEqual([2, 2])
    expect(heldBy(ben)).toMatchObject([{ project: WEBSHOP }, { project: WEBSHOP }])
  })

  it('take no rule from a checkout of a 0.1.0 laptop that linked both', async () => {
    const { ben, id, shopRule } = await merged((ben) => {
      asRelease010(ben)
      linkProject(ben.store, projectNamed(BLOG))
    })
    const own = addApproved(ben, 'rye porridge').id
    await ben.sync()
    const projects = Object.fromEntries(
      heldBy(ben).map((learning) => [learning.id, learning.project]),
    )
    expect(projects).toEqual({ [id]: BLOG, [shopRule]: WEBSHOP, [own]: WEBSHOP })
  })
})

describe('a restricted project', () => {
  it.each(['a laptop', 'a 0.1.0 laptop', 'a laptop that unlinked it'])(
    'leaves %s of someone who is not named, and comes back once they are',
    async (which) => {
      const { team, anna, ben, id } = await teamOfTwo()
      if (which.includes('0.1.0')) asRelease010(ben)
      const allow = async (...laptops: SyncedLaptop[]) => {
        const personIds = laptops.map(({ device }) => device.person.id)
        await setProjectAccess(team.ctx, team.admin, {
          id: await projectId(team, WEBSHOP),
          restricted: true,
          personIds,
        })
      }
      if (which.includes('unlinked')) unlinkProject(ben.store, WEBSHOP)
      await allow(anna)
      const own = addApproved(ben, 'quince jam')
      for (const laptop of [anna, ben]) await laptop.sync()
      expect(heldBy(anna)).toMatchObject([{ id }])
      expect(heldBy(ben)).toMatchObject([{ id: own.id }])
      expect(await team.inbox()).toEqual([])

      await allow(anna, ben)
      if (which.includes('unlinked')) linkProject(ben.store, ben.checkout.project)
      await ben.sync()
      expect(heldBy(ben)).toHaveLength(2)
      if (!which.includes('0.1.0'))
        expect(await team.inbox()).toMatchObject([{ learning: { id: own.id } }])
    },
  )
})

it('loses no counts when a home is cloned while they wait', async () => {
  const { team, ben, id } = await teamOfTwo()
  const count = ({ store }: Pick<SyncedLaptop, 'store'>, times: number): void => {
    for (let left = times; left > 0; left--)
      changeLearning(store, id, [happened('shown', store.clock)])
    countForTeam(store, WEBSHOP, { sessions: times })
  }
  count(ben, 3)
  const home = scratchFolder()
  cpSync(dirname(ben.file), home, { recursive: true })
  const clone = { store: openStore({ path: join(home, 'lehrgeld.db') }) }
  count(ben, 2)
  count(clone, 4)
  await ben.sync()
  await runSyncRounds(clone.store, ben.transport)
  expect(await loadLearnings(team.ctx, [id])).toMatchObject([{ tally: { effect: { shown: 9 } } }])
  expect(await listSessionCounts(team.ctx, team.admin, { since: '2000-01-01' })).toSatisfy(
    (days) => days.reduce((sum, { sessions }) => sum + sessions, 0) === 9,
  )
})
