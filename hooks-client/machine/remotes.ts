// The names that a repository's remotes give its project.
import { memoize } from '@/lib/domain/memoize'
import { normaliseRemote, plainRemote } from '@/lib/domain/remote'
import { readGitConfig, type ConfigEntry } from './git-config'
import { sshHostName } from './ssh-hosts'

export interface Remotes {
  /** The name for a project that nobody knows yet: that of `upstream` in a fork. */
  main: string | null
  /** Every name by which it may be known, those of `origin` first. */
  names: string[]
  /** One name for each remote, without this machine's SSH aliases and shorthands. */
  shared: string[]
}

/** Reads `origin`, or else the first remote, and `upstream`. */
export function remotesOf(gitFolder: string): Remotes {
  const config = readGitConfig(gitFolder)
  const urls = config.filter(({ key, value }) => key === 'remote.url' && value)
  const named = (name: string) => urls.find(({ subsection }) => subsection === name)
  const [own = [], upstream = []] = [named('origin') ?? urls[0], named('upstream')].map((remote) =>
    remote ? namesOf(remote.value, config) : [],
  )
  const shared = [...own.slice(0, 1), ...upstream.slice(0, 1)]
  return { main: shared.at(-1) ?? null, names: [...new Set([...own, ...upstream])], shared }
}

/** Where the address leads, then the address as written, since teammates may have it so. */
function namesOf(written: string, config: ConfigEntry[]): string[] {
  const rewritten = afterInsteadOf(written, config)
  // The three addresses are mostly the same, and a hook should work each out only once.
  const nameOf = memoize(3, normaliseRemote)
  const resolved = [withRealHost(rewritten), rewritten].map(nameOf).filter(isOnANamedHost)
  return [...resolved, nameOf(written), plainRemote(written)]
}

/** A folder or a bare IP address is how one machine reaches a repository, and not its name. */
function isOnANamedHost(name: string): boolean {
  return !/^(?:local|localhost|[\d.]+)\//.test(name)
}

function afterInsteadOf(url: string, config: ConfigEntry[]): string {
  const [longest] = config
    .filter(({ key, value }) => key === 'url.insteadof' && value && url.startsWith(value))
    .sort((a, b) => b.value.length - a.value.length)
  return longest ? longest.subsection + url.slice(longest.value.length) : url
}

function withRealHost(url: string): string {
  const overSsh = url.includes('://')
    ? /^((?:git\+)?ssh:\/\/(?:[^/]*@)?)([^/:]+)/i
    : /^([^/]*@|)([^/:]{2,})(?=:)/
  return url.replace(
    overSsh,
    (_, start: string, host: string) => start + (sshHostName(host) ?? host),
  )
}
