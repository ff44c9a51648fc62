import { describe, expect, it } from 'vitest'
import { firstRevision } from '@/lib/domain/learning/create'
import type { Learning } from '@/lib/domain/learning/learning'
import { sampleContent, sampleLearning, testClock } from '@/lib/domain/testing/samples'
import type { Exchanged } from '@/lib/protocol/sync'
import { PROTOCOL_VERSION, PULL_PAGE } from '@/lib/protocol/sync-terms'
import { ANONYMOUS } from '@/lib/server/access/actor'
import { callerOf } from '@/lib/server/api/caller'
import { inTransaction } from '@/lib/server/db/context'
import { addLearnings } from '@/lib/server/learnings/change'
import { feedHead } from '@/lib/server/storage/feed'
import { listSessionCounts } from '@/lib/server/storage/session-counts'
import { testDevice, testTeam } from '@/lib/server/testing/team'
import { syncRound, versionRefusal } from './round'

const WEBSHOP = 'example.com/acme/webshop'
const IDLE = {
  protocol: PROTOCOL_VERSION,
  clientVersion: '1',
  cursor: null,
  operations: [],
  pull: [],
  awaiting: [],
}
const clock = testClock()

async function connected() {
  const team = await testTeam()
  const { ctx } = team
  const device = await testDevice(ctx, team.member)
  const send = (request: object) =>
    syncRound(ctx, device, { ...IDLE, ...request }) as Promise<Exchanged>
  const publish = (learnings: Learning[]) =>
    inTransaction(ctx, (ctx) =>
      addLearnings(
        ctx,
        learnings.map((each) => ({
          learning: { ...each, audience: 'team' },
          revisions: [firstRevision(each)],
          steps: [],
        })),
      ),
    )
  return { ...team, send, publish }
}

const counting = (day = '2026-03-01') => ({
  id: clock.newId(),
  kind: 'sessionCounts',
  project: WEBSHOP,
  day,
  counts: { sessions: 2 },
})

describe('a push', () => {
  it('answers each operation on its own, and carries none out twice', async () => {
    const { ctx, member, send } = await connected()
    const good = counting()
    const operations = [
      { id: clock.newId(), kind: 'unheard-of' },
      good,
      good,
      counting('2031-01-01'),
    ]
    for (let attempt = 0; attempt < 2; attempt++) {
      const { results } = await send({ operations })
      expect(results.map(({ outcome }) => outcome)).toEqual([
        'refused',
        'applied',
        'applied',
        'applied',
      ])
    }
    expect(await listSessionCounts(ctx, member, { since: '2026-01-01' })).toMatchObject([
      { day: '2026-03-01', sessions: 2, corrections: 0 },
      { day: '2026-03-02', sessions: 2 },
    ])
  })

  it('does nothing under a cursor that the server never gave out', async () => {
    const { ctx, send } = await connected()
    const { cursor } = await send({})
    const reply = await send({ cursor: { ...cursor, token: 'another' }, operations: [counting()] })
    expect(reply.status).toBe('unknownCursor')
    expect(await ctx.db.dayCount.count()).toBe(0)
  })

  it('needs a device token and a well-formed request', async () => {
    const { ctx, admin, send } = await connected()
    await expect(syncRound(ctx, ANONYMOUS, IDLE)).rejects.toMatchObject({ kind: 'unauthenticated' })
    await expect(syncRound(ctx, admin, IDLE)).rejects.toMatchObject({ kind: 'forbidden' })
    await expect(send({ operations: 'none' })).rejects.toThrow(/^operations: /)
    expect(versionRefusal({ protocol: 99 })?.message).toMatch(/version 99/)
    expect(versionRefusal(IDLE)).toBeNull()
  })
})

describe('a pull', () => {
  it('brings only the scopes that were asked for, each from its own position', async () => {
    const { ctx, send, publish } = await connected()
    const projects = [WEBSHOP, null, 'example.com/acme/other', 'Webshop']
    await publish(projects.map((project) => sampleLearning({ project })))
    const pull = [
      { scope: WEBSHOP, after: 0 },
      { scope: '', after: await feedHead(ctx) },
      { scope: '~webshop', after: 0 },
    ]
    const { rows } = await send({ pull })
    expect(rows).toMatchObject([
      { learning: { project: WEBSHOP } },
      { learning: { project: 'Webshop' } },
    ])
  })

  it('is paged by count', async () => {
    const { send, publish } = await connected()
    await publish(Array.from({ length: PULL_PAGE.count + 1 }, () => sampleLearning()))
    const first = await send({ pull: [{ scope: WEBSHOP, after: 0 }] })
    const last = await send({ pull: [{ scope: WEBSHOP, after: first.upTo }] })
    expect([first.rows.length, last.rows.length, last.upTo]).toEqual([
      PULL_PAGE.count,
      1,
      last.cursor.seq,
    ])
  })

  it('is paged by bytes, and every row comes once', async () => {
    const { send, publish } = await connected()
    const content = sampleContent({ message: 'A long note. '.repeat(1500) })
    await publish(Array.from({ length: 60 }, () => sampleLearning({ content })))
    const pages: unknown[][] = []
    for (let after = 0, head = 1; after < head;) {
      const { rows, upTo, cursor } = await send({ pull: [{ scope: WEBSHOP, after }] })
      pages.push(rows)
      ;[after, head] = [upTo ?? head, cursor.seq]
      expect(JSON.stringify(rows).length).toBeLessThan(PULL_PAGE.bytes * 1.1)
    }
    expect(pages).toHaveLength(3)
    expect(new Set(pages.flat().map((row) => JSON.stringify(row))).size).toBe(60)
    expect(pages.flat()).toHaveLength(60)
  })
})

it('writes for an idle laptop only once a minute, or when it has news', async () => {
  const { ctx, member, send } = await connected()
  const { token } = await testDevice(ctx, member)
  const pull = [{ scope: '', after: 0 }]
  const { cursor } = await send({ pull })
  const written = async () => (await ctx.db.$queryRaw`SELECT total_changes() AS count`)[0].count
  async function writes(request = {}) {
    const before = await written()
    await syncRound(ctx, await callerOf(ctx, `Bearer ${token}`), {
      ...IDLE,
      cursor,
      pull,
      ...request,
    })
    return (await written()) - before
  }
  expect(await writes()).toBe(1)
  ctx.advance(30_000)
  expect(await writes()).toBe(0)
  ctx.advance(31_000)
  expect(await writes()).toBe(1)
  expect(await writes({ clientVersion: '2' })).toBe(1)
  expect(await ctx.db.device.count({ where: { lastSyncAt: ctx.now(), clientVersion: '2' } })).toBe(
    1,
  )
})
