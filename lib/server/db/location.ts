import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { Refusal } from '@/lib/domain/refusal'

export interface DatabaseLocation {
  url: string
  authToken?: string
  /** The file's path, or null for a libSQL server. */
  file: string | null
  /** Where scheduled backups go, and those before a migration or a restore. */
  backupFolder: string
}

const SERVER_URL = /^(libsql|https?|wss?):\/\/./i

export function locationInFolder(folder: string): DatabaseLocation {
  return locationOfFile(resolve(folder, 'lehrgeld.db'), resolve(folder, 'backups'))
}

export function locationOfFile(file: string, backupFolder: string): DatabaseLocation {
  return { url: pathToFileURL(file).href, file, backupFolder }
}

/** Opening it would create it. */
export function isMissing({ file }: DatabaseLocation): boolean {
  return file !== null && !existsSync(file)
}

export function locationFromEnvironment(env: Record<string, string | undefined>): DatabaseLocation {
  const embedded = locationInFolder(env.LEHRGELD_DATA || join(homedir(), '.lehrgeld', 'server'))
  const url = env.DATABASE_URL
  if (!url) return embedded
  if (/^file:./i.test(url)) return locationOfFile(pathOfFileUrl(url), embedded.backupFolder)
  if (SERVER_URL.test(url)) {
    return { ...embedded, url, authToken: env.DATABASE_AUTH_TOKEN || undefined, file: null }
  }
  throw new Refusal('invalid', {
    de: 'DATABASE_URL nennt keine libSQL-Datenbank. Die Adresse muss mit libsql://, https://, http:// oder file: beginnen; ohne DATABASE_URL nutzt Lehrgeld eine eigene Datei.',
    en: 'DATABASE_URL does not name a libSQL database. It must begin with libsql://, https://, http:// or file:; unset it and Lehrgeld uses a file of its own.',
  })
}

/** "file:data/team.db" is relative for libSQL, though not for a URL parser. */
function pathOfFileUrl(url: string): string {
  const path = url.slice('file:'.length)
  return path.startsWith('//') ? fileURLToPath(url) : resolve(decodeURI(path))
}
