// How a laptop installs the client that its server hands out.

/** The version is in the name, so that no cache hands out an old client. */
export const clientPackagePath = (version: string): string => `/api/client/lehrgeld-${version}.tgz`

/** npm 12 installs from an address only with this flag. Older versions accept it. */
export const ALLOW_ADDRESS = '--allow-remote=root'

export const VERSION_FORM = /^\d{1,9}\.\d{1,9}\.\d{1,9}(-[\w.-]{1,20})?$/

/** A pre-release such as 1.0.0-rc.1 comes before its release. */
export function isNewer(version: string, than: string): boolean {
  const sortable = (text: string) => (text.includes('-') ? text.replace('-', '.0.') : `${text}.1`)
  return sortable(version).localeCompare(sortable(than), 'en', { numeric: true }) > 0
}
