// The built command, run as a user runs it, in a home folder of its own.
import { spawn } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'

/** TEST_DIST names a copy of dist/, for a run that a rebuild must not disturb. */
export const CLI = resolve(process.env.TEST_DIST ?? 'dist', 'client', 'lehrgeld.cjs')

const INHERITED = ['PATH', 'SystemRoot', 'ComSpec', 'PATHEXT', 'TMPDIR', 'TEMP', 'TMP']

/** Optimising code costs a test's short-lived process more than it saves. */
const SHORT_LIVED = process.env.TEST_WORKER_INDEX
  ? ['--no-opt', '--no-wasm-tier-up', '--no-wasm-dynamic-tiering']
  : []

export interface RunOptions {
  cwd?: string
  input?: string
  env?: Record<string, string>
}

export interface Finished {
  status: number | null
  stdout: string
  stderr: string
}

export interface Running {
  finished: Promise<Finished>
  /** Waits until the output matches, and fails with that output if the command ends first. */
  printed(pattern: RegExp): Promise<RegExpMatchArray>
  output(): string
  stop(): Promise<Finished>
}

export interface Home {
  path: string
  /** Nothing of this machine's user is in it. */
  env: Record<string, string>
  start(args: string[], options?: RunOptions): Running
  run(args: string[], options?: RunOptions): Promise<Finished>
  /** The output of a command that must succeed. */
  ok(args: string[], options?: RunOptions): Promise<string>
  remove(): void
}

export function scratchHome(extra: Record<string, string> = {}): Home {
  const path = mkdtempSync(join(tmpdir(), 'lehrgeld-e2e-'))
  const inherited = INHERITED.flatMap((name) =>
    process.env[name] ? [[name, process.env[name]]] : [],
  )
  const env = {
    ...Object.fromEntries(inherited),
    HOME: path,
    USERPROFILE: path,
    LANG: 'en_GB.UTF-8',
    NO_COLOR: '1',
    ...extra,
  }
  const start: Home['start'] = (args, options = {}) =>
    startCli(args, { cwd: path, ...options, env: { ...env, ...options.env } })
  return {
    path,
    env,
    start,
    run: (args, options) => start(args, options).finished,
    async ok(args, options) {
      const { status, stdout, stderr } = await start(args, options).finished
      if (status !== 0)
        throw new Error(`lehrgeld ${args.join(' ')} ended with ${status}:\n${stderr}${stdout}`)
      return stdout
    },
    remove: () => rmSync(path, { recursive: true, force: true, maxRetries: 5 }),
  }
}

function startCli(args: string[], { cwd, input, env }: RunOptions): Running {
  const child = spawn(process.execPath, [...SHORT_LIVED, CLI, ...args], {
    cwd,
    env: env as NodeJS.ProcessEnv,
  })
  const streams = { stdout: '', stderr: '' }
  const listeners = new Set<() => void>()
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => {
      streams[name] += text
      for (const listener of listeners) listener()
    })
  }
  // A command that refuses its input may end before reading all of it.
  child.stdin.on('error', () => {}).end(input)
  const output = () => streams.stdout + streams.stderr
  const finished = new Promise<Finished>((resolve) =>
    child.on('close', (status) => resolve({ status, ...streams })),
  )
  return {
    finished,
    output,
    printed: (pattern) =>
      new Promise((resolve, reject) => {
        const look = () => {
          const match = output().match(pattern)
          if (!match) return
          listeners.delete(look)
          resolve(match)
        }
        listeners.add(look)
        look()
        void finished.then(() => reject(new Error(`Never printed ${pattern}:\n${output()}`)))
      }),
    stop() {
      child.kill()
      return finished
    },
  }
}
