import { existsSync, renameSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { Refusal } from '@/lib/domain/refusal'
import { removeOnceReleased } from '@/lib/formats/sqlite-files'
import { connect, createPrivately } from './connection'
import { copyDatabase } from './copy'
import { type DatabaseLocation, locationOfFile } from './location'

export const SIDE_FILES = ['-wal', '-shm']

/** One consistent SQLite file, taken while others write. A folder gets a dated file inside it. */
export async function writeBackup(location: DatabaseLocation, wanted: string): Promise<string> {
  const isFolder =
    /[/\\]$/.test(wanted) || statSync(wanted, { throwIfNoEntry: false })?.isDirectory()
  const path = isFolder ? resolve(wanted, datedName('lehrgeld')) : resolve(wanted)
  if (existsSync(path)) {
    throw new Refusal('duplicate', {
      de: `${path} gibt es schon. Wähle einen anderen Namen, oder nenne einen Ordner.`,
      en: `${path} already exists. Choose another name, or name a folder.`,
    })
  }
  // Under another name until it is complete, so that a full disk leaves no half a backup.
  const unfinished = `${path}.${process.pid}.part`
  const copied = `${unfinished}.copy`
  try {
    if (location.file === null) {
      // A libSQL server does not allow VACUUM INTO, which would write to its own disk anyway.
      const copy = locationOfFile(copied, location.backupFolder)
      await copyDatabase(location, copy)
      await vacuumInto(copy, unfinished)
    } else {
      await vacuumInto(location, unfinished)
    }
    renameSync(unfinished, path)
    return path
  } finally {
    for (const file of [unfinished, copied, ...SIDE_FILES.map((end) => copied + end)]) {
      await removeOnceReleased(file)
    }
  }
}

/** The backup that Lehrgeld takes by itself, before it migrates or restores. */
export function writeSafetyBackup(location: DatabaseLocation, reason: string): Promise<string> {
  return writeBackup(location, join(location.backupFolder, datedName(reason)))
}

export function datedName(prefix: string, time = new Date()): string {
  return `${prefix}-${time.toISOString().replace(/[:.]/g, '-')}.db`
}

async function vacuumInto(location: DatabaseLocation, file: string): Promise<void> {
  createPrivately(file)
  const client = connect(location)
  await client.execute({ sql: 'VACUUM INTO ?', args: [file] }).finally(() => client.close())
}
