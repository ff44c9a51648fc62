// Our own export: each learning as `show --json` has it, plus what it takes to lose nothing.
import * as z from 'zod'
import { ID_PATTERN } from '@/lib/domain/ids'
import type { LearningWithHistory } from '@/lib/domain/learning/changes'
import { firstRevision } from '@/lib/domain/learning/create'
import { parseLearningInput } from '@/lib/domain/learning/input'
import { toLearningJson } from '@/lib/domain/learning/json'
import { AUDIENCES, STATUSES, VERDICTS } from '@/lib/domain/learning/learning'
import {
  idSchema,
  learningSchema,
  revisionSchema,
  stepSchema,
  tallySchema,
} from '@/lib/domain/learning/schema'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import { teamSchema, type ExportedTeam } from '@/lib/formats/exported-team'
import { Fields, isRecord } from '@/lib/formats/input/fields'
import { newerVersion } from '@/lib/formats/input/refusals'
import { rowsOf, type ImportEntry, type Reading, type ReadOptions } from '@/lib/formats/reading'
import { EXPORT_BEGINNING } from './beginning'

const VERSION = 1

const pastSchema = z
  .object({
    effect: tallySchema.shape.effect,
    revisions: z.array(revisionSchema),
    timeline: z.array(stepSchema),
    state: z
      .object({
        revisionId: idSchema,
        verdict: z.enum(VERDICTS),
        verdictReason: learningSchema.shape.verdictReason,
        endedAt: tallySchema.shape.lastDecay,
        startingPoints: tallySchema.shape.points,
        authorId: learningSchema.shape.origin.shape.authorId,
        tally: tallySchema.partial(),
      })
      .partial(),
  })
  .partial()

/** One learning a line, so that a large export is written piece by piece and diffs stay small. */
export function* ownJson(
  learnings: Iterable<LearningWithHistory>,
  team?: ExportedTeam,
): Generator<string> {
  yield `${EXPORT_BEGINNING}"version":${VERSION},${team ? `"team":${JSON.stringify(team)},` : ''}"learnings":[`
  let separator = '\n'
  for (const each of learnings) {
    yield separator + JSON.stringify(toEntry(each, team))
    separator = ',\n'
  }
  yield '\n]}\n'
}

function toEntry({ learning, revisions, steps }: LearningWithHistory, team?: ExportedTeam): object {
  const { revisionId, verdict, verdictReason, end, origin } = learning
  const { tokens, lastDecay, recurred, ignored, verdicts, baseline } = learning.tally
  const tally = { tokens, lastDecay, recurred, ignored, verdicts, baseline }
  const neverEdited = JSON.stringify(revisions) === JSON.stringify([firstRevision(learning)])
  return {
    ...toLearningJson(learning),
    state: {
      revisionId,
      verdict,
      verdictReason,
      endedAt: end?.at,
      startingPoints: origin.points,
      authorId: team && origin.authorId,
      tally,
    },
    revisions: neverEdited ? [] : revisions,
    timeline: steps,
  }
}

/** Also reads a bare list of learnings, or a single one, in any form that `add` takes. */
export function readOwnJson(json: unknown, options: ReadOptions): Reading | null {
  const isLearning = (value: unknown): boolean =>
    isRecord(value) && (isRecord(value.text) || 'summary' in value)
  const named = isRecord(json) && String(json.format).toLowerCase() === 'lehrgeld'
  if (named && Number(json.version ?? VERSION) !== VERSION) throw newerVersion(json.version)
  const list = isRecord(json) ? (json.learnings ?? [json]) : json
  if (!Array.isArray(list) || !(list.some(isLearning) || (named && list === json.learnings)))
    return null
  return {
    format: 'lehrgeld',
    updates: 'all',
    team: named ? parseOrRefuse(teamSchema.optional(), json.team) : undefined,
    rows: rowsOf(list, (entry) => fromEntry(entry, options)),
  }
}

export function fromEntry(entry: unknown, options: ReadOptions): ImportEntry {
  const flat = entryFields(new Fields(entry), options)
  const { effect, revisions, timeline: steps, state = {} } = parseOrRefuse(pastSchema, entry)
  return {
    ...flat,
    ...parseLearningInput(entry),
    verdict: flat.end ? state.verdict : flat.verdict,
    verdictReason: flat.verdictReason ?? state.verdictReason,
    end: flat.end && { ...flat.end, at: state.endedAt ?? flat.end.at },
    tally: { ...state.tally, ...flat.tally, effect },
    startingPoints: state.startingPoints,
    revisionId: state.revisionId,
    authorAccount: state.authorId,
    revisions,
    steps,
  }
}

/** The fields beside the content, which our JSON and our CSV name alike. */
export function entryFields(fields: Fields, { now }: ReadOptions): Omit<ImportEntry, 'content'> {
  const status = fields.choice(STATUSES, 'status')
  const idIn = (name: string): string | undefined =>
    [fields.text(name)].find((id) => ID_PATTERN.test(id ?? ''))
  const [reason, supersededBy] = [fields.text('reason'), idIn('supersededBy')]
  const ends = {
    archived: {
      status: 'archived',
      at: now,
      reason: reason ?? '',
      ...(supersededBy && { supersededBy }),
    },
    graduated: { status: 'graduated', at: now, target: fields.text('graduatedTo') ?? 'unknown' },
  } as const
  const ended = status === 'archived' || status === 'graduated'
  return {
    id: idIn('id'),
    fingerprint: fields.text('fingerprint'),
    aliases: fields.list('aliases'),
    verdict: ended ? undefined : status,
    verdictReason: status === 'rejected' ? reason : undefined,
    end: ended ? ends[status] : null,
    audience: fields.choice(AUDIENCES, 'audience'),
    author: fields.text('author'),
    source: fields.text('source'),
    detail: fields.text('sourceDetail'),
    conflictsWith: fields.list('conflictsWith'),
    createdAt: fields.time('createdAt'),
    updatedAt: fields.time('updatedAt'),
    tally: {
      observations: fields.count('observations'),
      applied: fields.count('timesApplied'),
      helped: fields.count('timesHelped'),
      failed: fields.count('timesFailed'),
      firstSeen: fields.time('firstSeen'),
      lastSeen: fields.time('lastSeen'),
      lastApplied: fields.time('lastApplied'),
    },
  }
}
