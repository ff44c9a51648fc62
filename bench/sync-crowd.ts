// Many devices sync at once, each as fast as it is answered. They speak the protocol and store nothing.
import { systemClock } from '@/hooks-client/machine/clock'
import { transportTo } from '@/hooks-client/sync/run'
import { happened } from '@/lib/domain/learning/happened'
import type { Learning } from '@/lib/domain/learning/learning'
import type { Operation } from '@/lib/protocol/operations'
import type { Cursor } from '@/lib/protocol/sync'
import { PROTOCOL_VERSION } from '@/lib/protocol/sync-terms'
import { parsed } from '@/lib/server/db/bulk'
import { feedHead } from '@/lib/server/storage/feed'
import { testDevice } from '@/lib/server/testing/team'
import { percentile, timed, type Figure } from './figure'
import { projectName, PROJECTS, type teamDatabase } from './team-database'

const DEVICES = 200
const ROUNDS = 5
const SHARED_PROJECTS = 10

type Team = Awaited<ReturnType<typeof teamDatabase>>

export async function manyDevices({ ctx, member }: Team, url: string): Promise<Figure[]> {
  const sample = async () =>
    parsed<Learning>(
      await ctx.db.learning.findMany({ orderBy: { row: 'asc' }, take: 5 * PROJECTS }),
    )
  const learnings = await sample()
  const head = await feedHead(ctx)
  const devices = []
  for (let index = 0; index < DEVICES; index++) {
    const project = projectName(index % SHARED_PROJECTS)
    const { token } = await testDevice(ctx, member)
    devices.push(
      device(
        { url, token },
        project,
        learnings.filter((each) => each.project === project),
        head,
      ),
    )
  }

  const checks = devices.map(() => () => fetch(`${url}/api/health`).then((reply) => reply.text()))
  // Once unmeasured, or opening the connections would count against the health route.
  await Promise.all(checks.map((check) => check()))
  await Promise.all(devices.map((sync) => sync({ pushing: false })))
  const health = await atOnce(checks)
  const busy = await atOnce(devices.map((sync) => () => sync({ pushing: true })))
  const idle = await atOnce(devices.map((sync) => () => sync({ pushing: false })))

  for (const sync of devices) await sync({ pushing: false })

  const shownIn = (all: Learning[]): number =>
    all.reduce((sum, { tally }) => sum + tally.effect.shown, 0)
  const shown = shownIn(await sample()) - shownIn(learnings)
  const sessions =
    (await ctx.db.dayCount.aggregate({ _sum: { sessions: true } }))._sum.sessions ?? 0
  const amiss = Math.abs(DEVICES * ROUNDS - shown) + Math.abs(DEVICES * ROUNDS - sessions)
  const described = ({ rate, p95 }: typeof busy): string =>
    `${rate.toFixed(0)}/s, p95 ${p95.toFixed(0)} ms`
  const againstHealth = (name: string, syncs: typeof busy, floor: number): Figure => ({
    name: `${DEVICES} devices, ${name}, against health`,
    value: syncs.rate / health.rate,
    unit: '×',
    floor,
    detail: `${described(syncs)}; health ${described(health)}`,
  })
  return [
    againstHealth('two operations a sync', busy, 0.4),
    againstHealth('idle', idle, 0.75),
    {
      name: 'requests that failed',
      value: health.failed + busy.failed + idle.failed,
      unit: '',
      limit: 0,
    },
    {
      name: 'counts lost or doubled',
      value: amiss,
      unit: '',
      limit: 0,
      detail: `of ${2 * DEVICES * ROUNDS}`,
    },
  ]
}

function device(
  server: { url: string; token: string },
  project: string,
  learnings: Learning[],
  head: number,
) {
  const transport = transportTo(server)
  let [cursor, after, syncs] = [null as Cursor | null, head, 0]
  let projectsStamp: string | undefined
  // As on a laptop, what a failed request leaves goes with the next.
  let unsent: { id: string }[] = []
  return async ({ pushing }: { pushing: boolean }): Promise<void> => {
    const learningId = learnings[syncs++ % learnings.length]?.id ?? ''
    const operations: Operation[] = [
      { kind: 'change', learningId, change: happened('shown', systemClock) },
      { kind: 'sessionCounts', project, day: '2026-03-02', counts: { sessions: 1 } },
    ]
    if (pushing) unsent.push(...operations.map((each) => ({ id: systemClock.newId(), ...each })))
    do {
      const pull = [project, ''].map((scope) => ({ scope, after }))
      const reply = await transport({
        protocol: PROTOCOL_VERSION,
        clientVersion: 'bench',
        cursor,
        operations: unsent,
        pull,
        awaiting: [],
        projectsStamp,
      })
      if (reply.status !== 'ok') throw new Error('The server does not know its own cursor.')
      unsent = unsent.slice(reply.results.length)
      cursor = reply.cursor
      projectsStamp = reply.projects?.stamp ?? projectsStamp
      after = reply.upTo ?? after
    } while (unsent.length > 0)
  }
}

/** All callers start together, and each calls ROUNDS times in a row. */
async function atOnce(callers: (() => Promise<unknown>)[]) {
  const times: number[] = []
  let failed = 0
  const total = await timed(() =>
    Promise.all(
      callers.map(async (call) => {
        for (let round = 0; round < ROUNDS; round++)
          times.push(await timed(() => call().catch(() => failed++)))
      }),
    ),
  )
  return { rate: (times.length / total) * 1000, p95: percentile(times, 0.95), failed }
}
