import { readdirSync, readFileSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { hostSession } from '@/hooks-client/hooks/testing/session'
import { archiveLearning, rateLearning } from '@/hooks-client/learnings/decide'
import { editLearning } from '@/hooks-client/learnings/edit'
import { knowledgeBaseFile } from '@/hooks-client/learnings/knowledge-base'
import { changeLearning, storeLearning } from '@/hooks-client/store/learnings/changes'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { historyOf } from '@/hooks-client/store/learnings/history'
import { searchLearnings } from '@/hooks-client/store/learnings/list'
import { retryParked } from '@/hooks-client/store/learnings/sharing'
import { openLeads } from '@/hooks-client/store/sessions/leads'
import { openStore } from '@/hooks-client/store/store'
import { takeNotices } from '@/hooks-client/store/sync/notices'
import { discardParked } from '@/hooks-client/store/sync/queue-updates'
import { firstRevision } from '@/lib/domain/learning/create'
import { approveAsAuthor } from '@/lib/domain/learning/decisions'
import { happened } from '@/lib/domain/learning/happened'
import { parsePatch } from '@/lib/domain/learning/input'
import { Refusal } from '@/lib/domain/refusal'
import { sampleContent, sampleLearning } from '@/lib/domain/testing/samples'
import { PULL_PAGE } from '@/lib/protocol/sync-terms'
import { inTransaction } from '@/lib/server/db/context'
import { listDevices } from '@/lib/server/devices/devices'
import { rejectProposal } from '@/lib/server/inbox/decide'
import { undoDecision } from '@/lib/server/inbox/undo'
import { addLearnings } from '@/lib/server/learnings/change'
import * as browser from '@/lib/server/learnings/edit'
import { purgeLearning } from '@/lib/server/maintenance/purge'
import { syncOverview } from './overview'
import { runSyncRounds } from './round'
import {
  addApproved,
  addPending,
  heldBy,
  makeTeam,
  ruleAbout,
  teamOfTwo,
  WEBSHOP,
} from './testing/team'

describe('a learning', () => {
  it('leaves once its author approves, reaches teammates once a reviewer does, and goes on undo', async () => {
    const team = await makeTeam()
    const [anna, ben] = [await team.join('Anna'), await team.join('Ben')]
    addPending(anna, 'quince jam')
    const draft = addPending(anna, 'draft wording')
    editLearning(anna, draft.id, parsePatch(ruleAbout('walnut bread')))
    changeLearning(anna.store, draft.id, approveAsAuthor(draft, anna.clock))
    await anna.sync()
    expect(JSON.stringify(anna.requests)).not.toMatch(/quince|Prefer draft/)
    await ben.sync()
    expect(heldBy(ben)).toEqual([])

    const [proposal = ''] = await team.approveAll()
    await ben.sync()
    expect(searchLearnings(ben.store, 'walnut', {})).toMatchObject([
      { id: draft.id, audience: 'team' },
    ])

    await undoDecision(team.ctx, team.admin, { id: proposal })
    await ben.sync()
    await anna.sync()
    expect(heldBy(ben)).toEqual([])
    expect(findLearning(anna.store, draft.id).audience).toBe('author')
  })

  it('stays with its author when rejected, who alone is told why, once', async () => {
    const team = await makeTeam()
    const [anna, ben] = [await team.join('Anna'), await team.join('Ben')]
    const { slug } = addApproved(anna, 'walnut bread')
    await anna.sync()
    const [item] = await team.inbox()
    await rejectProposal(team.ctx, team.admin, {
      id: item!.proposal.id,
      seen: item!.seen,
      reason: 'Too narrow.',
    })
    await anna.sync()
    await ben.sync()
    expect(takeNotices(anna.store, 'de')).toEqual([expect.stringMatching(`„${slug}“.*Too narrow`)])
    expect(takeNotices(anna.store, 'de')).toEqual([])
    expect(takeNotices(ben.store, 'en')).toEqual([])
    expect(heldBy(anna)).toHaveLength(1)
  })

  it('takes its slug from the server, and a local one makes way', async () => {
    const { team, anna, ben } = await teamOfTwo()
    const local = addPending(ben, 'quince jam', { slug: 'breakfast' })
    const teams = addApproved(anna, 'rye porridge', { slug: 'breakfast' })
    await anna.sync()
    await team.approveAll()
    await ben.sync()
    expect(findLearning(ben.store, 'breakfast').id).toBe(teams.id)
    expect(findLearning(ben.store, local.id).slug).toMatch(/^breakfast-/)
  })
})

describe('the same learning twice', () => {
  it('is one when the file came first', async () => {
    const { team, anna, ben } = await teamOfTwo()
    const teams = addApproved(anna, 'quince jam')
    storeLearning(
      ben.store,
      sampleLearning({ content: teams.content, source: 'import:team', project: 'webshop' }),
      {},
      WEBSHOP,
    )
    await anna.sync()
    await team.approveAll()
    await ben.sync()
    expect(searchLearnings(ben.store, 'quince', {}).map(({ id }) => id)).toEqual([teams.id])
  })

  it('is one when the server had it first, with the counts and the wording of both', async () => {
    const { team, anna, ben } = await teamOfTwo()
    const teams = addApproved(anna, 'quince jam')
    await anna.sync()
    await team.approveAll()
    const own = addPending(ben, 'quince jam', { priority: 9 })
    rateLearning(ben, own.id, 'helped')
    changeLearning(ben.store, own.id, approveAsAuthor(own, ben.clock))
    rateLearning(ben, own.id, 'helped')
    await ben.sync()
    expect(searchLearnings(ben.store, 'quince', {})).toMatchObject([
      { id: teams.id, tally: { helped: 2 } },
    ])
    expect(
      historyOf(ben.store.db, teams.id).revisions.map(({ content }) => content.priority),
    ).toEqual([9, 5])
    expect(takeNotices(ben.store, 'en')).toEqual([expect.stringContaining('takes its place')])
  })
})

describe('changes', () => {
  it('that are unsent show on top of the row that comes down', async () => {
    const { anna, ben, id } = await teamOfTwo()
    rateLearning(anna, id, 'helped')
    await anna.sync()
    const seen: number[] = []
    await runSyncRounds(
      ben.store,
      async (request) => {
        const reply = await ben.transport(request)
        if (seen.length === 0) rateLearning(ben, id, 'helped')
        return reply
      },
      () => seen.push(findLearning(ben.store, id).tally.helped),
    )
    expect(seen).toEqual([2, 2])
  })

  it('on a stale base are a conflict with both texts, until a reviewer has decided', async () => {
    const { team, ben, id } = await teamOfTwo()
    const baseRevisionId = findLearning(ben.store, id).revisionId
    await browser.editLearning(team.ctx, team.admin, {
      ref: id,
      baseRevisionId,
      patch: ruleAbout('rye bread'),
    })
    editLearning(ben, id, parsePatch(ruleAbout('spelt bread')))
    await ben.sync()
    const both = {
      yours: { text: ruleAbout('spelt bread').text },
      theirs: { text: ruleAbout('rye bread').text },
    }
    expect(syncOverview(ben.store, 'en')).toMatchObject({
      unsent: 0,
      conflicts: 1,
      editConflicts: [both],
    })
    expect(await team.inbox()).toMatchObject([
      { learning: { content: both.theirs }, proposed: { content: both.yours } },
    ])
    expect(takeNotices(ben.store, 'en')).toEqual([expect.stringContaining('shows both')])

    await team.approveAll()
    await ben.sync()
    expect(syncOverview(ben.store, 'en').conflicts).toBe(0)
    expect(findLearning(ben.store, id).content).toMatchObject(both.yours)
  })

  it('that only count are bundled offline, add up exactly, and leave teammates current', async () => {
    const { team, anna, ben, id } = await teamOfTwo()
    ben.store.db.write(() => {
      for (let round = 0; round < 300; round++) {
        changeLearning(ben.store, id, [
          happened('shown', ben.clock, { tokens: 100 }),
          happened('blocked', ben.clock),
        ])
      }
    })
    expect(syncOverview(ben.store, 'en').unsent).toBe(2)
    await ben.sync()
    const devices = await listDevices(team.ctx, team.admin)
    expect(devices.map(({ isCurrent }) => isCurrent)).toEqual([true, true])
    await anna.sync()
    expect(findLearning(anna.store, id).tally).toMatchObject({
      tokens: 30_000,
      effect: { shown: 300, blocked: 300 },
    })

    for (let round = 0; round < 100; round++) rateLearning(ben, id, 'helped')
    expect(syncOverview(ben.store, 'en').unsent).toBeLessThanOrEqual(20)
    await ben.sync()
    expect(findLearning(ben.store, id).tally.helped).toBe(100)
  })
})

describe('a refused operation', () => {
  it('is parked with its cause, blocks nothing, and goes again once it is mended', async () => {
    const { team, anna } = await teamOfTwo()
    const bad = sampleLearning({ content: sampleContent({ message: 'hidden\u202e' }) })
    storeLearning(anna.store, { ...bad, verdict: 'approved' }, {}, WEBSHOP)
    addApproved(anna, 'quince jam')
    await anna.sync()
    rateLearning(anna, bad.id, 'helped')
    const parked = { about: bad.slug, cause: expect.stringContaining('U+202E') }
    expect(syncOverview(anna.store, 'en')).toMatchObject({ unsent: 0, parkedOperations: [parked] })
    expect(await team.inbox()).toHaveLength(1)

    editLearning(anna, bad.id, parsePatch({ message: 'Plain.' }))
    await anna.sync()
    expect(syncOverview(anna.store, 'en').parked).toBe(0)
    expect(await team.inbox()).toHaveLength(2)
  })

  it('is retried with the counts that it got meanwhile, and not once it is archived', async () => {
    const { team, anna } = await teamOfTwo()
    const [kept, dropped] = [addApproved(anna, 'giant pumpkin'), addApproved(anna, 'quince jam')]
    await runSyncRounds(anna.store, (request) => {
      if (request.operations.length > 0)
        throw new Refusal('too_large', { de: 'Zu groß.', en: 'Too large.' })
      return anna.transport(request)
    })
    rateLearning(anna, kept.id, 'helped')
    archiveLearning(anna, dropped.id, 'It was wrong.')

    retryParked(anna.store)
    await anna.sync()
    expect(await team.inbox()).toMatchObject([{ learning: { id: kept.id, tally: { helped: 1 } } }])
    expect(findLearning(anna.store, dropped.id).end?.status).toBe('archived')
    expect(syncOverview(anna.store, 'en')).toMatchObject({ unsent: 0, parked: 0 })
  })

  it("is found by halving when a proxy refuses a page's size", async () => {
    const { team, anna } = await teamOfTwo()
    for (const words of ['quince jam', 'giant pumpkin', 'rye porridge']) addApproved(anna, words)
    await runSyncRounds(anna.store, (request) => {
      if (JSON.stringify(request).includes('giant'))
        throw new Refusal('too_large', { de: 'Zu groß.', en: 'Too large.' })
      return anna.transport(request)
    })
    expect(await team.inbox()).toHaveLength(2)
    expect(discardParked(anna.store.db)).toBe(1)
    expect(searchLearnings(anna.store, 'pumpkin', {})).toHaveLength(1)
  })
})

it('keeps what a first sync brought before it broke off, and leaves hooks no log to read', async () => {
  const team = await makeTeam()
  const ben = await team.join('Ben')
  const count = 2 * PULL_PAGE.count + 1
  const incoming = Array.from({ length: count }, (_, index) =>
    sampleLearning(
      { content: sampleContent({ language: 'en', ...ruleAbout(`recipe${index}`) }) },
      ben.clock,
    ),
  ).map((learning) => ({
    learning: { ...learning, verdict: 'approved', audience: 'team' },
    revisions: [firstRevision(learning)],
    steps: [],
  }))
  await inTransaction(team.ctx, (ctx) => addLearnings(ctx, incoming))
  let pages = 0
  const breakingOff = (request) =>
    ++pages > 2 ? Promise.reject(new Error('Gone')) : ben.transport(request)
  await expect(runSyncRounds(ben.store, breakingOff)).rejects.toThrow('Gone')
  expect(statSync(`${ben.file}-wal`).size).toBe(0)
  // The new project has a place in the feed too.
  expect(heldBy(ben)).toHaveLength(count - 2)
  expect(await ben.sync()).toMatchObject({ received: 2 })
})

describe('a purge', () => {
  it('leaves the text in no file of any laptop, and keeps it from coming back', async () => {
    const { team, anna, ben } = await teamOfTwo()
    const secret = addApproved(anna, 'zanzibarkey vault')
    await anna.sync()
    await team.approveAll()
    await ben.sync()
    editLearning(ben, secret.id, parsePatch(ruleAbout('zanzibarkey locker')))
    const carla = await team.join('Carla')
    const copy = sampleLearning({
      content: secret.content,
      source: 'import:team',
      project: 'example.com/acme/other',
    })
    storeLearning(carla.store, copy, {}, null)
    const session = hostSession(anna)
    await session.ran('ls')
    await session.say('Open the zanzibarkey vault')
    await session.failed('vault open -pzanzibarkey', 'Error: zanzibarkey was refused')
    await session.say('No, that is wrong, use Zanzibarkey on staging')
    const filesOf = ({ file }: typeof anna) =>
      readdirSync(dirname(file))
        .map((name) => readFileSync(join(dirname(file), name), 'latin1'))
        .join()
    const knowledge = () => readFileSync(knowledgeBaseFile(anna.checkout.root), 'utf8')
    expect(knowledge()).toContain('zanzibar')

    // As the MCP server would, another connection stays open and has read.
    const running = openStore({ path: ben.file })
    expect(findLearning(running, secret.id).id).toBe(secret.id)
    expect(running.db.get('SELECT id FROM learnings')).toBeDefined()

    await purgeLearning(team.ctx, team.admin, { ref: secret.id })
    for (const laptop of [anna, ben, carla]) {
      expect(filesOf(laptop)).toContain('anzibar')
      await laptop.sync()
      expect(filesOf(laptop)).not.toContain('anzibar')
      expect(searchLearnings(laptop.store, 'walnut', {})).toHaveLength(1)
    }
    expect(knowledge()).not.toContain('zanzibar')
    expect(openLeads(anna.store)).toMatchObject([
      { text: 'No, that is wrong, use [redacted] on staging' },
    ])
    expect(() => addPending(ben, 'zanzibarkey vault')).toThrow(/purged/)
  })
})

it('takes one small request when nothing has changed', async () => {
  const { ben } = await teamOfTwo()
  ben.requests.length = 0
  expect(await ben.sync()).toMatchObject({ sent: 0, received: 0 })
  expect(ben.requests).toHaveLength(1)
  expect(JSON.stringify(ben.requests).length).toBeLessThan(400)
})
