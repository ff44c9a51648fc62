// The built server's pages, with 100,000 learnings against 1,000.
import { dirname } from 'node:path'
import { startServer } from '@/e2e/harness/server'
import { signInOverHttp } from '@/e2e/operating/http'
import { median, timed, type Figure } from './figure'
import { peakMemory } from './peak-memory'
import { projectName, teamDatabase } from './team-database'

const [SMALL, LARGE] = [1000, 100_000]
const WARM_UP_ROUNDS = 3
const ROUNDS = 15
const MAX_TIMES_SLOWER = 3

const PAGES: Record<string, [path: string, query?: Record<string, string>]> = {
  'list with facets': ['/learnings'],
  'list, a late page': ['/learnings', { before: '200' }],
  'list of one project': ['/learnings', { project: projectName(7) }],
  'list with three filters': [
    '/learnings',
    { topic: 'Topic 3', category: 'review', translation: 'missing' },
  ],
  'search, a common word': ['/learnings', { q: 'Datenbank ' }],
  'search, two rare words': ['/learnings', { q: 'backup invoice ' }],
  'search while typing, short': ['/learnings', { q: 'mi' }],
  'search while typing, long': ['/learnings', { q: 'migrat' }],
  'search without a match': ['/learnings', { q: 'zeppelin' }],
  'inbox with its first proposal open': ['/inbox'],
  'inbox, filtered': ['/inbox', { kind: 'publish', translation: 'missing' }],
  overview: ['/'],
  'overview of one project': ['/', { project: projectName(7) }],
  'overview of one topic': ['/', { topic: 'Topic 3' }],
}

export async function run(): Promise<Figure[]> {
  const [small, large] = [await servedTeam(SMALL), await servedTeam(LARGE)]
  const figures: Figure[] = []
  try {
    for (const [name, [path, query]] of Object.entries(PAGES)) {
      const address = `${path}?${new URLSearchParams(query)}`
      const times: [number, number][] = []
      for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
        times.push([await timed(() => small.load(address)), await timed(() => large.load(address))])
      }
      const middle = (side: 0 | 1): number =>
        median(times.slice(WARM_UP_ROUNDS).map((pair) => pair[side]))
      figures.push({
        name: `${name}: 100,000 against 1,000`,
        value: middle(1) / middle(0),
        unit: '×',
        limit: MAX_TIMES_SLOWER,
        detail: `${middle(1).toFixed(0)} ms, ${middle(0).toFixed(0)} ms`,
      })
    }
  } finally {
    await Promise.all([small.server.remove(), large.server.remove()])
  }
  return [
    ...figures,
    {
      name: 'most memory of the server at 100,000',
      value: large.peak.megabytes(),
      unit: 'MB',
      limit: 500,
    },
  ]
}

async function servedTeam(size: number) {
  const { ctx } = await teamDatabase(size)
  const peak = peakMemory()
  const server = await startServer({
    env: { ...peak.env, LEHRGELD_DATA: dirname(ctx.location.file ?? '') },
  })
  const { cookie } = await signInOverHttp(
    server,
    await server.addUser('bench@example.com', 'reviewer'),
  )
  async function load(address: string): Promise<void> {
    const response = await fetch(server.url + address, { headers: { cookie }, redirect: 'manual' })
    const page = await response.text()
    // A page that fails while it streams still has status 200.
    if (response.status !== 200 || /\\"digest\\":\\"\d/.test(page))
      throw new Error(`${address} failed:\n${server.output()}`)
  }
  return { server, peak, load }
}
