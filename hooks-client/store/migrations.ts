import { Refusal } from '@/lib/domain/refusal'
import type { Database } from './db/database'
import { EFFECT_SCHEMA } from './schema/effect'
import { FOLDER_SCOPE_SCHEMA } from './schema/folder-scope'
import { LEARNINGS_SCHEMA } from './schema/learnings'
import { PROJECTS_SCHEMA } from './schema/projects'
import { SESSIONS_SCHEMA } from './schema/sessions'
import { SKILLS_SCHEMA } from './schema/skills'
import { SYNC_SCHEMA } from './schema/sync'

/** Entry n takes a store from format n to n + 1. A released entry never changes. */
const MIGRATIONS: string[][] = [
  [
    LEARNINGS_SCHEMA, //
    SYNC_SCHEMA,
    SESSIONS_SCHEMA,
    SKILLS_SCHEMA,
    EFFECT_SCHEMA,
  ],
  [
    FOLDER_SCOPE_SCHEMA, //
    PROJECTS_SCHEMA,
  ],
]

export function migrate(db: Database, path: string): void {
  const format = (): number =>
    db.get<{ user_version: number }>('PRAGMA user_version')?.user_version ?? 0
  const found = format()
  if (found === MIGRATIONS.length) return
  if (found > MIGRATIONS.length) {
    throw new Refusal('unavailable', {
      en: `${path} was written by a newer Lehrgeld. Update Lehrgeld; the file was left as it is.`,
      de: `${path} stammt von einem neueren Lehrgeld. Aktualisiere Lehrgeld; die Datei blieb unverändert.`,
    })
  }
  db.useWriteAheadLog()
  db.write(() => {
    // Another process may have been quicker.
    for (const sql of MIGRATIONS.slice(format()).flat()) db.exec(sql)
    db.exec(`PRAGMA user_version = ${MIGRATIONS.length}`)
  })
}
