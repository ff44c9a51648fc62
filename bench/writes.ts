// How fast the built server takes in what it is sent.
import { readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { CLI, scratchHome } from '@/e2e/harness/cli'
import { startServer, type Server } from '@/e2e/harness/server'
import { signInOverHttp } from '@/e2e/operating/http'
import { makeRepository } from '@/hooks-client/testing/laptop'
import { testDevice, testTeam } from '@/lib/server/testing/team'
import { median, timed, type Figure } from './figure'
import { manyDevices } from './sync-crowd'
import { teamContents, teamDatabase } from './team-database'

const LEARNINGS = 1000
const CROWDED_TEAM = 10_000 * Number(process.env.BENCH_SCALE ?? 1)
const RUNS = 3
const POLL_MS = 25

type Team = Awaited<ReturnType<typeof testTeam>>

const FILE = JSON.stringify({
  format: 'lehrgeld',
  version: 1,
  learnings: teamContents(LEARNINGS).map((content) => ({ ...content, status: 'approved' })),
})

export async function run(): Promise<Figure[]> {
  const times = { import: [] as number[], sync: [] as number[], upload: [] as number[] }
  for (let run = 0; run < RUNS; run++) {
    const laptop = await withServer(await testTeam(), importAndSync)
    times.import.push(laptop.import)
    times.sync.push(laptop.sync)
    times.upload.push(await withServer(await testTeam(), upload))
  }
  const seconds = (of: number[]): string => `${(median(of) / 1000).toFixed(1)} s`
  const crowded = await teamDatabase(CROWDED_TEAM)
  return [
    ...(['sync', 'upload'] as const).map((way) => ({
      name: `1,000 learnings by ${way}, against the laptop's import`,
      value: median(times[way]) / median(times.import),
      unit: '×',
      limit: 3,
      detail: `medians ${seconds(times[way])}, ${seconds(times.import)}`,
    })),
    ...(await withServer(crowded, (team, { url }) => manyDevices(team, url))),
  ]
}

async function withServer<Result>(
  team: Team,
  work: (team: Team, server: Server) => Promise<Result>,
): Promise<Result> {
  const server = await startServer({
    env: { LEHRGELD_DATA: dirname(team.ctx.location.file ?? '') },
  })
  return work(team, server).finally(server.remove)
}

/** The sync's time includes the login, and the laptop's storing what comes back. */
async function importAndSync(team: Team, { url }: Server) {
  const { token } = await testDevice(team.ctx, team.member)
  const home = scratchHome()
  const options = { cwd: makeRepository() }
  const file = join(home.path, 'learnings.json')
  writeFileSync(file, FILE)
  const times = {
    import: await timed(() => home.ok(['import', file, '--approve'], options)),
    sync: await timed(async () => {
      await home.ok(['login', url, '--token', token], options)
      await home.ok(['sync'], options)
    }),
  }
  await expectAll(team)
  home.remove()
  return times
}

/** From sending the file until the last learning has been compared with the others. */
async function upload(team: Team, server: Server): Promise<number> {
  const { url } = server
  const { cookie } = await signInOverHttp(
    server,
    await server.addUser('bench@example.com', 'member'),
  )
  const headers = { cookie, origin: url }
  // The user has the page open, so the server has loaded its code.
  await fetch(`${url}/exchange`, { headers }).then((page) => page.text())
  const body = new FormData()
  body.set('project', 'example.com/acme/webshop')
  body.set('file', new File([FILE], 'learnings.json'))
  async function post(path: string, request: RequestInit): Promise<string> {
    const response = await fetch(url + path, { method: 'POST', headers, ...request })
    if (!response.ok) throw new Error(`${path} answered ${response.status}.\n${server.output()}`)
    return response.text()
  }
  async function until(stage: string): Promise<void> {
    while ((await team.ctx.db.import.count({ where: { stage } })) === 0) {
      if (server.output().includes('"level":"error"')) throw new Error(server.output())
      await sleep(POLL_MS)
    }
  }
  const action = { ...headers, 'next-action': confirmAction() }
  const time = await timed(async () => {
    const { id } = JSON.parse(await post('/api/exchange/import', { body })) as { id: string }
    await until('ready')
    await post(`/exchange/${id}`, { headers: action, body: JSON.stringify([id]) })
    await until('done')
  })
  await expectAll(team)
  return time
}

/** The id by which the preview's button calls its server action. */
function confirmAction(): string {
  const manifest = join(dirname(CLI), '../server/.next/server/server-reference-manifest.json')
  const { node } = JSON.parse(readFileSync(manifest, 'utf8')) as {
    node: Record<string, { filename: string; exportedName: string }>
  }
  const found = Object.entries(node).find(
    ([, { filename, exportedName }]) => filename.includes('exchange') && exportedName === 'confirm',
  )
  if (!found) throw new Error('The build has no action that confirms an import.')
  return found[0]
}

async function expectAll({ ctx }: Team): Promise<void> {
  const count = await ctx.db.learning.count()
  if (count !== LEARNINGS) throw new Error(`The server holds ${count} of ${LEARNINGS} learnings.`)
}
