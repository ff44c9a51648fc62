// Turns a row into a learning, and decides whether it is new, known or changed. The laptop and the
// server both use this.
import { newTally } from '@/lib/domain/confidence/tally'
import { hasTriggers, LANGUAGES, TEXT_FIELDS, type Content } from '@/lib/domain/content/content'
import { sameContent } from '@/lib/domain/content/identity'
import type { Clock } from '@/lib/domain/ids'
import type { Change, LearningWithHistory } from '@/lib/domain/learning/changes'
import { cleanContent, cleanEnd } from '@/lib/domain/learning/clean'
import { createLearning, firstRevision } from '@/lib/domain/learning/create'
import { BY_IMPORT, revise } from '@/lib/domain/learning/decisions'
import {
  fingerprintsOf,
  isActive,
  successorOf,
  type Learning,
  type Revision,
} from '@/lib/domain/learning/learning'
import { learningSchema } from '@/lib/domain/learning/schema'
import { areForOtherFolders, shareAProject } from '@/lib/domain/learning/scope'
import { refuseProblems, safetyProblems } from '@/lib/domain/learning/validation'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import { redact } from '@/lib/domain/redaction/redact'
import type { FormatName, ImportEntry, Reading } from '@/lib/formats/reading'
import { followRule } from '@/lib/formats/rule-files/follow'
import { cellsOf, confidenceEdit, withCells, type Cells } from './cells'

export interface ImportRow extends LearningWithHistory {
  /** Lehrgeld wrote the row, so it is a learning of its own beside the file's other rows. */
  isExported?: boolean
  cells?: Cells
}

/** A whole, redacted learning. Refuses what is unsafe or past a limit; the style rules do not apply. */
export function normalizeImportRow(
  parsed: ImportEntry,
  format: FormatName,
  project: string | null,
  clock: Clock,
): ImportRow {
  const source = parsed.source ?? `import:${format}`
  const fresh = createLearning(
    { ...parsed, project: parsed.project === undefined ? project : parsed.project, source },
    clock,
  )
  const createdAt = parsed.createdAt ?? fresh.createdAt
  const fingerprint = parsed.fingerprint ?? fresh.fingerprint
  const counts = Object.entries(parsed.tally ?? {}).filter(([, value]) => value !== undefined)
  const { end = null, verdictReason, author } = parsed
  const learning = parseOrRefuse(learningSchema, {
    ...fresh,
    id: parsed.id ?? fresh.id,
    revisionId: parsed.revisionId ?? fresh.revisionId,
    fingerprint,
    aliases: [...new Set([...(parsed.aliases ?? []), fresh.fingerprint])].filter(
      (alias) => alias !== fingerprint,
    ),
    verdict: parsed.verdict ?? 'pending',
    verdictReason: verdictReason ? redact(verdictReason) : null,
    end: end && cleanEnd(end),
    audience: parsed.audience ?? 'author',
    tally: {
      ...newTally(fresh.tally.points, createdAt),
      // Only Cortex's database and our lossless export tell how long a learning has been idle.
      lastDecay: format === 'cortex' ? null : fresh.createdAt,
      ...Object.fromEntries(counts),
    },
    origin: {
      ...fresh.origin,
      author: author ? redact(author) : null,
      points: parsed.startingPoints ?? fresh.origin.points,
    },
    conflictsWith: parsed.conflictsWith ?? [],
    createdAt,
    updatedAt: parsed.updatedAt ?? createdAt,
  })
  refuseProblems(safetyProblems(learning.content))
  return {
    learning,
    revisions: revisionsOf(learning, parsed.revisions ?? []),
    steps: parsed.steps ?? [],
    isExported: parsed.id !== undefined && (format === 'lehrgeld' || format === 'csv'),
    cells: cellsOf(parsed),
  }
}

/** The present revision holds the learning's content, even if someone edited only that in the file. */
function revisionsOf(learning: Learning, given: Revision[]): Revision[] {
  const revisions = given.map((revision) => ({
    ...revision,
    author: revision.author && redact(revision.author),
    content:
      revision.id === learning.revisionId ? learning.content : cleanContent(revision.content),
  }))
  for (const { content } of revisions) refuseProblems(safetyProblems(content))
  return revisions.some(({ id }) => id === learning.revisionId)
    ? revisions
    : [...revisions, firstRevision(learning)]
}

/**
 * Among those with its id or one of its fingerprints, the learning that this row is. `isFromFile`
 * tells those that earlier rows of the same import brought.
 */
export function sameLearning(
  { learning: incoming, isExported }: ImportRow,
  candidates: Learning[],
  isFromFile: (id: string) => boolean,
): Learning | undefined {
  // A promoted or merged rule shares its fingerprints with the copies that it replaced.
  const isAnother = (other: Learning): boolean =>
    isFromFile(other.id) ||
    successorOf(other) === incoming.id ||
    successorOf(incoming) === other.id ||
    (incoming.project === null && other.project !== null)
  const signature = incoming.content.errorSignature
  const near = candidates.filter(
    (other) =>
      shareAProject(incoming, other) &&
      !areForOtherFolders(incoming, other) &&
      !(isExported && isAnother(other)) &&
      [null, signature ?? other.content.errorSignature].includes(other.content.errorSignature),
  )
  return candidates.find(({ id }) => id === incoming.id) ?? near.find(isActive) ?? near[0]
}

export type ImportDecision =
  | { outcome: 'known'; changes: Change[] }
  /**
   * `keptRevision`: the learning was edited here too, so the file's text is only added to its
   * revisions.
   */
  | { outcome: 'changed'; changes: Change[]; keptRevision?: Revision }

/**
 * What a row does to the known learning that it matches. An earlier text of that learning is never
 * restored.
 */
export function decideImport(
  incoming: ImportRow,
  known: Learning,
  past: Revision[],
  updates: Reading['updates'],
  clock: Clock,
): ImportDecision {
  if (updates === 'source') {
    const changes = followRule(incoming.learning, { learning: known, past }, clock)
    const isChanged = changes.some(({ kind }) => kind === 'revise' || kind === 'restore')
    return { outcome: isChanged ? 'changed' : 'known', changes }
  }
  const unseen = fingerprintsOf(incoming.learning).filter(
    (each) => !fingerprintsOf(known).includes(each),
  )
  const aliased: Change[] = unseen.length ? [{ kind: 'alias', fingerprints: unseen }] : []
  if (updates === 'nothing' || !isActive(known)) return { outcome: 'known', changes: aliased }
  const { cells, learning: given } = incoming
  const laidOver = (content: Content): Content => {
    if (updates === 'all') return given.content
    const worded = withTexts(content, given.content)
    return cells ? withCells(worded, given.content, cells) : withTriggers(worded, given.content)
  }
  const saysNothingNew = (content: Content): boolean => sameContent(laidOver(content), content)
  // A row that was exported from the present text is not stale, even if it goes back to an old value.
  const isCurrent = cells && given.revisionId === known.revisionId
  const seen = isCurrent ? past.filter(({ parentId }) => parentId === known.revisionId) : past
  const [change] = [known, ...seen].some(({ content }) => saysNothingNew(content))
    ? []
    : revise(known, laidOver(known.content), BY_IMPORT, clock)
  const adjustment = confidenceEdit(incoming, known, clock)
  const others = adjustment ? [...aliased, adjustment] : aliased
  if (change?.kind !== 'revise')
    return { outcome: adjustment ? 'changed' : 'known', changes: others }
  refuseProblems(safetyProblems(change.revision.content))
  const present = past.find(({ id }) => id === known.revisionId)
  const editedHere =
    present?.parentId &&
    present.author !== BY_IMPORT &&
    !incoming.revisions.some(({ id }) => id === present.id)
  return editedHere
    ? { outcome: 'changed', changes: others, keptRevision: change.revision }
    : { outcome: 'changed', changes: [...others, change] }
}

/** A format that cannot hold a field, or a row that leaves it empty, takes nothing away. */
function withTexts(content: Content, given: Content): Content {
  // If the same words arrive under the other language, the language was guessed differently. It is
  // no translation.
  const text = { ...content.text }
  for (const language of LANGUAGES) {
    const side = given.text[language]
    const isSameSide =
      language !== content.language &&
      side?.rule === content.text[content.language]?.rule &&
      Object.keys(given.text).length === 1
    if (!side || isSameSide) continue
    const filled = TEXT_FIELDS.filter((field) => side[field]).map((field) => [field, side[field]])
    text[language] = { ...side, ...text[language], ...Object.fromEntries(filled) }
  }
  return { ...content, text }
}

function withTriggers(content: Content, given: Content): Content {
  const { triggers, type, hold, priority } = given
  const acts = hasTriggers(given) && {
    triggers,
    type,
    hold,
    priority,
    message: given.message ?? content.message,
  }
  return { ...content, ...acts, ...(given.appliesTo && { appliesTo: given.appliesTo }) }
}
