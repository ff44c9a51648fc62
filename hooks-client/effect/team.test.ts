// Evidence and replays between real laptops and a real server.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, expect, it } from 'vitest'
import { hostSession, rule } from '@/hooks-client/hooks/testing/session'
import { noteCheckout } from '@/hooks-client/learnings/checkouts'
import { editLearning } from '@/hooks-client/learnings/edit'
import { findCheckout } from '@/hooks-client/store/projects/identify'
import { addCall } from '@/hooks-client/store/sessions/calls'
import {
  makeTeam,
  offlineLaptop,
  type SyncedLaptop,
  type Team,
} from '@/hooks-client/sync/testing/team'
import { git, makeRepository, scratchFolder } from '@/hooks-client/testing/laptop'
import { parsePatch } from '@/lib/domain/learning/input'
import { rejectProposal } from '@/lib/server/inbox/decide'
import { getProposal } from '@/lib/server/inbox/detail'
import { listRankings } from '@/lib/server/overview/rankings'
import { forgetDecidedReplays } from '@/lib/server/proposals/replays'
import { ignoreHint, USE_PNPM } from './testing/lessons'

let team: Team
let anna: SyncedLaptop
let ben: SyncedLaptop

function joinInRepository(name: string): Promise<SyncedLaptop> {
  const laptop = offlineLaptop()
  laptop.checkout = findCheckout(laptop.store, makeRepository())
  laptop.store.db.exec('DELETE FROM checkouts')
  noteCheckout(laptop)
  return team.join(name, laptop)
}

async function syncBoth(): Promise<void> {
  for (const laptop of [anna, ben]) await laptop.sync()
}

async function publish(fields: object = {}): Promise<void> {
  rule(anna, { ...USE_PNPM, ...fields })
  await anna.sync()
  await team.approveAll()
  await syncBoth()
}

async function firstProposal() {
  const [item] = await team.inbox()
  return getProposal(team.ctx, team.admin, { id: item!.proposal.id })
}

beforeEach(async () => {
  process.env.LEHRGELD_HOME = scratchFolder()
  team = await makeTeam()
  anna = await joinInRepository('Anna')
  ben = await joinInRepository('Ben')
})

it('sums the replays of linked projects, once a laptop, and afresh for other triggers', async () => {
  for (const command of ['npm install zod', 'ls']) await hostSession(anna).ran(command)
  for (const command of ['sudo npm install', 'echo npm install', 'yarn add ky'])
    await hostSession(ben).ran(command)
  addCall(ben.store, 'example.com/ben/private', { tool: 'Bash', command: 'npm install' })
  rule(anna, { ...USE_PNPM, project: null })
  await syncBoth()
  await syncBoth()
  expect((await firstProposal()).trial.replay).toEqual({ machines: 2, calls: 5, fired: 2 })
  expect(JSON.stringify([anna.requests, ben.requests])).not.toMatch(/zod|sudo|yarn/)
  expect(ben.store.db.all('SELECT * FROM learnings')).toEqual([])

  editLearning(
    anna,
    'use-pnpm',
    parsePatch({ triggers: { commandPatterns: ['npm install|yarn add'] } }),
  )
  await anna.sync()
  expect((await firstProposal()).trial.replay).toEqual({ machines: 1, calls: 2, fired: 1 })
  await ben.sync()
  await forgetDecidedReplays(team.ctx)
  expect((await firstProposal()).trial.replay).toEqual({ machines: 2, calls: 5, fired: 3 })

  await team.approveAll()
  await forgetDecidedReplays(team.ctx)
  expect(await team.ctx.db.replayReceipt.count()).toBe(0)
})

it('flags a trigger that fires on its own fix to the reviewer', async () => {
  const en = { ...USE_PNPM.text.en, correction: 'Always run `npm install --save-exact`.' }
  const { id } = rule(anna, { ...USE_PNPM, text: { en } })
  await anna.sync()
  expect((await firstProposal()).trial.flaws[id]).toEqual([
    { kind: 'fires-on-fix', sample: 'npm install --save-exact' },
  ])
})

it('proposes from the whole team, and after a no only with new evidence', async () => {
  await publish()
  await ignoreHint(anna, 2)
  await ignoreHint(ben, 1)
  await syncBoth()
  expect((await firstProposal()).proposal).toMatchObject({
    hardenTo: 'hold',
    evidence: { cause: 'ignored' },
  })
  await ignoreHint(ben, 2)
  await syncBoth()
  const { proposal, seen, learning } = await firstProposal()
  expect(await team.inbox()).toHaveLength(1)
  expect(proposal).toMatchObject({
    hardenTo: 'guard',
    proposer: null,
    evidence: { effect: { repeated: 5 } },
  })
  expect(learning.tally.points).toBe(50)
  expect((await listRankings(team.ctx, team.admin)).repeating).toMatchObject([
    { record: { repeated: 5 } },
  ])

  await rejectProposal(team.ctx, team.admin, { id: proposal.id, seen })
  await ignoreHint(ben, 4)
  await ben.sync()
  expect(await team.inbox()).toEqual([])
  await ignoreHint(ben, 1)
  await ben.sync()
  await team.approveAll()
  await anna.sync()
  expect((await hostSession(anna).tries('npm install')).decision).toBe('deny')
  expect((await listRankings(team.ctx, team.admin)).repeating).toEqual([])
})

it('proposes to retire a learning whose files were deleted, until it fires again', async () => {
  await publish({ triggers: { pathPatterns: ['legacy/**'] } })
  const { root } = ben.checkout
  const kindsNextDay = async () => {
    ben.clock.advance({ days: 1 })
    await ben.sync()
    return (await team.inbox()).map(({ proposal }) => proposal.evidence?.cause)
  }
  mkdirSync(join(root, 'legacy'))
  writeFileSync(join(root, 'legacy', 'größe.js'), '')
  git(root, 'add', '.')
  git(root, 'commit', '-m', 'Add')
  expect(await kindsNextDay()).toEqual([])
  git(root, 'rm', '-r', 'legacy')
  git(root, 'commit', '-m', 'Remove')
  expect(await kindsNextDay()).toEqual(['paths-gone'])

  const tool_input = { file_path: join(anna.checkout.root, 'legacy', 'new.js') }
  await hostSession(anna).send('PreToolUse', { tool_name: 'Read', tool_input })
  await anna.sync()
  expect(await team.inbox()).toEqual([])
})
