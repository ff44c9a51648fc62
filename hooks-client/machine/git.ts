// Runs git with nobody there to answer it.
import { spawn, spawnSync, type ChildProcess } from 'node:child_process'
import { causeOf } from './fault-log'
import { isUtf8Text, notUtf8 } from './utf8'

const TIMEOUT_MS = 60_000
const AT_ONCE = { timeout: 10_000, maxBuffer: 64 * 1024 * 1024 }
const LINES_OF_A_CAUSE = 3

const NEVER_ASK = {
  GIT_TERMINAL_PROMPT: '0',
  GIT_ASKPASS: '',
  SSH_ASKPASS_REQUIRE: 'never',
  GCM_INTERACTIVE: 'never',
  GIT_EDITOR: ':',
  // Or merely looking would rewrite the user's index.
  GIT_OPTIONAL_LOCKS: '0',
}

/**
 * The repository's hooks would run in the user's working tree while they work in it. Some, such as
 * pre-commit and lint-staged, take unstaged edits out of the tree until they finish.
 */
const NO_HOOKS = ['-c', 'core.hooksPath=/dev/null', '-c', 'core.fsmonitor=']

/** Set when we are started from a git hook, and then about another repository. */
const INHERITED = /^(?:GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX)|SSH_ASKPASS)$/

/** Its message is git's own cause, redacted. */
export class GitFailure extends Error {}

interface GitOptions {
  input?: string
  /** An index file to use in place of the user's. */
  index?: string
  /** The name of the file that git prints, if it is going to be rewritten. It must be UTF-8. */
  file?: string
}

/** What git prints, without the last line break. */
export function git(
  cwd: string,
  args: string[],
  { input, index, file }: GitOptions = {},
): Promise<string> {
  const child = spawn('git', [...NO_HOOKS, ...args], {
    cwd,
    env: { ...environment(), ...(index && { GIT_INDEX_FILE: index }) },
    // In a session of its own, ssh finds no terminal to ask on.
    detached: process.platform !== 'win32',
    windowsHide: true,
  })
  const [out, errors]: [Buffer[], Buffer[]] = [[], []]
  child.stdout.on('data', (chunk: Buffer) => out.push(chunk))
  child.stderr.on('data', (chunk: Buffer) => errors.push(chunk))
  child.stdin.on('error', () => {}).end(input)
  return new Promise((resolve, reject) => {
    const fail = (cause: string): void => {
      clearTimeout(timer)
      reject(new GitFailure(causeOf(cause)))
    }
    const timer = setTimeout(() => {
      stop(child)
      fail(`git: timed out after ${TIMEOUT_MS / 1000} s`)
    }, TIMEOUT_MS)
    child.on('error', ({ message }) => fail(message))
    child.on('close', (status) => {
      if (status !== 0) return fail(gist(Buffer.concat(errors).toString()) || `git: exit ${status}`)
      clearTimeout(timer)
      const printed = Buffer.concat(out)
      if (file && !isUtf8Text(printed)) return reject(notUtf8(file))
      resolve(printed.toString().replace(/\n$/, ''))
    })
  })
}

/** For a question that git answers with "no" by failing. */
export function gitOrNull(cwd: string, args: string[]): Promise<string | null> {
  return git(cwd, args).catch(() => null)
}

/** Runs git synchronously, for a local question. Returns `null` if git fails. */
export function gitAtOnce(cwd: string, args: string[]): string | null {
  const options = { ...AT_ONCE, cwd, env: environment(), windowsHide: true }
  const { status, stdout } = spawnSync('git', args, { ...options, encoding: 'utf8' })
  return status === 0 ? stdout : null
}

function environment(): NodeJS.ProcessEnv {
  const env = { ...process.env, ...NEVER_ASK }
  for (const name of Object.keys(env)) if (INHERITED.test(name)) Reflect.deleteProperty(env, name)
  return env
}

function gist(errors: string): string {
  const lines = errors
    .split(/[\r\n]+/)
    .filter((line) => line.trim() && !/^(?:hint:|To )/.test(line))
  return lines.slice(0, LINES_OF_A_CAUSE).join(' ').replace(/\s+/g, ' ').trim()
}

/** With the ssh that it started. */
function stop(child: ChildProcess): void {
  try {
    if (child.pid) process.kill(process.platform === 'win32' ? child.pid : -child.pid)
  } catch {
    // It has just ended by itself.
  }
  child.stdout?.destroy()
  child.stderr?.destroy()
}
