import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { CONSOLE } from '@/lib/server/access/actor'
import { addDeviceToken } from '@/lib/server/devices/devices'
import { actorOfToken } from '@/lib/server/devices/tokens'
import { runDueJobs } from '@/lib/server/maintenance/job-leases'
import { addPerson } from '@/lib/server/people/joining'
import { signInByPassword } from '@/lib/server/people/sign-in'
import { testContext } from '@/lib/server/testing/context'
import { startLibsqlStandIn } from '@/lib/server/testing/libsql-stand-in'
import { scratchFolder } from '@/lib/server/testing/scratch'
import { writeBackup } from './backup'
import { inTransaction, type Context } from './context'
import { openDatabase } from './database'
import { locationFromEnvironment } from './location'
import { restoreBackup } from './restore'

const folder = scratchFolder()
const standIn = await startLibsqlStandIn(join(folder, 'remote.db'), 'right')
afterAll(standIn.stop)

const locate = (DATABASE_AUTH_TOKEN: string) =>
  locationFromEnvironment({ LEHRGELD_DATA: folder, DATABASE_URL: standIn.url, DATABASE_AUTH_TOKEN })
const location = locate('right')
const [one, other] = await Promise.all([testContext({ location }), testContext({ location })])

test('two servers on one libSQL server share people, tokens and jobs', async () => {
  const account = { email: 'ada@example.com', password: 'a short sentence' }
  await addPerson(one, CONSOLE, { ...account, role: 'admin' })
  await signInByPassword(other, { ...account, address: 'here' })
  const token = await addDeviceToken(one, CONSOLE, account)
  expect((await actorOfToken(other, token)).person.role).toBe('admin')

  let runs = 0
  const jobs = [{ name: 'count', everyMs: 1000, run: async () => runs++ }]
  await Promise.all([runDueJobs(one, jobs), runDueJobs(other, jobs)])
  expect(runs).toBe(1)
})

test('transactions lose no update, and a failed one leaves nothing', async () => {
  await one.db.setting.create({ data: { key: 'count', value: '0' } })
  const increment = (ctx: Context, fail: boolean) =>
    inTransaction(ctx, async ({ db }) => {
      const { value } = await db.setting.findFirstOrThrow()
      await db.setting.updateMany({ data: { value: String(Number(value) + 1) } })
      if (fail) throw new Error('no')
    })
  await Promise.allSettled([0, 1, 2, 3, 4, 5].map((n) => increment(n % 2 ? one : other, n === 3)))
  expect((await other.db.setting.findFirstOrThrow()).value).toBe('5')
})

test('a read does not wait for a transaction', async () => {
  const seen = await inTransaction(one, async ({ db }) => {
    await db.secret.create({ data: { name: 'pending', value: '' } })
    return one.db.secret.count()
  })
  expect(seen).toBe(0)
})

test('backup and restore work over HTTP', async () => {
  const role = 'member'
  await addPerson(one, CONSOLE, { email: 'kept@example.com', role })
  const token = await addDeviceToken(one, CONSOLE, { email: 'kept@example.com' })
  const backup = await writeBackup(location, scratchFolder())
  await addPerson(one, CONSOLE, { email: 'late@example.com', role })
  await restoreBackup(location, backup)
  expect(await other.db.person.count({ where: { role } })).toBe(1)
  expect((await actorOfToken(other, token)).person.email).toBe('kept@example.com')
})

test('a wrong token is explained, and not repeated', async () => {
  const refusal = await openDatabase(locate('mistyped')).catch((error: Error) => error.message)
  expect(refusal).toMatch(/401.*DATABASE_AUTH_TOKEN/)
  expect(refusal).not.toContain('mistyped')
})
