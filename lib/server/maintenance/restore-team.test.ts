import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { addApproved, heldBy, makeTeam } from '@/hooks-client/sync/testing/team'
import { writeBackup } from '@/lib/server/db/backup'
import { openDatabase } from '@/lib/server/db/database'
import { expectConsistent } from '@/lib/server/learnings/testing/consistency'
import { loadLearnings } from '@/lib/server/storage/read'
import { scratchFolder, scratchLocation } from '@/lib/server/testing/scratch'
import { purgeLearning } from './purge'
import { restoreTeam } from './restore-team'

test('what was purged since the backup stays out, and leaves a laptop that was away', async () => {
  const team = await makeTeam()
  const { ctx, admin } = team
  const [anna, ben] = [await team.join('Anna'), await team.join('Ben')]
  async function publish(subject: string): Promise<string> {
    const { id } = addApproved(anna, subject)
    await anna.sync()
    await team.approveAll()
    await ben.sync()
    return id
  }
  const [kept, older] = [await publish('quince jam'), await publish('zanzibarkey vault')]
  const backup = await writeBackup(ctx.location, scratchFolder())
  const younger = await publish('timbuktukey locker')
  for (const ref of [older, younger]) await purgeLearning(ctx, admin, { ref })

  expect(await restoreTeam(ctx.location, backup)).toMatchObject({ purged: 1 })
  for (const laptop of [anna, ben]) {
    await laptop.sync()
    expect(heldBy(laptop).map(({ id }) => id)).toEqual([kept])
  }
  expect(await loadLearnings(ctx, [kept, older, younger])).toMatchObject([{ id: kept }])
  await expectConsistent(ctx)
  const bytes = ['', '-wal'].map((end) => readFileSync(ctx.location.file + end, 'latin1')).join()
  expect(bytes).toContain('quince')
  expect(bytes).not.toMatch(/zanzibarkey|timbuktukey/)
})

test('says so when there is no data that knows of later purges', async () => {
  const { ctx } = await makeTeam()
  const backup = await writeBackup(ctx.location, scratchFolder())
  const [missing, damaged, unused] = [scratchLocation(), scratchLocation(), scratchLocation()]
  writeFileSync(damaged.file!, 'not a database, but long enough')
  ;(await openDatabase(unused)).close()
  for (const location of [missing, damaged, unused])
    expect(await restoreTeam(location, backup)).toMatchObject({ purged: null })
  expect(await restoreTeam(ctx.location, backup)).toMatchObject({ purged: 0 })
})
