import { join } from 'node:path'
import { expect, it } from 'vitest'
import { approveLearning, archiveLearning } from '@/hooks-client/learnings/decide'
import { changeLearning } from '@/hooks-client/store/learnings/changes'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { addLink } from '@/hooks-client/store/sync/links'
import { exportTeamFile } from '@/hooks-client/team-file/export'
import {
  cloneOf,
  commitFile,
  learn,
  makeRemote,
  rulesIn,
  rulesReaching,
  writeIn,
} from '@/hooks-client/team-file/testing/clones'
import { makeTerminal } from '@/hooks-client/testing/cli'
import { git, makeLaptop, scratchFolder } from '@/hooks-client/testing/laptop'
import { revise } from '@/lib/domain/learning/decisions'
import { offer, offersFor } from './offer'
import { fetchPack, importPack } from './pull'

const packText = (rules, more = {}) =>
  JSON.stringify(
    Object.entries(rules).map(([slug, rule]) => ({ slug, text: { en: { rule } }, ...more })),
  )

async function pull(laptop, pack) {
  return importPack(laptop, pack, await fetchPack(laptop, pack), {}).rows.map(
    ({ outcome }) => outcome,
  )
}

function reword({ store }, slug, rule) {
  const learning = findLearning(store, slug)
  const text = { en: { ...learning.content.text.en, rule } }
  changeLearning(
    store,
    learning.id,
    revise(learning, { ...learning.content, text }, null, store.clock),
  )
}

it('follows a pack, except where the user has edited or archived', async () => {
  const [laptop, pack] = [makeLaptop(), scratchFolder()]
  writeIn(pack, 'learnings.json', packText({ plain: 'A', edited: 'B', archived: 'C' }))
  expect([await pull(laptop, pack), await pull(laptop, pack)].map(String)).toEqual([
    'new,new,new',
    'known,known,known',
  ])
  reword(laptop, 'edited', 'B, mine')
  archiveLearning(laptop, 'archived', 'Not here')
  writeIn(
    pack,
    'learnings.json',
    packText({ plain: 'A2', edited: 'B2', archived: 'C2', added: 'D' }),
  )
  await pull(laptop, pack)
  expect(rulesReaching(laptop)).toEqual(['A2', 'B, mine', 'D'])
  expect(findLearning(laptop.store, 'added').project).toBeNull()
})

it("neither approves its own guards nor rewords the user's learning", async () => {
  const [laptop, pack] = [makeLaptop(), scratchFolder()]
  const { id, fingerprint } = learn(laptop, 'Mine')
  writeIn(
    pack,
    'learnings.json',
    packText({ guard: 'G' }, { id, status: 'approved', type: 'guard', trigger: 'rm' }),
  )
  writeIn(
    pack,
    'team-learnings.json',
    JSON.stringify({ learnings: [{ fingerprint, rule: 'Taken over' }] }),
  )
  await pull(laptop, pack)
  expect(rulesReaching(laptop)).toEqual(['Mine'])
  expect(findLearning(laptop.store, 'guard')).toMatchObject({
    verdict: 'pending',
    awaitsApproval: true,
  })
})

it('offers approved global learnings and edits to a repository, on a branch', async () => {
  const [laptop, remote] = [makeLaptop(), makeRemote()]
  const keeper = cloneOf(remote, 'keeper')
  commitFile(keeper, 'learnings.json', packText({ theirs: 'A', edited: 'B' }))
  git(keeper, 'push')
  git(keeper, 'config', '--global', 'user.name', 'Test')
  git(keeper, 'config', '--global', 'user.email', 'test@example.com')
  await pull(laptop, remote)
  reword(laptop, 'edited', 'B, better')
  approveLearning(laptop, learn(laptop, 'Global', { project: null }).id)
  approveLearning(laptop, learn(laptop, 'Of this project').id)
  learn(laptop, 'Not approved', { project: null })
  const offers = async () => offersFor(laptop, remote, await fetchPack(laptop, remote))
  const { branch } = await offer(laptop, remote, await offers())
  expect(rulesIn(git(remote, 'show', `${branch}:team-learnings.json`))).toEqual([
    'B, better',
    'Global',
  ])
  expect(git(remote, 'rev-parse', 'main')).toBe(git(keeper, 'rev-parse', 'HEAD'))

  git(remote, 'update-ref', 'refs/heads/main', branch)
  expect(await offers()).toEqual([])
  const other = makeLaptop()
  await pull(other, remote)
  expect(rulesReaching(other)).toEqual(['A', 'B, better', 'Global'])
})

it('passes the starter pack on neither to a team file nor to a server', async () => {
  const laptop = makeLaptop()
  addLink(laptop.store.db, laptop.checkout.project)
  await pull(laptop, 'starter')
  expect(laptop.store.db.all('SELECT 1 FROM outbox')).toEqual([])
  laptop.store.db.run('DELETE FROM links')
  expect(exportTeamFile(laptop)).toBe('unchanged')
})

it('adds the starter pack from the command line, and names a pack that fails', () => {
  const { json, run, home } = makeTerminal()
  expect(run(['packs', 'add', scratchFolder()])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no pack'),
  })
  expect(json(['packs', 'add', 'starter'])).toMatchObject({
    added: 30,
    refused: [],
    awaitingApproval: 7,
  })
  const input = '{"command":"git stash"}\n{"prompt":"git stash the untracked files"}\n'
  const answers = run(['explain', '--batch'], { input }).stdout.trim().split('\n')
  expect(answers.map((line) => JSON.parse(line).learnings)).toEqual([['git-stash-untracked'], []])

  writeIn(
    home,
    '.lehrgeld/config.json',
    JSON.stringify({ packs: [`file://${join(home, 'gone.git')}`, 'starter'] }),
  )
  const { status, stdout, stderr } = run(['template-update', '--json'])
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    [{ pack: 'starter', added: 0, known: 30 }],
  ])
  expect(stderr).toMatch(/gone\.git: Git failed/)
})
