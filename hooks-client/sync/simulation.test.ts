import { describe, expect, it } from 'vitest'
import { selectStored } from '@/hooks-client/store/learnings/rows'
import { selectQueued } from '@/hooks-client/store/sync/queue'
import { statusOf, type Learning } from '@/lib/domain/learning/learning'
import { listSessionCounts } from '@/lib/server/storage/session-counts'
import {
  changesProjects,
  COUNTED,
  mixesVersions,
  noCounts,
  simulate,
  type Counts,
} from './testing/simulation'
import type { SyncedLaptop } from './testing/team'

// `npm run test:simulation` runs many more. SIMULATION_SEEDS=17 repeats one, and 3,17-40 runs those.
const long = process.env.npm_lifecycle_event === 'test:simulation' ? '1-200' : undefined
const range = process.env.SIMULATION_SEEDS ?? long
/** 8 has projects, scopes and a 0.1.0 client; 21 offers a teammate's text back on top of a waiting edit; in 154 an author changes twice. */
const SEEDS = range ? range.split(',').flatMap(seedsIn) : [1, 2, 8, 21, 154]
const STEPS = 250

function seedsIn(range: string): number[] {
  const [first = 1, last = first] = range.split('-').map(Number)
  return Array.from({ length: last - first + 1 }, (_, index) => first + index)
}

const countsOf = ({ tally }: Learning): Counts => {
  const { shown, blocked, followed } = tally.effect
  return { shown, blocked, followed, helped: tally.helped }
}

/** Changes to a learning that is not published wait on the laptop, in case it ever is. */
const waitingOn = (laptops: SyncedLaptop[]) =>
  laptops
    .flatMap(({ store }) => selectQueued(store.db, `WHERE state = 'waiting'`))
    .flatMap(({ operation }) => (operation.kind === 'change' ? [operation] : []))

describe('three laptops on a bad network', () => {
  it.each(SEEDS)('end up level, with exact counts and every text (seed %i)', async (seed) => {
    const { team, laptops, ledger, repliesInVersion1 } = await simulate(seed, STEPS)
    const { ctx, admin } = team
    const rows = await ctx.db.learning.findMany({ orderBy: { id: 'asc' } })
    const onServer = rows.map(({ data }) => JSON.parse(data) as Learning)
    const stored = laptops.map(({ store }) => selectStored(store.db, 'ORDER BY id'))
    const waiting = waitingOn(laptops)
    expect(onServer.length).toBeGreaterThan(0)
    expect(repliesInVersion1.length > 0).toBe(mixesVersions(seed))
    expect(JSON.stringify(repliesInVersion1)).not.toContain('appliesTo')

    for (const [index, { store, device }] of laptops.entries()) {
      const due = onServer.filter(
        ({ audience, origin }) => audience === 'team' || origin.authorId === device.person.id,
      )
      const held = stored[index]!
      const isDue = (id: string) => due.some((learning) => learning.id === id)
      expect(held.map(({ learning }) => learning).filter(({ id }) => isDue(id))).toEqual(due)
      const strays = held.filter(
        ({ learning, madeIn }) =>
          !isDue(learning.id) && !madeIn && statusOf(learning) === 'approved',
      )
      expect(strays).toEqual([])
      const unshared = held.filter(
        ({ learning }) =>
          statusOf(learning) === 'approved' && !rows.some(({ id }) => id === learning.id),
      )
      expect(unshared).toEqual([])
      expect(selectQueued(store.db, `WHERE state NOT IN ('done', 'waiting')`)).toEqual([])
    }

    for (const learning of onServer) {
      const counts = countsOf(learning)
      const late = waiting.filter(({ learningId }) => learningId === learning.id)
      if (learning.audience === 'team') expect(late).toEqual([])
      for (const { change } of late) {
        const kind = change.kind === 'event' && COUNTED.find((each) => each === change.event.kind)
        if (kind) counts[kind] += change.event.times ?? 1
      }
      expect(counts, learning.id).toEqual(ledger.counts.get(learning.id) ?? noCounts())
    }
    const days = await listSessionCounts(ctx, admin, { since: '2000-01-01' })
    const sessions = days.reduce((sum, day) => sum + day.sessions, 0)
    // The server does not count the sessions of someone who is shut out.
    if (changesProjects(seed)) expect(sessions).toBeLessThanOrEqual(ledger.sessions)
    else expect(sessions).toBe(ledger.sessions)

    const local = laptops.flatMap(({ store }) =>
      store.db.all(
        'SELECT revisions.data FROM revisions JOIN learnings ON learnings.id = learning_id WHERE shared = 0',
      ),
    )
    const proposals = await ctx.db.proposal.findMany({ select: { data: true } })
    const kept = JSON.stringify([await ctx.db.revision.findMany(), proposals, waiting, local])
    expect([...ledger.texts].filter((words) => !kept.includes(words))).toEqual([])

    ctx.close()
    for (const { store } of laptops) store.db.close()
  })
})
