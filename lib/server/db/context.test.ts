import { expect, test } from 'vitest'
import { testContext } from '@/lib/server/testing/context'
import { inTransaction, type Context } from './context'

const write = (ctx: Context, key: string) => ctx.db.setting.create({ data: { key, value: '1' } })
const keys = async (ctx: Context) => (await ctx.db.setting.findMany()).map(({ key }) => key)

test('a failed nested transaction undoes only its own writes', async () => {
  const ctx = await testContext()
  await inTransaction(ctx, async (ctx) => {
    await write(ctx, 'kept')
    const inner = inTransaction(ctx, async (ctx) => {
      await write(ctx, 'undone')
      throw new Error('no')
    })
    await expect(inner).rejects.toThrow('no')
  })
  expect(await keys(ctx)).toEqual(['kept'])
})

test('transactions on two connections neither fail nor lose an update', async () => {
  const one = await testContext()
  const other = await testContext({ location: one.location })
  await write(one, 'count')
  const increment = (ctx: Context) =>
    inTransaction(ctx, async ({ db }) => {
      const { value } = await db.setting.findFirstOrThrow()
      await db.setting.updateMany({ data: { value: String(Number(value) + 1) } })
    })
  await Promise.all(Array.from({ length: 50 }, (_, index) => increment(index % 2 ? one : other)))
  expect((await one.db.setting.findFirstOrThrow()).value).toBe('51')
})
