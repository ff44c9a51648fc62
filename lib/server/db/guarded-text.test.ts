import { expect, it } from 'vitest'
import { testContext } from '@/lib/server/testing/context'
import { scratchFolder, scratchLocation } from '@/lib/server/testing/scratch'
import { testPerson } from '@/lib/server/testing/team'
import { writeBackup } from './backup'
import { inTransaction } from './context'
import { restoreBackup } from './restore'

it('reads, updates, backs up and restores a row with a byte that is not UTF-8', async () => {
  const ctx = await testContext({ location: scratchLocation() })
  const { id } = (await testPerson(ctx, 'admin')).person
  await ctx.db.$executeRaw`UPDATE Person SET name = CAST(x'4af67267' AS TEXT)`
  const damaged = { name: 'J\ufffdrg', createdAt: ctx.now() }
  expect(await ctx.db.person.findMany()).toMatchObject([damaged])
  expect(
    await inTransaction(ctx, ({ db }) =>
      db.person.update({ where: { id }, data: { role: 'member' } }),
    ),
  ).toMatchObject(damaged)
  await restoreBackup(ctx.location, await writeBackup(ctx.location, scratchFolder()))
  expect(await ctx.db.$queryRaw`SELECT hex(name) AS bytes FROM Person`).toEqual([
    { bytes: '4AEFBFBD7267' },
  ])
  ctx.close()
})
