/** A project as seen from one checkout. */
export interface Project {
  /** The normalised remote, or else the folder's name. */
  name: string
  folderName: string
}

export const GLOBAL_SCOPE = ''
/** For a name of which nothing is left. An empty one would be the global scope. */
const UNNAMED = 'unnamed'

/** `host/owner/repo`, the same for the SSH and HTTPS forms, and without any credentials. */
export function normaliseRemote(remote: string): string {
  const url = visibleName(remote).replaceAll('\\', '/')
  const withScheme = /^[a-z][a-z0-9+.-]*:\/\/(?:[^/]*@)?([^/:]*)(?::\d*)?(\/.*)?$/i.exec(url)
  const scpStyle = /^(?:[^/]*@)?([^/:]{2,}):(.*)$/.exec(url)
  const [, host = '', path = ''] = withScheme ?? scpStyle ?? [url, '', url]
  const segments = `${host}/${path}`
    .toLowerCase()
    .replace(/\.git\/*$/, '')
    .split('/')
    .filter((segment) => segment && segment !== '.' && segment !== '..')
  // A remote on disk may lie in a home folder, whose name is personal data.
  if (!host) return ['local', ...withoutHomeFolder(segments)].join('/')
  return unifyHost(segments).join('/') || UNNAMED
}

/** People paste a repository's address, which may hold credentials, where its name is asked for. */
export function cleanProject(given: string | null): string | null {
  if (!given) return given
  return /:\/\/|@.+:/.test(given) ? normaliseRemote(given) : visibleName(given)
}

/** Without what could make two names look alike. Most are spared the slow Unicode classes. */
export function visibleName(name: string): string {
  const isPlain = /^[ -~]*$/.test(name)
  return (isPlain ? name : name.replace(/[\p{Cc}\p{Cf}]/gu, '')).trim() || UNNAMED
}

function withoutHomeFolder(segments: string[]): string[] {
  const home = segments.slice(0, 2).findIndex((name) => name === 'home' || name === 'users')
  return home < 0 ? segments : segments.slice(home + 2)
}

/** Some forges give their SSH side another host name or path. */
function unifyHost([host = '', ...path]: string[]): string[] {
  if (host === 'ssh.dev.azure.com') return ['dev.azure.com', ...path.slice(1)]
  if (host === 'dev.azure.com') return [host, ...path.filter((segment) => segment !== '_git')]
  return [host.replace(/^(?:www|ssh|altssh)\.(?=.+\.)/, ''), ...path]
}

/** The last part of a project's name: "webshop". */
export function shortName(project: string): string {
  return project.slice(project.lastIndexOf('/') + 1)
}

export function bareScope(name: string): string {
  return `~${name.toLowerCase()}`
}

/** The project's name that a scope stands for, in whatever case; `null` for the global one. */
export function projectOfScope(scope: string): string | null {
  return scope.replace(/^~/, '') || null
}

/** The scopes whose learnings reach this project. */
export function scopesOf({ name, folderName }: Project): string[] {
  return [...new Set([name, bareScope(shortName(name)), bareScope(folderName), GLOBAL_SCOPE])]
}

export function projectNamed(name: string): Project {
  return { name, folderName: shortName(name) }
}
