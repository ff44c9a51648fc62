import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { DAY_MS, HOUR_MS } from '@/lib/domain/time'
import { datedName } from '@/lib/server/db/backup'
import { fromNow } from '@/lib/server/db/context'
import { restoreBackup } from '@/lib/server/db/restore'
import { changeSetting } from '@/lib/server/settings/settings'
import { testContext } from '@/lib/server/testing/context'
import { scratchLocation } from '@/lib/server/testing/scratch'
import { testPerson } from '@/lib/server/testing/team'
import { backUpIfDue, backupStatus } from './scheduled-backups'

async function setUp() {
  const ctx = await testContext({ location: scratchLocation() })
  await backUpIfDue(ctx, ctx.location)
  const admin = await testPerson(ctx, 'admin')
  const status = () => backupStatus(ctx, admin, ctx.location)
  return {
    ctx,
    status,
    folder: ctx.location.backupFolder,
    set: (key: string, value: string) => changeSetting(ctx, admin, { key, value }),
    async after(ms: number) {
      ctx.advance(ms)
      await backUpIfDue(ctx, ctx.location)
      return status()
    },
  }
}

test('backs up once a day, keeps the newest, and touches no other file', async () => {
  const { ctx, status, folder, set, after } = await setUp()
  expect(await status()).toMatchObject({ last: null, isOverdue: false })
  await set('backup_keep', '2')
  expect(await after(0)).toMatchObject({ count: 1, last: ctx.now() })
  const others = [
    datedName('before-restore', ctx.now()),
    datedName('scheduled', fromNow(ctx, 400 * DAY_MS)),
    'scheduled-by-hand.db',
  ]
  for (const name of [...others, `${datedName('scheduled', ctx.now())}.77.part`])
    writeFileSync(join(folder, name), '')

  expect(await after(DAY_MS - 1)).toMatchObject({ count: 1 })
  expect(await after(1)).toMatchObject({ count: 2 })
  expect(await after(DAY_MS)).toMatchObject({ count: 2, last: ctx.now() })
  const kept = [0, -DAY_MS].map((ms) => datedName('scheduled', fromNow(ctx, ms)))
  expect(readdirSync(folder).sort()).toEqual([...others, ...kept].sort())

  await testPerson(ctx, 'member')
  await restoreBackup(ctx.location, join(folder, kept[0]!))
  expect(await ctx.db.person.count()).toBe(1)
})

test('a backup that fails shows as overdue, unless backups are off', async () => {
  const { ctx, status, folder, set, after } = await setUp()
  writeFileSync(folder, 'a file where the folder should be')
  await expect(after(2 * HOUR_MS)).rejects.toThrow()
  expect(await status()).toMatchObject({ last: null, isOverdue: true })
  await set('backup_every_hours', '0')
  expect(await after(DAY_MS)).toMatchObject({ count: 0, isOverdue: false })
  await expect(set('backup_keep', '0')).rejects.toThrow('from 1 to 1000')
  await expect(backupStatus(ctx, await testPerson(ctx, 'reviewer'))).rejects.toMatchObject({
    kind: 'forbidden',
  })
})
