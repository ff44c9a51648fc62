import { expect, it, onTestFinished } from 'vitest'
import { happened } from '@/lib/domain/learning/happened'
import { projectRightsOf } from '@/lib/server/access/projects'
import { inTransaction } from '@/lib/server/db/context'
import { expectConsistent } from '@/lib/server/learnings/testing/consistency'
import { freshFixture } from '@/lib/server/learnings/testing/fixture'
import { BILLING, english, GUARD, UTC, WEBSHOP } from '@/lib/server/learnings/testing/samples'
import { createPerson } from '@/lib/server/people/records'
import { addProjectName, currentName } from '@/lib/server/storage/project-names'
import { loadLearnings } from '@/lib/server/storage/read'
import { testContext } from '@/lib/server/testing/context'
import { testPerson } from '@/lib/server/testing/team'
import { download, importFiles, preview } from './testing/files'

const old = freshFixture()

async function emptyServer() {
  const ctx = await testContext()
  onTestFinished(ctx.close)
  return { ctx, admin: await testPerson(ctx, 'admin') }
}
const exported = async () => ({
  'team.json': await download(old.ctx, old.admin, { format: 'lehrgeld' }),
})
const learningsIn = (file) =>
  JSON.parse(file).learnings.map(({ state, revisions, ...rest }) => rest)

it('keeps authors, what is published, counts and projects', async () => {
  const guard = await old.publish(GUARD)
  await old.send(guard, happened('blocked', old.clock, { times: 4 }))
  await old.publish(UTC)
  await old.publish({ ...UTC, project: BILLING, from: old.otherLaptop })
  await old.approve('promote')
  await old.share(english('Name branches after their tickets.', 'Nobody knew what it was for.'))
  const { id: projectId } = await old.ctx.db.project.update({
    where: { name: WEBSHOP },
    data: { restricted: true },
  })
  await old.ctx.db.projectPerson.create({
    data: { projectId, personId: old.member.person.id, namedAs: 'member' },
  })
  await inTransaction(old.ctx, (ctx) => addProjectName(ctx, projectId, 'shop'))
  const file = await exported()
  expect(file['team.json']).not.toContain('@')

  const { ctx, admin } = await emptyServer()
  expect(await preview(ctx, admin, file)).toMatchObject({ isMove: true })
  expect(await importFiles(ctx, admin, file)).toMatchObject({ new: 5 })
  expect(learningsIn(await download(ctx, admin, { format: 'lehrgeld' }))).toEqual(
    learningsIn(file['team.json']),
  )
  expect(await ctx.db.proposal.count()).toBe(1)
  expect(await currentName(ctx, 'shop')).toBe(WEBSHOP)
  await expectConsistent(ctx)

  const join = (name) =>
    createPerson(ctx, { email: `${name}@example.com`, name, role: 'member', passwordHash: null })
  const [member, colleague] = [await join('member'), await join('colleague')]
  expect((await loadLearnings(ctx, [guard.id]))[0].origin.authorId).toBe(member.id)
  expect((await projectRightsOf(ctx, member)).hidden).toEqual([])
  expect((await projectRightsOf(ctx, colleague)).hidden).toContain(WEBSHOP)
})

it('gives someone who joined before the move their learnings', async () => {
  const { id } = await old.publish(UTC)
  const { ctx, admin } = await emptyServer()
  const member = await testPerson(ctx, 'member')
  await importFiles(ctx, admin, await exported())
  expect((await loadLearnings(ctx, [id]))[0].origin.authorId).toBe(member.person.id)
})

it('is only for an admin, and only on an empty server', async () => {
  const guard = await old.publish(GUARD)
  const { ctx, admin } = await emptyServer()
  await importFiles(ctx, await testPerson(ctx, 'reviewer'), await exported())
  const later = await old.publish(UTC)
  await importFiles(ctx, admin, await exported())
  expect(await loadLearnings(ctx, [guard.id, later.id])).toMatchObject([
    { audience: 'author', origin: { author: 'reviewer' } },
    { audience: 'author', origin: { author: 'admin' } },
  ])
})
