import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { testContext } from '@/lib/server/testing/context'
import { scratchLocation } from '@/lib/server/testing/scratch'
import { emptyWriteLog } from './write-log'

/** In another process, since closing a file here would drop this one's locks on it. */
function holds(file: string, text: string): boolean {
  const script =
    'process.exitCode = fs.readFileSync(process.argv[1]).includes(process.argv[2]) ? 3 : 0'
  return spawnSync(process.execPath, ['-e', script, file, text]).status === 3
}

test('deleted text is then in neither the file nor its log', async () => {
  const ctx = await testContext({ location: scratchLocation() })
  const files = [`${ctx.location.file}`, `${ctx.location.file}-wal`]
  await ctx.db.setting.create({ data: { key: 'note', value: 'leaked '.repeat(2000) } })
  await ctx.db.setting.deleteMany()
  expect(files.some((file) => holds(file, 'leaked'))).toBe(true)
  await emptyWriteLog(ctx)
  expect(files.some((file) => holds(file, 'leaked'))).toBe(false)
})
