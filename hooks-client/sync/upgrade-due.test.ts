import { expect, it } from 'vitest'
import { hostSession } from '@/hooks-client/hooks/testing/session'
import { updateSyncState } from '@/hooks-client/store/sync/state'
import { isNewer } from '@/lib/protocol/client-package'
import { version } from '@/package.json'
import { leaveAccount } from './account'
import { makeTeam } from './testing/team'
import { dueUpgrade } from './upgrade-due'

it('orders versions by their numbers, with a pre-release before its release', () => {
  const ordered = ['0.1.0', '0.2.0-rc.2', '0.2.0-rc.10', '0.2.0', '0.2.1', '0.10.0', '1.0.0']
  for (const [i, one] of ordered.entries())
    for (const [j, other] of ordered.entries()) expect(isNewer(one, other)).toBe(i > j)
})

it("says at a session's start, once a day, that the server has a newer client", async () => {
  const laptop = await (await makeTeam()).join('Anna')
  const { store, transport } = laptop
  const noticeAtStart = async () => {
    // No sync is due then, so the hook starts no process.
    updateSyncState(store.db, { started: store.clock.now().toISOString() })
    return (await hostSession(laptop).start()).notice
  }
  await laptop.sync()
  expect(await noticeAtStart()).not.toContain('upgrade')

  laptop.transport = async (request) => {
    const reply = await transport(request)
    expect(reply).toMatchObject({ serverVersion: version })
    return { ...reply, serverVersion: '99.0.0' }
  }
  await laptop.sync()
  expect(await noticeAtStart()).toMatch(/99\.0\.0.*lehrgeld upgrade/)
  expect(await noticeAtStart()).not.toContain('upgrade')
  laptop.clock.advance({ days: 1 })
  expect(await noticeAtStart()).toContain('lehrgeld upgrade')

  leaveAccount(store)
  expect(dueUpgrade(store.db)).toBeNull()
})
