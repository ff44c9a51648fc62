// Reads git's configuration files, since starting git would cost a hook more than all its other work.
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { readIfAllowed } from './files'

/** Git's own limit, which also ends a circle of includes. */
const MAX_INCLUDE_DEPTH = 10

/** `[remote "origin"] url = …` has the key `remote.url` and the subsection `origin`. */
export interface ConfigEntry {
  key: string
  subsection: string
  value: string
}

/** The system's, the user's and the repository's entries, in that order. */
export function readGitConfig(gitFolder: string): ConfigEntry[] {
  const { GIT_CONFIG_SYSTEM, GIT_CONFIG_NOSYSTEM, GIT_CONFIG_GLOBAL, XDG_CONFIG_HOME } = process.env
  const system = GIT_CONFIG_NOSYSTEM ? [] : [GIT_CONFIG_SYSTEM ?? '/etc/gitconfig']
  const user = GIT_CONFIG_GLOBAL
    ? [GIT_CONFIG_GLOBAL]
    : [
        join(XDG_CONFIG_HOME || join(homedir(), '.config'), 'git', 'config'),
        join(homedir(), '.gitconfig'),
      ]
  return [...system, ...user, join(gitFolder, 'config')].flatMap((file) =>
    entriesIn(file, gitFolder, 0),
  )
}

function entriesIn(file: string, gitFolder: string, depth: number): ConfigEntry[] {
  const entries: ConfigEntry[] = []
  let [section, subsection] = ['', '']
  for (const line of readIfAllowed(file)?.split('\n') ?? []) {
    const header = /^\s*\[([\w.-]+)(?:\s+"(.*)")?\s*\]/.exec(line)
    if (header) [section, subsection] = [header[1] ?? '', unquoted(`"${header[2] ?? ''}"`)]
    const [, name, text = ''] =
      /^\s*(url|insteadof|path)\s*=(.*)/i.exec(line.slice(header?.[0].length)) ?? []
    if (!name) continue
    const entry = { key: `${section}.${name}`.toLowerCase(), subsection, value: unquoted(text) }
    const includes =
      entry.key === 'include.path' ||
      (entry.key === 'includeif.path' && holds(subsection, file, gitFolder))
    if (!includes) entries.push(entry)
    else if (depth < MAX_INCLUDE_DEPTH)
      entries.push(...entriesIn(resolve(dirname(file), inHome(entry.value)), gitFolder, depth + 1))
  }
  return entries
}

/** Without its comment, its quotes and its backslashes. */
function unquoted(text: string): string {
  const [value = ''] = /^(?:"(?:\\.|[^"\\])*"|[^"#;])*/.exec(text) ?? []
  return value.trim().replace(/\\(.)|"/g, '$1')
}

/** Of the conditions of `includeIf` only `gitdir` is read. People keep work and home apart with it. */
function holds(condition: string, file: string, gitFolder: string): boolean {
  const [, anyCase, given] = /^gitdir(\/i)?:(.+)$/.exec(condition) ?? []
  if (!given) return false
  const pattern = inHome(given)
    .replace(/^\.(?=\/)/, () => dirname(file))
    .replaceAll('\\', '/')
    .replace(/^(?!\/|[a-z]:)/i, '**/')
    .replace(/\/$/, '/**')
  return wildcards(pattern, anyCase ? 'i' : '').test(gitFolder.replaceAll('\\', '/'))
}

export function inHome(path: string): string {
  return path.replace(/^~(?=\/)/, homedir)
}

/** `?` and `*` stay within a folder, and `**` crosses folders. */
export function wildcards(pattern: string, flags = ''): RegExp {
  const meanings: Record<string, string> = {
    '**/': '(?:.*/)?',
    '**': '.*',
    '*': '[^/]*',
    '?': '[^/]',
  }
  const source = pattern.replace(
    /\*\*\/?|[*?.+^$()|[\]{}\\]/g,
    (sign) => meanings[sign] ?? `\\${sign}`,
  )
  return new RegExp(`^${source}$`, flags)
}
