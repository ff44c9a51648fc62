import { expect, test } from 'vitest'
import { MINUTE_MS } from '@/lib/domain/time'
import { PROTOCOL_VERSION } from '@/lib/protocol/sync-terms'
import { testFixture } from '@/lib/server/learnings/testing/fixture'
import { BILLING, SNAPSHOTS, UTC, WEBSHOP } from '@/lib/server/learnings/testing/samples'
import { listProjects } from '@/lib/server/projects/list'
import { syncRound } from '@/lib/server/sync/round'
import { testDevice, testTeam } from '@/lib/server/testing/team'
import {
  decideDeviceRequest,
  describeDeviceRequest,
  deviceLoginState,
  pollDeviceLogin,
  startDeviceLogin,
} from './device-flow'
import { listDevices, revokeDevice, revokeOwnDevice } from './devices'
import { linkedProjects } from './progress'
import { actorOfToken } from './tokens'

const laptop = { name: 'mia-laptop', address: '192.0.2.7' }

test('a laptop gets its token once, after its user confirms the code', async () => {
  const { ctx, member, admin } = await testTeam()
  const started = await startDeviceLogin(ctx, laptop)
  expect(await pollDeviceLogin(ctx, started)).toEqual({ status: 'pending' })

  const code = ` ${started.userCode.toLowerCase().replace('-', ' ')}`
  expect(await describeDeviceRequest(ctx, member, { code })).toMatchObject(laptop)
  await decideDeviceRequest(ctx, member, { code, confirm: true })
  await expect(decideDeviceRequest(ctx, admin, { code, confirm: true })).rejects.toThrow(
    'already used',
  )

  const replies = await Promise.all([pollDeviceLogin(ctx, started), pollDeviceLogin(ctx, started)])
  expect(replies.map(({ status }) => status).sort()).toEqual(['confirmed', 'expired'])
  const token = replies.find((reply) => reply.status === 'confirmed')?.token ?? ''
  expect((await actorOfToken(ctx, token)).person).toEqual(member.person)
  expect(JSON.stringify(await ctx.db.device.findMany())).not.toContain(token)
})

test('a denied or old request gives no token', async () => {
  const { ctx, member } = await testTeam()
  const [denied, old] = [await startDeviceLogin(ctx, laptop), await startDeviceLogin(ctx, laptop)]
  await decideDeviceRequest(ctx, member, { code: denied.userCode, confirm: false })
  expect(await pollDeviceLogin(ctx, denied)).toEqual({ status: 'denied' })
  ctx.advance(10 * MINUTE_MS)
  await expect(describeDeviceRequest(ctx, member, { code: old.userCode })).rejects.toThrow(
    'expired',
  )
  expect(await pollDeviceLogin(ctx, old)).toEqual({ status: 'expired' })
})

test('a confirmed device counts as connected only once it has fetched its token', async () => {
  const { ctx, member } = await testTeam()
  const logins = [await startDeviceLogin(ctx, laptop), await startDeviceLogin(ctx, laptop)] as const
  const states = () =>
    Promise.all(logins.map(({ userCode: code }) => deviceLoginState(ctx, member, { code })))
  for (const { userCode: code } of logins)
    await decideDeviceRequest(ctx, member, { code, confirm: true })
  await pollDeviceLogin(ctx, logins[0])
  expect(await states()).toEqual(['connected', 'waiting'])
  ctx.advance(10 * MINUTE_MS)
  expect(await states()).toEqual(['connected', 'over'])
})

test('wrong codes are limited', async () => {
  const { ctx, member } = await testTeam()
  const guess = () => describeDeviceRequest(ctx, member, { code: 'AAAA-AAAA' })
  for (let n = 0; n < 20; n++) await expect(guess()).rejects.toMatchObject({ kind: 'not_found' })
  await expect(guess()).rejects.toMatchObject({ kind: 'rate_limited' })
})

test("people see and revoke their own devices, and an admin everyone's", async () => {
  const { ctx, admin, reviewer, member } = await testTeam()
  const [own, others] = [await testDevice(ctx, member), await testDevice(ctx, reviewer)]
  expect(await listDevices(ctx, member)).toMatchObject([{ lastSyncAt: null, isCurrent: false }])
  expect(await listDevices(ctx, admin)).toHaveLength(2)

  await expect(revokeDevice(ctx, member, others)).rejects.toThrow('someone else')
  await revokeDevice(ctx, admin, others)
  await revokeOwnDevice(ctx, own)
  for (const { token } of [own, others])
    await expect(actorOfToken(ctx, token)).rejects.toThrow('revoked')
  await expect(actorOfToken(ctx, 'lgd_made_up')).rejects.toThrow('does not know')
  expect(await listDevices(ctx, admin)).toEqual([])
})

test('a laptop holds the current rules until one changes that reaches its projects', async () => {
  const { ctx, member, laptop, publish } = await testFixture()
  const pull = [WEBSHOP, '~webshop', ''].map((scope) => ({ scope, after: 0 }))
  const request = { protocol: PROTOCOL_VERSION, clientVersion: '1', cursor: null, awaiting: [] }
  const sync = () => syncRound(ctx, laptop, { ...request, operations: [], pull })
  const isCurrent = async () => (await listDevices(ctx, member))[0]?.isCurrent
  await sync()
  expect(await linkedProjects(ctx)).toEqual([WEBSHOP])
  expect(await listProjects(ctx, member)).toMatchObject([
    { name: WEBSHOP, learnings: 0, waiting: 0 },
  ])
  await publish({ project: BILLING })
  expect(await isCurrent()).toBe(true)
  for (const reaching of [UTC, { ...SNAPSHOTS, project: null }]) {
    await publish(reaching)
    expect(await isCurrent()).toBe(false)
    await sync()
    expect(await isCurrent()).toBe(true)
  }
})

test('a laptop of release 0.1.0 is not current while a rule with a folder scope is kept from it', async () => {
  const { ctx, member, laptop, publish } = await testFixture()
  const pull = [WEBSHOP, ''].map((scope) => ({ scope, after: 0 }))
  const request = { clientVersion: '0.1.0', cursor: null, awaiting: [], operations: [], pull }
  const afterSync = async (protocol: number) => {
    await syncRound(ctx, laptop, { ...request, protocol })
    return (await listDevices(ctx, member))[0]
  }
  await publish({ project: BILLING, appliesTo: ['api/**'] })
  expect(await afterSync(1)).toMatchObject({ isCurrent: true, needsUpgrade: false })
  await publish({ ...UTC, appliesTo: ['apps/web/**'] })
  expect(await afterSync(1)).toMatchObject({ isCurrent: false, needsUpgrade: true })
  expect(await afterSync(2)).toMatchObject({ isCurrent: true, needsUpgrade: false })
})
