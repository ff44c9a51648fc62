// From uploaded files to rows that are safe to keep.
import type { Clock } from '@/lib/domain/ids'
import { isActive } from '@/lib/domain/learning/learning'
import { isRefusal, Refusal } from '@/lib/domain/refusal'
import type { ExportedTeam } from '@/lib/formats/exported-team'
import { readFromDisk, type FileOnDisk } from '@/lib/formats/import/from-disk'
import { normalizeImportRow } from '@/lib/formats/import/row'
import { refuseTooMany } from '@/lib/formats/input/refusals'
import type { Reading, ReadOptions, Row, SkippedRow } from '@/lib/formats/reading'
import { pairWithKnown, type KnownRule } from '@/lib/formats/rule-files/pair'
import type { ActingPerson } from '@/lib/server/access/actor'
import { clockOf } from '@/lib/server/db/context'
import { sanitizeLearning } from '@/lib/server/learnings/sanitize'
import type { Incoming } from './judge'
import { arrivingTeam, asMoved, type PersonIds } from './move'
import type { UploadedFile } from './receive'
import { coverageOf } from './rule-files'
import { TeamProjects } from './team-projects'
import { ROWS_PER_TURN } from './turns'
import type { ImportView, ShownRow } from './views'

/** Plain data, so that it can go to another thread. */
export interface Upload {
  files: UploadedFile[]
  person: ActingPerson
  /** For the rows that name none; `null` makes them global. */
  project: string | null
  teamProjects: string[]
  /** That project's learnings from rule files. */
  knownRules: KnownRule[]
  /** The people here, if the upload can be a team's move. */
  people: ExportedTeam['people'] | null
  now: Date
}

export interface Contents extends Pick<ImportView, 'files' | 'leftOut'> {
  total: number
  /** Set for a team's move. */
  team?: ExportedTeam
}

/** A row that cannot be read has no `incoming`, and shows the cause. */
export interface ReadRow {
  shown: ShownRow
  incoming?: Incoming
  /** Set where the file alone decides it. */
  outcome?: 'removed' | 'skipped'
}

interface Source extends Reading {
  name: string
}

interface Importer extends Pick<Upload, 'person' | 'project'> {
  teamProjects: TeamProjects
  clock: Clock
  /** Set for a team's move. */
  personIds?: PersonIds
}

export function readUpload({ files, now, teamProjects, knownRules, people, ...by }: Upload) {
  const clock = clockOf({ now: () => now })
  const importer: Importer = { ...by, teamProjects: new TeamProjects(teamProjects), clock }
  const coverage = coverageOf(
    files.map(({ path }) => path),
    knownRules,
  )
  const { sources, gone } = pairWithKnown(readSources(files, importer), knownRules, coverage)
  const isMove = people && sources.every(({ format }) => format === 'lehrgeld')
  const move = isMove
    ? arrivingTeam(
        sources.flatMap(({ team }) => team ?? []),
        people,
      )
    : undefined
  importer.personIds = move?.ids

  const reader = (source: Source, row: Row | SkippedRow) => (): ReadRow => {
    const skipped = 'reason' in row ? { reason: row.reason, excerpt: row.excerpt } : undefined
    const place = { row: row.row, ...(sources.length > 1 && { file: source.name }) }
    try {
      const incoming = readRow(row, source, importer)
      return { shown: { ...place, skipped }, incoming, outcome: skipped && 'skipped' }
    } catch (error) {
      if (!isRefusal(error)) throw error
      return { shown: { ...place, cause: error.sentence } }
    }
  }
  const rows = [
    ...sources.flatMap((source) => source.rows.map((row) => reader(source, row))),
    ...gone.map((learning) => (): ReadRow => ({
      shown: { row: learning.ruleFile?.line ?? 1, file: learning.ruleFile?.file },
      incoming: { learning, revisions: [], steps: [], updates: 'source' },
      outcome: 'removed',
    })),
    ...sources.flatMap((source) => (source.skipped ?? []).map((row) => reader(source, row))),
  ]
  if (rows.length === 0) throw noLearnings()
  const contents: Contents = {
    files: sources.map(({ name, format, ignoredColumns }) => ({ name, format, ignoredColumns })),
    leftOut: sources.flatMap((it) => [...(it.sessions ?? []), ...(it.corrections ?? [])]).length,
    total: rows.length,
    team: move?.team,
  }
  const rowsAfter = (position: number): ReadRow[] =>
    rows.slice(position, position + ROWS_PER_TURN).map((read) => read())
  return { contents, rowsAfter }
}

/** Refuses all the files if one is wrong. A database may come with its `-wal` file. */
function readSources(files: UploadedFile[], { teamProjects, clock }: Importer): Source[] {
  const options: ReadOptions = {
    now: clock.now().toISOString(),
    projectAt: (path) => teamProjects.at(path),
  }
  const byName = new Map(files.map(({ name, location }) => [name, location]))
  const sources = files
    .filter(({ name }) => !/-(wal|shm)$/.test(name) || !byName.has(name.slice(0, -'-wal'.length)))
    .map((file) => readSource({ ...file, walLocation: byName.get(`${file.name}-wal`) }, options))
  const foreign = sources.filter(({ format }) => format !== 'lehrgeld')
  refuseTooMany(foreign.reduce((sum, { rows }) => sum + rows.length, 0))
  return sources
}

function noLearnings(): Refusal {
  return new Refusal('invalid', {
    de: 'Darin stehen keine Learnings. Sitzungen und Korrekturen an Skills übernimmt „lehrgeld import DATEI“ auf deinem Laptop.',
    en: 'There are no learnings in it. For sessions and corrections of skills, run "lehrgeld import FILE" on your laptop.',
  })
}

function readSource(file: FileOnDisk, options: ReadOptions): Source {
  try {
    return { ...readFromDisk(file, options), name: file.path ?? file.name }
  } catch (error) {
    if (!isRefusal(error)) throw error
    const { de, en } = error.sentence
    throw new Refusal(error.kind, { de: `${file.name}: ${de}`, en: `${file.name}: ${en}` })
  }
}

function readRow(row: Row, { format, updates, team }: Reading, importer: Importer): Incoming {
  const { person, teamProjects, clock, personIds } = importer
  const parsed = row.read()
  // Retro notes cannot name a project, so they are global only if none was chosen.
  const namesNone = parsed.project === undefined || format === 'retro'
  const named = namesNone ? importer.project : (parsed.project ?? null)
  const project = named && teamProjects.named(named)
  const { learning, isExported, cells, ...history } = normalizeImportRow(
    { ...parsed, project },
    format,
    null,
    clock,
  )
  // Confirming the import is the author's yes. It is no vote, so the confidence stays as it was.
  const isOpen = isActive(learning) && learning.verdict === 'pending' && !(personIds && team)
  const offered = isOpen ? { ...learning, verdict: 'approved' as const } : learning
  const clean = sanitizeLearning(offered, history, person, clock.now().toISOString())
  return {
    ...(personIds ? asMoved(clean, { learning, ...history }, parsed, personIds) : clean),
    updates,
    isExported,
    cells,
  }
}
