// Which Claude Code is installed, and what that version accepts in a hooks file.
import { spawnSync } from 'node:child_process'

const VERSION_TIMEOUT_MS = 10_000

/** The oldest versions that are known to accept these. Older ones can reject the whole file. */
const ACCEPTED_SINCE: Record<string, string> = {
  mcp_tool: '2.1.118',
  PostToolBatch: '2.1.200',
  Interrupt: '2.1.260',
}

/** `null` if `claude` is not on the PATH, as with an editor's extension. */
export function installedVersion(): string | null {
  const { stdout } = spawnSync('claude', ['--version'], {
    // npm installs it as a batch file there.
    shell: process.platform === 'win32',
    stdio: ['ignore', 'pipe', 'ignore'],
    encoding: 'utf8',
    timeout: VERSION_TIMEOUT_MS,
  })
  return /\d+\.\d+\.\d+/.exec(stdout ?? '')?.[0] ?? null
}

/** `name` is an event or a type of hook. An unknown version counts as a current one. */
export function accepts(version: string | null, name: string): boolean {
  const since = ACCEPTED_SINCE[name]
  return !version || !since || version.localeCompare(since, 'en', { numeric: true }) >= 0
}
