import { expect, it } from 'vitest'
import { addLearning } from '@/hooks-client/learnings/add'
import { approveLearning } from '@/hooks-client/learnings/decide'
import { listLearnings } from '@/hooks-client/store/learnings/list'
import { takeNotices } from '@/hooks-client/store/sync/notices'
import { contentOf } from '@/lib/domain/content/content'
import { approveProposal } from '@/lib/server/inbox/decide'
import { listInbox } from '@/lib/server/inbox/list'
import { NO_SNAPSHOTS, SNAPSHOTS } from '@/lib/server/learnings/testing/samples'
import { makeTeam } from './testing/team'

const add = (laptop, fields) =>
  approveLearning(laptop, addLearning(laptop, { content: contentOf(fields) }, 'cli').learning.id)

it('gives every laptop the rule that was kept, and tells the other author what happened', async () => {
  const team = await makeTeam()
  const [anna, ben] = [await team.join('Anna'), await team.join('Ben')]
  const old = add(anna, SNAPSHOTS)
  await anna.sync()
  await team.approveAll()
  const newer = add(ben, NO_SNAPSHOTS)
  await ben.sync()
  const [{ proposal, seen }] = (await listInbox(team.ctx, team.admin, { kind: 'conflict' })).items
  await approveProposal(team.ctx, team.admin, { id: proposal.id, seen, keep: newer.id })
  for (const laptop of [anna, ben]) {
    await laptop.sync()
    expect(listLearnings(laptop.store, {}, 'oldest')).toMatchObject([
      { id: newer.id, audience: 'team' },
    ])
  }
  expect(takeNotices(anna.store, 'en')).toEqual([
    expect.stringContaining(`published your rule "${old.slug}"`),
    expect.stringContaining(`Your rule "${old.slug}" contradicted another.`),
  ])
  expect(takeNotices(ben.store, 'en')).toEqual([
    expect.stringContaining(`published your rule "${newer.slug}"`),
  ])
})
