import { existsSync, realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, relative, resolve } from 'node:path'

/** The folder that holds all of the client's state. */
export function lehrgeldHome(): string {
  return resolve(process.env.LEHRGELD_HOME || join(homedir(), '.lehrgeld'))
}

export function homeFile(...names: string[]): string {
  return join(lehrgeldHome(), ...names)
}

/** The user's own folder, which is no project: also through a link, or as `c:` for `C:`. */
export function isHomeFolder(folder: string): boolean {
  const real = (path: string): string => (existsSync(path) ? realpathSync(path) : path)
  return relative(real(homedir()), real(folder)) === ''
}
