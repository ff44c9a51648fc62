// The built server and the built command, on loopback.
import { statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { scratchHome } from '@/e2e/harness/cli'
import { startServer } from '@/e2e/harness/server'
import { openStore } from '@/hooks-client/store/store'
import { addLink } from '@/hooks-client/store/sync/links'
import { runSyncRounds } from '@/hooks-client/sync/round'
import { transportTo } from '@/hooks-client/sync/run'
import { projectNamed } from '@/lib/domain/project'
import { testDevice } from '@/lib/server/testing/team'
import { median, timed, type Figure } from './figure'
import { peakMemory } from './peak-memory'
import { projectName, PROJECTS, teamDatabase } from './team-database'

/** BENCH_SCALE=0.1 tries it out at a tenth of the sizes. */
const SCALE = Number(process.env.BENCH_SCALE ?? 1)
const IDLE_ROUNDS = 100
const MEMORY_LIMIT_MB = 500

export async function run(): Promise<Figure[]> {
  const teams: SyncedTeam[] = []
  try {
    for (const size of [1000, 10_000, 100_000]) teams.push(await syncedTeam(size * SCALE))
    const [small, medium, large] = teams as [SyncedTeam, SyncedTeam, SyncedTeam]
    const idle = { small: [] as number[], large: [] as number[] }
    for (let round = 0; round < IDLE_ROUNDS; round++) {
      idle.small.push(await timed(small.syncAgain))
      idle.large.push(await timed(large.syncAgain))
    }
    const [few, many] = [median(idle.small), median(idle.large)]
    await large.server.stop()
    const [name, tenth] = [large, medium].map(({ size }) => size.toLocaleString('en'))
    return [
      {
        name: `first sync of ${name} learnings, against ${tenth}`,
        value: large.seconds / medium.seconds,
        unit: '×',
        limit: 12,
        detail: `${large.seconds.toFixed(1)} s, ${medium.seconds.toFixed(1)} s; ${large.progressLines} lines of progress; store ${large.storeMb.toFixed(0)} MB`,
      },
      {
        name: 'most memory of the laptop in it',
        value: large.peaks.laptop.megabytes(),
        unit: 'MB',
        limit: MEMORY_LIMIT_MB,
      },
      {
        name: 'most memory of the server in it',
        value: large.peaks.server.megabytes(),
        unit: 'MB',
        limit: MEMORY_LIMIT_MB,
      },
      {
        name: `idle sync at ${name}, against ${small.size.toLocaleString('en')}`,
        value: many / few,
        unit: '×',
        // The same, but for noise.
        limit: 1.2,
        detail: `medians ${many.toFixed(1)} ms, ${few.toFixed(1)} ms; ${PROJECTS} linked projects`,
      },
    ]
  } finally {
    for (const { remove } of teams) await remove()
  }
}

type SyncedTeam = Awaited<ReturnType<typeof syncedTeam>>

/** A server with so many learnings, and a laptop that has just fetched them all. */
async function syncedTeam(size: number) {
  const team = await teamDatabase(size)
  const { token } = await testDevice(team.ctx, team.member)
  const home = scratchHome()
  const peaks = { laptop: peakMemory(), server: peakMemory() }
  const server = await startServer({
    env: { ...peaks.server.env, LEHRGELD_DATA: dirname(team.ctx.location.file ?? '') },
  })
  try {
    await home.ok(['login', server.url, '--token', token])
    const path = join(home.path, '.lehrgeld', 'lehrgeld.db')
    const store = openStore({ path })
    for (let index = 0; index < PROJECTS; index++)
      addLink(store.db, projectNamed(projectName(index)))

    const started = performance.now()
    const { status, stderr: output } = await home.run(['sync'], { env: peaks.laptop.env })
    const seconds = (performance.now() - started) / 1000
    const held = store.db.get<{ count: number }>('SELECT count(*) AS count FROM learnings')?.count
    if (status !== 0 || held !== size)
      throw new Error(`The laptop holds ${held} of ${size} learnings.\n${output}`)
    return {
      size,
      server,
      seconds,
      peaks,
      progressLines: output.match(/%/g)?.length ?? 0,
      storeMb: statSync(path).size / 2 ** 20,
      syncAgain: () => runSyncRounds(store, transportTo({ url: server.url, token })),
      async remove() {
        await server.remove()
        store.db.close()
        home.remove()
      },
    }
  } catch (error) {
    await server.remove()
    throw error
  }
}
