// A git remote's address as a project's name.
import { visibleName } from './text'

/** `host/owner/repo`, the same for every form of one repository's address. */
export function normaliseRemote(remote: string): string {
  // Azure's first SSH form has the organisation as its user.
  const url = remote.replace(
    /\/\/([^/@]+)@vs-ssh\.(?=visualstudio\.com(?::\d+)?\/(?!v3\/))/i,
    '//$1.',
  )
  return unifyName(plainRemote(url))
}

/** The name without credentials, scheme or port. Release 0.1.0 stored projects under it. */
export function plainRemote(remote: string): string {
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
  return visibleName(withoutSshHost(segments).join('/'))
}

const OTHER_FORMS: [form: RegExp, usual: string][] = [
  // An SSH alias by the usual habit, such as github.com-work. "xn--" begins a real top-level domain.
  [/^([^/]+\.(?!xn--)[a-z]{2,})[-_][^./]+\//, '$1/'],
  // Bitbucket Server over HTTPS, possibly below a context path.
  [/^(?!local\/|gitlab\.)([^/]+)(?:\/[^/]+)?\/scm(\/[^/]+\/[^/]+)$/, '$1$2'],
  // Azure DevOps under its older hosts.
  [/^(?:vs-ssh\.visualstudio|dev\.azure)\.com\/v3\//, 'dev.azure.com/'],
  [/^([^./]+)\.visualstudio\.com\/(?:defaultcollection\/)?/, 'dev.azure.com/$1/'],
  [/^(dev\.azure\.com\/.*)\/_(?:git|ssh)\//, '$1/'],
  // Azure leaves out the project if the repository has the same name.
  [/^(dev\.azure\.com\/[^/]+)(\/[^/]+)$/, '$1$2$2'],
]

/** The usual form of a name from `plainRemote`. */
export function unifyName(name: string): string {
  return OTHER_FORMS.reduce((unified, [form, usual]) => unified.replace(form, usual), name)
}

function withoutHomeFolder(segments: string[]): string[] {
  const home = segments.slice(0, 2).findIndex((name) => name === 'home' || name === 'users')
  return home < 0 ? segments : segments.slice(home + 2)
}

/** Some forges give their SSH side another host name or path. */
function withoutSshHost([host = '', ...path]: string[]): string[] {
  if (host === 'ssh.dev.azure.com') return ['dev.azure.com', ...path.slice(1)]
  if (host === 'dev.azure.com') return [host, ...path.filter((segment) => segment !== '_git')]
  return [host.replace(/^(?:www|ssh|altssh)\.(?=.+\.)/, ''), ...path]
}
