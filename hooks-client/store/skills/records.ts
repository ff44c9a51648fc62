// The skills' rows in the store.
import type { Database } from '@/hooks-client/store/db/database'
import { field } from '@/hooks-client/store/db/json'
import { SYNCING_SCOPES } from '@/hooks-client/store/sync/links'
import { newSkill, withoutLearning, type Skill } from '@/lib/domain/refinement/skill'
import type { RowOf } from '@/lib/protocol/rows'

export interface SkillKey {
  project: string
  name: string
}

/** What the server has been told about a skill, and what it has said. */
interface Sharing {
  sentUses: number
  /** Of corrections and learnings. */
  sentIds: string[]
  teamText: string | null
  /** The file's text when it was last sent or found to be the team's, and the evidence then. */
  lastText: string | null
  lastEvidence: string | null
  /** The checkout's limits at that time, as JSON. */
  lastLimits: string | null
  claim: RowOf<'skill'>['claim']
  teamEffect?: RowOf<'skill'>['effect']
  /** The last step reported about an approved change, so that none is repeated. */
  lastStep: string | null
}

const NOTHING_SHARED: Sharing = {
  sentUses: 0,
  sentIds: [],
  teamText: null,
  lastText: null,
  lastEvidence: null,
  lastLimits: null,
  claim: null,
  lastStep: null,
}

export function loadSkill(db: Database, key: SkillKey): Skill {
  return { ...newSkill(key.name), ...read<Skill>(db, 'data', key) }
}

export function saveSkill(db: Database, project: string, skill: Skill): void {
  db.run(
    `INSERT INTO skills (project, name, data) VALUES (?1, ?2, ?3)
     ON CONFLICT (project, name) DO UPDATE SET data = ?3 WHERE data <> ?3`,
    project,
    skill.name,
    JSON.stringify(skill),
  )
}

export function loadSharing(db: Database, key: SkillKey): Sharing {
  return { ...NOTHING_SHARED, ...read<Sharing>(db, 'sharing', key) }
}

export function updateSharing(db: Database, key: SkillKey, changes: Partial<Sharing>): void {
  db.run(
    'UPDATE skills SET sharing = ?1 WHERE project = ?2 AND name = ?3 AND sharing <> ?1',
    JSON.stringify({ ...loadSharing(db, key), ...changes }),
    key.project,
    key.name,
  )
}

export function recordedNames(db: Database, project: string): string[] {
  const sql = 'SELECT name FROM skills WHERE project = ?'
  return db.all<{ name: string }>(sql, project).map(({ name }) => name)
}

export function forgetInSkills(db: Database, learningId: string): void {
  for (const key of db.all<SkillKey>('SELECT project, name FROM skills WHERE json_valid(data)'))
    saveSkill(db, key.project, withoutLearning(loadSkill(db, key), learningId))
}

function read<Value>(db: Database, column: string, key: SkillKey): Partial<Value> {
  const sql = `SELECT ${column} AS json FROM skills WHERE project = ? AND name = ?`
  const json = db.get<{ json: string }>(sql, key.project, key.name)?.json
  return JSON.parse(json ?? '{}') as Partial<Value>
}

/** The linked projects' skills that have corrections, or an approved change to write. */
export function skillsToSync(db: Database): SkillKey[] {
  return db.all<SkillKey>(`SELECT project, name FROM skills WHERE project <> '' AND project IN ${SYNCING_SCOPES}
     AND (${field('corrections')} <> '[]' OR ${field('approved.id')} IS NOT NULL)`)
}
