import { readFileSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { gunzipSync } from 'node:zlib'
import { expect, it } from 'vitest'
import { listLearnings } from '@/lib/server/learnings/list'
import { testContext } from '@/lib/server/testing/context'
import { scratchLocation } from '@/lib/server/testing/scratch'
import { testPerson } from '@/lib/server/testing/team'
import { listProjects } from './list'
import { renameProject } from './names'

it("makes projects of the names in release 0.1.0's data", async () => {
  const location = scratchLocation()
  writeFileSync(
    fileURLToPath(location.url),
    gunzipSync(readFileSync('e2e/release/fixtures/0.1.0/server.db.gz')),
  )
  const ctx = await testContext({ location })
  const admin = await testPerson(ctx, 'admin', 'Newcomer')
  const [project] = await listProjects(ctx, admin)
  expect(project).toMatchObject({ name: 'example.com/acme/webshop', restricted: false })
  await renameProject(ctx, admin, { id: project!.id, name: 'shop' })
  const { learnings } = await listLearnings(ctx, admin, { filters: { project: 'shop' } })
  expect(learnings.length).toBeGreaterThan(0)
  expect(learnings).toHaveLength(project!.learnings)
  ctx.close()
})
