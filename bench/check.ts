// `lehrgeld check` on 10,000 added lines, with 10,000 learnings that all have path or content triggers.
import { spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { systemClock } from '@/hooks-client/machine/clock'
import { TEAM_FILE } from '@/hooks-client/team-file/state'
import { makeTerminal, type Terminal } from '@/hooks-client/testing/cli'
import { git } from '@/hooks-client/testing/laptop'
import type { Triggers } from '@/lib/domain/content/content'
import { createLearning } from '@/lib/domain/learning/create'
import { newTeamFile } from '@/lib/formats/cortex/team-file'
import { median, timed, type Figure } from './figure'
import { madeUpContents } from './laptop-store'

const [LEARNINGS, FILES, LINES_PER_FILE, ROUNDS] = [10_000, 200, 50, 7]

function triggersFor(index: number): Partial<Triggers> {
  const contentPatterns = [`\\blegacyCall${index}\\s*\\(`]
  if (index % 4 === 3) return { pathPatterns: [`generated${index}/**`] }
  return index % 4 === 2 ? { contentPatterns, pathPatterns: ['*.ts'] } : { contentPatterns }
}

/** Its first line sets off one learning. */
function source(file: number): string {
  const lines = Array.from({ length: LINES_PER_FILE - 1 }, (_, line) => {
    return `export const total${file}_${line} = items.reduce((sum, item) => sum + item.price, ${line})\n`
  })
  return `legacyCall${file * 4}(items)\n${lines.join('')}`
}

function commit({ cwd }: Terminal, files: [path: string, text: string][]): void {
  for (const [path, text] of files) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true })
    writeFileSync(join(cwd, path), text)
  }
  git(cwd, 'add', '-A')
  git(cwd, 'commit', '--allow-empty', '-m', 'Change')
}

async function figureOf(name: string, terminal: Terminal): Promise<Figure> {
  commit(
    terminal,
    Array.from({ length: FILES }, (_, file) => [`src/part${file}.ts`, source(file)]),
  )
  const [checks, empty]: [number[], number[]] = [[], []]
  const check = (): void => {
    const { stdout, stderr } = terminal.run(['check', '--base', 'HEAD~', '--json'])
    if (stdout.match(/"slug"/g)?.length !== FILES) throw new Error(`Wrong findings. ${stderr}`)
  }
  for (let round = 0; round < ROUNDS; round++) {
    empty.push(await timed(() => spawnSync(process.execPath, ['-e', '0'], { env: terminal.env })))
    checks.push(await timed(check))
  }
  const detail = `${median(checks).toFixed(0)} ms against ${median(empty).toFixed(0)} ms`
  return { name, value: median(checks) / median(empty), unit: '×', limit: 20, detail }
}

export async function run(): Promise<Figure[]> {
  const learnings = [...madeUpContents(LEARNINGS)].map((plain, index) => {
    const triggers = { ...plain.triggers, commandPatterns: [], ...triggersFor(index) }
    const draft = { content: { ...plain, triggers }, slug: `learning-${index}` }
    return createLearning({ ...draft, project: null, source: 'cli' }, systemClock)
  })
  const teamFile = [...newTeamFile(learnings)].join('')
  const [inCi, laptop] = [makeTerminal(), makeTerminal()]
  commit(inCi, [[TEAM_FILE, teamFile]])
  commit(laptop, [])
  writeFileSync(join(laptop.home, 'team-learnings.json'), teamFile)
  laptop.json(['import', join(laptop.home, 'team-learnings.json'), '--approve'])
  return [
    await figureOf('Check from the store, in empty Node starts', laptop),
    await figureOf('Check from the team file alone, in empty Node starts', inCi),
  ]
}
