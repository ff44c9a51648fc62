import { expect, it } from 'vitest'
import { editLearning } from '@/hooks-client/learnings/edit'
import { storedById } from '@/hooks-client/store/learnings/rows'
import { reachesAgents } from '@/lib/domain/learning/learning'
import { editLearning as editInBrowser } from '@/lib/server/learnings/edit'
import { loadStored } from '@/lib/server/storage/read'
import {
  addApproved,
  asRelease010,
  heldBy,
  ruleAbout,
  teamOfTwo,
  type SyncedLaptop,
  type Team,
} from './testing/team'

const WEB = ['apps/web/**']
const held = (laptop: SyncedLaptop, id: string) => storedById(laptop.store.db, id)?.learning

async function narrow({ ctx, admin }: Team, id: string) {
  const baseRevisionId = (await loadStored(ctx, [id]))[0]!.learning.revisionId
  await editInBrowser(ctx, admin, { ref: id, baseRevisionId, patch: { appliesTo: WEB } })
}

it('gives a scoped rule and its origin to an old client only after its upgrade', async () => {
  const { team, anna, ben } = await teamOfTwo()
  const { replies, upgrade } = asRelease010(ben)
  const origin = { file: 'apps/web/AGENTS.md', line: 12, endLine: 13 }
  const triggers = { commandPatterns: ['quince'] }
  const { id } = addApproved(anna, 'quince jelly', { appliesTo: WEB, origin, triggers })
  await anna.sync()
  await ben.sync()
  await team.approveAll()
  await ben.sync()
  expect(JSON.stringify(replies)).not.toContain('quince')

  editLearning(anna, id, { origin: { ...origin, endLine: 14 } })
  await anna.sync()
  expect(await team.inbox()).toEqual([])
  upgrade()
  await ben.sync()
  expect(held(ben, id)).toMatchObject({ content: { appliesTo: WEB }, ruleFile: { endLine: 14 } })
})

it('takes a rule that becomes scoped from old clients, its author included', async () => {
  const { team, anna, ben, id } = await teamOfTwo()
  const old = [anna, ben].map(asRelease010)
  await narrow(team, id)
  for (const laptop of [anna, ben]) {
    await laptop.sync()
    expect(heldBy(laptop).filter(reachesAgents)).toEqual([])
  }
  expect(JSON.stringify(old)).not.toContain('appliesTo')

  for (const { upgrade } of old) upgrade()
  for (const laptop of [anna, ben]) {
    await laptop.sync()
    expect(held(laptop, id)).toMatchObject({ end: null, content: { appliesTo: WEB } })
  }
})

it("keeps the scope through an old client's edit", async () => {
  const { team, ben, id } = await teamOfTwo()
  asRelease010(ben)
  editLearning(ben, id, ruleAbout('walnut rolls'))
  await narrow(team, id)
  await ben.sync()
  await team.approveAll()
  const [stored] = await loadStored(team.ctx, [id])
  expect(stored?.learning.content).toMatchObject({ ...ruleAbout('walnut rolls'), appliesTo: WEB })
})
