import { describe, expect, it } from 'vitest'
import { rateLearning } from '@/hooks-client/learnings/decide'
import { editLearning } from '@/hooks-client/learnings/edit'
import { changeLearning, storeLearning } from '@/hooks-client/store/learnings/changes'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { unlinkProject } from '@/hooks-client/store/sync/links'
import { countByState } from '@/hooks-client/store/sync/queue'
import { countForTeam } from '@/hooks-client/store/sync/session-counts'
import { readSyncState } from '@/hooks-client/store/sync/state'
import { happened } from '@/lib/domain/learning/happened'
import { parsePatch } from '@/lib/domain/learning/input'
import { projectNamed } from '@/lib/domain/project'
import { sampleLearning } from '@/lib/domain/testing/samples'
import { DAY_MS } from '@/lib/domain/time'
import { editLearning as editInBrowser } from '@/lib/server/learnings/edit'
import { forgetOldSyncs } from '@/lib/server/maintenance/prune-sync'
import { loadLearnings } from '@/lib/server/storage/read'
import { enterAccount, leaveAccount } from './account'
import { linkProject, shareOnRequest } from './linking'
import { syncOverview } from './overview'
import {
  addApproved,
  heldBy,
  makeTeam,
  offlineLaptop,
  ruleAbout,
  teamOfTwo,
  WEBSHOP,
} from './testing/team'

describe('linking', () => {
  it('queues nothing before it, and then proposes what was approved, under the full name', async () => {
    const laptop = offlineLaptop()
    rateLearning(laptop, addApproved(laptop, 'walnut bread').id, 'helped')
    const imported = sampleLearning({ project: 'Webshop', source: 'import:cortex' })
    storeLearning(laptop.store, { ...imported, verdict: 'approved' }, {}, WEBSHOP)
    countForTeam(laptop.store, WEBSHOP, { sessions: 1 })
    expect(countByState(laptop.store.db)).toEqual({})

    const team = await makeTeam()
    await (await team.join('Anna', laptop)).sync()
    expect((await team.inbox()).map(({ learning }) => learning.project)).toEqual([WEBSHOP, WEBSHOP])
  })

  it('keeps an unlinked project to itself, and its global learnings until asked', async () => {
    const { team, anna } = await teamOfTwo()
    const hobby = {
      ...anna,
      checkout: { root: anna.checkout.root, project: projectNamed('example.com/me/hobby') },
    }
    const own = addApproved(hobby, 'quince jam')
    const global = addApproved(hobby, 'rye porridge', { project: null })
    await anna.sync()
    expect(JSON.stringify(anna.requests)).not.toMatch(/hobby|quince|porridge/)

    expect(() => shareOnRequest(anna.store, own.slug)).toThrow(/not linked/)
    shareOnRequest(anna.store, global.slug)
    await anna.sync()
    expect(await team.inbox()).toMatchObject([{ learning: { id: global.id } }])
    expect(JSON.stringify(anna.requests)).not.toMatch(/hobby|quince/)
  })

  it.each(['logout', 'unlink'])(
    'after %s keeps everything, in a queue that does not grow',
    async (how) => {
      const { team, ben, id } = await teamOfTwo()
      if (how === 'logout') leaveAccount(ben.store)
      else unlinkProject(ben.store, WEBSHOP)
      for (let round = 0; round < 50; round++)
        changeLearning(ben.store, id, [happened('shown', ben.clock)])
      editLearning(ben, id, parsePatch(ruleAbout('spelt bread')))
      addApproved(ben, 'quince jam')
      expect(syncOverview(ben.store, 'en')).toMatchObject({ unsent: 0, held: 2 })

      enterAccount(ben.store, readSyncState(ben.store.db).account!)
      linkProject(ben.store, ben.checkout.project)
      await ben.sync()
      expect((await team.inbox()).map(({ proposal }) => proposal.kind).sort()).toEqual([
        'edit',
        'publish',
      ])
      expect(findLearning(ben.store, id).tally.effect.shown).toBe(50)
    },
  )
})

describe('another login', () => {
  it('as another person loses no text and no count', async () => {
    const { team, ben, id } = await teamOfTwo()
    rateLearning(ben, id, 'helped')
    editLearning(ben, id, parsePatch(ruleAbout('spelt bread')))
    await (await team.join('Carla', ben)).sync()
    await team.approveAll()
    await ben.sync()
    const expected = [{ audience: 'team', tally: { helped: 1 }, content: ruleAbout('spelt bread') }]
    expect(await loadLearnings(team.ctx, [id])).toMatchObject(expected)
    expect(heldBy(ben)).toMatchObject(expected)
    expect(syncOverview(ben.store, 'en')).toMatchObject({ unsent: 0, held: 0, conflicts: 0 })
  })

  it("offers a second server the user's own learnings, and nothing that came from the first", async () => {
    const { team, ben, id } = await teamOfTwo()
    const [own, reworded] = [addApproved(ben, 'quince jam'), addApproved(ben, 'oat milk')]
    await ben.sync()
    await team.approveAll()
    const patch = ruleAbout('rye porridge')
    await editInBrowser(team.ctx, team.admin, {
      ref: reworded.id,
      baseRevisionId: reworded.revisionId,
      patch,
    })
    await ben.sync()
    rateLearning(ben, id, 'helped')

    const second = await makeTeam()
    ben.requests.length = 0
    await (await second.join('Carla', ben)).sync()
    editLearning(ben, id, parsePatch(ruleAbout('walnut cake')))
    expect(() => shareOnRequest(ben.store, id)).toThrow(/earlier login/)
    await ben.sync()
    expect(await second.inbox()).toMatchObject([{ learning: { id: own.id } }])
    expect(JSON.stringify(ben.requests)).not.toMatch(/walnut|porridge|Anna/)
    expect(heldBy(ben)).toHaveLength(3)
  })
})

describe('a server restored from a backup', () => {
  async function publishedSinceBackup() {
    const { team, anna, ben } = await teamOfTwo()
    const restore = await team.backUp()
    const { id } = addApproved(anna, 'quince jam')
    await anna.sync()
    await team.approveAll()
    await ben.sync()
    return { team, anna, ben, id, restore }
  }

  it('gets back what it lost through review, from the author first', async () => {
    const { team, anna, ben, id, restore } = await publishedSinceBackup()
    rateLearning(ben, id, 'helped')
    await ben.sync()

    await restore()
    await ben.sync()
    expect(heldBy(ben)).toHaveLength(2)
    await anna.sync()
    expect(await team.inbox()).toMatchObject([{ learning: { id, origin: { author: 'Anna' } } }])
    await team.approveAll()
    await ben.sync()
    expect(await loadLearnings(team.ctx, [id])).toMatchObject([{ tally: { helped: 1 } }])
  })

  it('gets it from a teammate if the author stays away', async () => {
    const { team, ben, id, restore } = await publishedSinceBackup()
    await restore()
    await ben.sync()
    team.ctx.advance(DAY_MS)
    await ben.sync()
    expect(await team.inbox()).toMatchObject([{ learning: { id } }])
  })
})

it('forgets old receipts and operations, and still counts nothing twice', async () => {
  const { team, anna, ben, id } = await teamOfTwo()
  rateLearning(anna, id, 'helped')
  await anna.sync()
  rateLearning(ben, id, 'helped')
  const { transport } = ben
  ben.transport = (request) => transport(request).then(() => Promise.reject(new Error('lost')))
  await expect(ben.sync()).rejects.toThrow('lost')
  ben.transport = transport

  team.ctx.advance(400 * DAY_MS)
  rateLearning(anna, id, 'helped')
  await anna.sync()
  await forgetOldSyncs(team.ctx)
  expect([await team.ctx.db.receipt.count(), await team.ctx.db.feedMark.count()]).toEqual([2, 1])
  expect(countByState(anna.store.db)).toEqual({ done: 1 })
  await ben.sync()
  expect(findLearning(ben.store, id).tally.helped).toBe(3)
})
