import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const ROOT = fileURLToPath(new URL('../..', import.meta.url))
const CLI = join(ROOT, 'dist', 'client', 'lehrgeld.cjs')

/** What `explain --batch` answers; which fields there are depends on the question. */
interface Answer {
  signal?: string
  learnings?: string[]
  errorType?: string
  signature?: string
  relation?: string
}

function node(args: string[], options: { cwd: string; env?: NodeJS.ProcessEnv; input?: string }) {
  const run = spawnSync(process.execPath, args, {
    ...options,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  })
  if (run.status === 0) return run.stdout
  throw new Error(`"node ${args.join(' ')}" failed: ${run.error?.message ?? run.stderr}`)
}

export function buildProduct(): void {
  node([join('scripts', 'build-client.mjs'), '--no-pack'], { cwd: ROOT })
}

/** A scratch home and project that hold only these learnings, approved. */
export function scratchLaptop(learnings: object[] = []) {
  const home = mkdtempSync(join(tmpdir(), 'lehrgeld-eval-'))
  const cwd = join(home, 'project')
  const env = { ...process.env, HOME: home, USERPROFILE: home, LEHRGELD_HOME: join(home, 'state') }
  const run = (args: string[], input?: string): string => node([CLI, ...args], { cwd, env, input })
  const remove = (): void => rmSync(home, { recursive: true, force: true })
  mkdirSync(cwd)
  if (learnings.length > 0) {
    const file = join(home, 'learnings.json')
    writeFileSync(file, JSON.stringify({ format: 'lehrgeld', version: 1, learnings }))
    const report = run(['import', file, '--approve', '--json'])
    if ((JSON.parse(report) as { added: number }).added !== learnings.length) {
      remove()
      throw new Error(`Not all of ${learnings.length} learnings were imported: ${report}`)
    }
  }
  return { cwd, env, run, remove }
}

/** Puts the questions to the built CLI, on a laptop that holds only these learnings. */
export function askProduct(questions: object[], learnings: object[] = []): Answer[] {
  const laptop = scratchLaptop(learnings)
  try {
    const input = questions.map((question) => `${JSON.stringify(question)}\n`).join('')
    const lines = laptop.run(['explain', '--batch'], input).trim().split('\n')
    if (lines.length !== questions.length) {
      throw new Error(`${questions.length} questions got ${lines.length} answers.`)
    }
    return lines.map((line) => JSON.parse(line) as Answer)
  } finally {
    laptop.remove()
  }
}
