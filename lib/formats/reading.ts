// What every reader gives: the rows of a file, in our terms but not yet checked.
import type { Step } from '@/lib/domain/confidence/events'
import type { Tally } from '@/lib/domain/confidence/tally'
import type { Content } from '@/lib/domain/content/content'
import type { Audience, End, Revision, RuleFile, Verdict } from '@/lib/domain/learning/learning'
import type { CorrectionType } from '@/lib/domain/refinement/skill'
import type { ExportedTeam } from './exported-team'

export type FormatName =
  | 'lehrgeld'
  | 'csv'
  | 'team-file'
  | 'cortex'
  | 'knowledge-base'
  | 'learning-db'
  | 'patterns-db'
  | 'retro'
  | 'lessons-learned'
  | 'feedback'
  | 'agent-rules'

/** What a spreadsheet's cell can change in a known learning, beside its texts and its confidence. */
export const CELL_FIELDS = [
  'topic',
  'key',
  'category',
  'tags',
  'type',
  'hold',
  'priority',
  'message',
  'appliesTo',
  'taskWords',
  'errorSignature',
  'errorType',
  'fixType',
  'fixAction',
  'commandPatterns',
  'pathPatterns',
  'contentPatterns',
  'toolNames',
  'sessionStart',
  'fires',
  'passes',
] as const
export type CellField = (typeof CELL_FIELDS)[number]

/** One learning as a file tells it. What the file does not say is left out. */
export interface ImportEntry {
  content: Content
  /** Missing means the project that it is imported into; `null` means global. */
  project?: string | null
  id?: string
  slug?: string
  fingerprint?: string
  aliases?: string[]
  points?: number
  startingPoints?: number
  tally?: Partial<Tally>
  verdict?: Verdict
  verdictReason?: string | null
  end?: End | null
  /** Its own system did not deliver it yet. */
  unreviewed?: boolean
  audience?: Audience
  author?: string | null
  /** The author's id on the server that exported it. Only a team's move believes it. */
  authorAccount?: string | null
  source?: string
  detail?: string | null
  ruleFile?: RuleFile
  conflictsWith?: string[]
  createdAt?: string
  updatedAt?: string
  revisionId?: string
  revisions?: Revision[]
  steps?: Step[]
  /** For a spreadsheet's row: the fields that it gives, and the confidence that we exported it with. */
  cells?: { stated: CellField[]; exportedPoints?: number }
}

export interface Row {
  /** Its line in a text file, or else its place in the list, from 1. */
  row: number
  /** Throws a `Refusal` if this row cannot be read; the others are not affected. */
  read(): ImportEntry
}

/** Why a part of a rule file is not taken for a rule. */
export type SkipReason = 'description' | 'command' | 'code' | 'comment'

/** It can be read like any row, if the user wants it after all. */
export interface SkippedRow extends Row {
  reason: SkipReason
  /** Its beginning, redacted. */
  excerpt: string
}

export interface ImportedSession {
  id: string
  project: string | null
  startedAt?: string
  endedAt?: string
  prompts: number
  corrections: number
  filesModified: number
  toolsUsed: number
  errorsMet: number
  errorsResolved: number
  captured: number
  summary: string | null
}

/** A correction of a skill. */
export interface ImportedCorrection {
  row: number
  id: string
  skill: string
  sessionId: string
  kind: CorrectionType
  at: string
}

export interface Reading {
  format: FormatName
  /**
   * How far a row may update a learning that is known already: in `all` of its content, only in the
   * `texts` and triggers that the row has, or in `nothing`, where the format keeps just a rough copy.
   * A rule file is the `source` of its learnings: see `rule-files/follow.ts`.
   */
  updates: 'all' | 'texts' | 'nothing' | 'source'
  rows: Row[]
  /** A rule file's path, and its parts that are no rules. */
  ruleFile?: string
  skipped?: SkippedRow[]
  /** The headings of a spreadsheet's columns that hold something, and mean nothing to us. */
  ignoredColumns?: string[]
  team?: ExportedTeam
  sessions?: ImportedSession[]
  corrections?: ImportedCorrection[]
}

export interface ReadOptions {
  /** The time for what a file leaves undated. */
  now: string
  /** Names the project in a folder whose path is written with hyphens for slashes. */
  projectAt?: (hyphenatedPath: string) => string | null
}

/** Rows that are read one by one, when they are needed. */
export function rowsOf<Item>(items: readonly Item[], read: (item: Item) => ImportEntry): Row[] {
  return items.map((item, index) => ({ row: index + 1, read: () => read(item) }))
}
