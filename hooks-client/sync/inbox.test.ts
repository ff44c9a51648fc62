import { expect, it } from 'vitest'
import { hostSession } from '@/hooks-client/hooks/testing/session'
import { takeNotices } from '@/hooks-client/store/sync/notices'
import { updateSyncState } from '@/hooks-client/store/sync/state'
import { rejectProposal } from '@/lib/server/inbox/decide'
import { restrictProject } from '@/lib/server/testing/team'
import { leaveAccount } from './account'
import { waitingInInbox } from './inbox'
import { addApproved, makeTeam, WEBSHOP } from './testing/team'

async function noticeAtStart(laptop) {
  // No sync is due then, so the hook starts no process.
  updateSyncState(laptop.store.db, { started: laptop.clock.now().toISOString() })
  return (await hostSession(laptop).start()).notice
}

it("says at a reviewer's session start, once a day, what waits for them", async () => {
  const team = await makeTeam()
  const [anna, ben] = [await team.join('Anna'), await team.join('Ben')]
  ben.device.person.role = 'reviewer'
  await ben.sync()
  expect(await noticeAtStart(ben)).toBe('')

  addApproved(anna, 'walnut bread')
  addApproved(anna, 'quince jam')
  await anna.sync()
  await ben.sync()
  expect(await noticeAtStart(anna)).toBe('')
  expect(await noticeAtStart(ben)).toMatch(/2 new learnings\. https:\/\/example\.com\/inbox/)
  ben.clock.advance({ days: 0.9 })
  expect(await noticeAtStart(ben)).toBe('')
  ben.clock.advance({ days: 0.2 })
  expect(await noticeAtStart(ben)).toContain('2 new learnings')
  expect(waitingInInbox(ben.store.db)).toMatchObject({ count: 2, kinds: { publish: 2 } })

  await restrictProject(team.ctx, WEBSHOP)
  await ben.sync()
  expect(waitingInInbox(ben.store.db)).toMatchObject({ count: 0 })
  leaveAccount(ben.store)
  expect(waitingInInbox(ben.store.db)).toBeNull()
})

it('tells an author of an approval, and lets many of them hide no rejection', async () => {
  const team = await makeTeam()
  const anna = await team.join('Anna')
  const { slug } = addApproved(anna, 'walnut bread')
  await anna.sync()
  await team.approveAll()
  await anna.sync()
  expect(await noticeAtStart(anna)).toContain(`admin published your rule "${slug}" for the team.`)

  for (const words of ['quince jam', 'rye porridge', 'plum cake', 'onion soup', 'lemon curd'])
    addApproved(anna, words)
  await anna.sync()
  const { proposal, seen } = (await team.inbox())[0]!
  await rejectProposal(team.ctx, team.admin, { id: proposal.id, seen, reason: 'Too narrow.' })
  await team.approveAll()
  await anna.sync()
  expect(takeNotices(anna.store, 'de')).toEqual([
    expect.stringContaining('4 Vorschläge freigegeben'),
    expect.stringContaining('Too narrow.'),
  ])
})
