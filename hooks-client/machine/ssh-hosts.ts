// The host behind a name from ~/.ssh/config, such as the `work` in `work:acme/webshop.git`.
import { readdirSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { readIfAllowed } from './files'
import { inHome, wildcards } from './git-config'

const MAX_INCLUDE_DEPTH = 4

/** As in ssh, the first `HostName` that applies wins. `Match` blocks are left out. */
export function sshHostName(
  alias: string,
  file = sshFile('config'),
  depth = 0,
): string | undefined {
  let applies = true
  for (const line of readIfAllowed(file)?.split('\n') ?? []) {
    const [, word, rest = ''] = /^\s*(host|match|hostname|include)[\s=]+([^#]*)/i.exec(line) ?? []
    if (!word) continue
    const values = rest.match(/"[^"]*"|\S+/g)?.map((value) => value.replaceAll('"', '')) ?? []
    const keyword = word.toLowerCase()
    if (keyword === 'host' || keyword === 'match')
      applies = keyword === 'host' && isAmong(alias, values)
    else if (applies && keyword === 'hostname') return values[0]?.replaceAll('%h', alias)
    else if (applies && depth < MAX_INCLUDE_DEPTH) {
      for (const included of values.flatMap(filesMatching)) {
        const found = sshHostName(alias, included, depth + 1)
        if (found) return found
      }
    }
  }
  return undefined
}

function isAmong(alias: string, patterns: string[]): boolean {
  const fitting = patterns.filter((each) => wildcards(each.replace(/^!/, ''), 'i').test(alias))
  return fitting.length > 0 && !fitting.some((each) => each.startsWith('!'))
}

function filesMatching(pattern: string): string[] {
  const path = sshFile(inHome(pattern))
  const folder = dirname(path)
  try {
    if (!statSync(folder, { throwIfNoEntry: false })) return []
    const wanted = wildcards(basename(path))
    const names = readdirSync(folder).filter((name) => wanted.test(name))
    return names.sort().map((name) => join(folder, name))
  } catch {
    return []
  }
}

function sshFile(path: string): string {
  return resolve(homedir(), '.ssh', path)
}
