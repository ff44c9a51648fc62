// What the operations on files give. Pages and client components may import this file.
import type { Language } from '@/lib/domain/content/content'
import type { Status } from '@/lib/domain/learning/learning'
import type { Sentence } from '@/lib/domain/refusal'
import type { PublishPolicy } from '@/lib/domain/team/publishing'
import type { Edit } from '@/lib/formats/import/edits'
import type { FormatName, SkipReason } from '@/lib/formats/reading'

export const ROW_OUTCOMES = ['new', 'changed', 'known', 'refused', 'removed', 'skipped'] as const
export type RowOutcome = (typeof ROW_OUTCOMES)[number]
export type OutcomeCounts = Record<RowOutcome, number>

export type ImportStage = 'reading' | 'ready' | 'storing' | 'comparing' | 'done' | 'discarded'

interface ImportedFile {
  name: string
  format: FormatName
  ignoredColumns?: string[]
}

/** What a row says, as far as a list needs it. */
export interface RowSummary {
  rule: Partial<Record<Language, string>>
  project: string | null
  fingerprint: string
  status: Status
  /** It will reach the team's agents without a review. */
  atOnce: boolean
  /** The learning that it already is, if this person may open it. */
  knownId: string | null
  edits?: Edit[]
}

export interface ShownRow {
  /** Only where there are several files. */
  file?: string
  row: number
  summary?: RowSummary
  cause?: Sentence
  /** A part of a rule file that was not taken for a rule. */
  skipped?: { reason: SkipReason; excerpt: string }
}

export interface ImportView {
  id: string
  stage: ImportStage
  files: ImportedFile[]
  leftOut: number
  /** An admin brings a team to an empty server, so authors and what was published stay. */
  isMove: boolean
  progress: { done: number; total: number }
  counts: OutcomeCounts
  policy: PublishPolicy
  /** One page of them, while the import waits for its confirmation. */
  rows: (ShownRow & { position: number; outcome: RowOutcome })[]
  hasMore: boolean
}
