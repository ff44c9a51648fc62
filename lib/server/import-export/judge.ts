// What a file's learnings are to the team. The preview and the import itself both ask here.
import type { Change } from '@/lib/domain/learning/changes'
import { fingerprintsOf, type Learning, type Revision } from '@/lib/domain/learning/learning'
import { purgedRefusal } from '@/lib/domain/learning/purged'
import { isRefusal, type Sentence } from '@/lib/domain/refusal'
import { editsOf, type Edit } from '@/lib/formats/import/edits'
import { decideImport, sameLearning, type ImportRow } from '@/lib/formats/import/row'
import type { Reading } from '@/lib/formats/reading'
import type { Actor } from '@/lib/server/access/actor'
import { maySeeProject, restrictedRefusal, reviewsIn } from '@/lib/server/access/projects'
import { clockOf, type Context } from '@/lib/server/db/context'
import { proposalsAbout } from '@/lib/server/proposals/store'
import { historiesOf } from '@/lib/server/storage/history'
import { currentNames } from '@/lib/server/storage/project-names'
import { loadStored, purgedAmong, withFingerprint } from '@/lib/server/storage/read'
import { isAuthor, isShared, maySee, type Stored } from '@/lib/server/storage/readers'
import { stagedAsNew } from './records'

/** A clean learning that is the importer's own and unpublished, whatever the file claimed, unless the team moves. */
export interface Incoming extends ImportRow {
  updates: Reading['updates']
}

export type Judged = { incoming: Incoming } & (
  | { outcome: 'new' }
  | { outcome: 'refused'; cause: Sentence }
  | { outcome: 'known'; known: Learning; mayOpen: boolean }
  | {
      outcome: 'changed'
      known: Learning
      mayOpen: boolean
      edits: Edit[]
      /** Missing where only the confidence changes, or a rule has returned to its file. */
      revision?: Revision
      needsReview: boolean
      /** It sets the confidence. */
      adjustment?: Change
    }
)

interface Match {
  learning: Learning
  past: Revision[]
  place: 'file' | 'open' | 'closed'
  /** Someone else's unpublished learning is theirs to change. */
  mayChange: boolean
  /** Confidence is set at once, so only by someone who decides on the learning. */
  mayAdjust: boolean
}

const CONFIDENCE_IS_THE_TEAMS = {
  en: 'Only a reviewer of its project can change the confidence of a published learning. Put the old value back.',
  de: 'Die Verlässlichkeit eines veröffentlichten Learnings kann nur ein Reviewer des Projekts ändern. Trage den alten Wert wieder ein.',
}

/** In the order given. `earlier` are new rows of the same import that are not stored yet. */
export async function judge(
  ctx: Context,
  actor: Actor,
  importId: string,
  given: Incoming[],
  earlier: Incoming[] = [],
): Promise<Judged[]> {
  const names = await currentNames(
    ctx,
    given.map(({ learning }) => learning.project),
  )
  const batch = given.map(({ learning, ...rest }) => {
    const project = names.get(learning.project ?? '') ?? learning.project
    return { ...rest, learning: { ...learning, project } }
  })
  const ids = batch.map(({ learning }) => learning.id)
  const fingerprints = batch.flatMap(({ learning }) => fingerprintsOf(learning))
  const purged = await purgedAmong(ctx, [...ids, ...fingerprints])
  const stored = [...(await loadStored(ctx, ids)), ...(await withFingerprint(ctx, fingerprints))]
  const taken = new Set(stored.map(({ learning }) => learning.id))
  const matches = new MatchIndex([
    ...(await matchesInTeam(ctx, actor, stored)),
    ...earlier.map(matchInFile),
  ])

  const fromFile = await stagedAsNew(ctx, importId, [
    ...taken,
    ...earlier.map(({ learning }) => learning.id),
  ])

  const judged: Judged[] = []
  for (const incoming of batch) {
    const { learning } = incoming
    const match = matches.of(incoming, fromFile)
    if (keysOf(learning).some((key) => purged.has(key)))
      judged.push({ outcome: 'refused', incoming, cause: purgedRefusal().sentence })
    else if (!maySeeProject(actor, learning.project))
      judged.push({ outcome: 'refused', incoming, cause: restrictedRefusal().sentence })
    else if (match) judged.push(await against(ctx, incoming, match).catch(refusedRow(incoming)))
    else {
      // Take a new id if this one belongs to someone's private learning.
      const id = taken.has(learning.id) ? clockOf(ctx).newId() : learning.id
      const added = { ...incoming, learning: { ...learning, id } }
      matches.add(matchInFile(added))
      fromFile.add(id)
      judged.push({ outcome: 'new', incoming: added })
    }
  }
  return judged
}

const refusedRow =
  (incoming: Incoming) =>
  (error: unknown): Judged => {
    if (!isRefusal(error)) throw error
    return { outcome: 'refused', incoming, cause: error.sentence }
  }

async function against(ctx: Context, incoming: Incoming, match: Match): Promise<Judged> {
  const { learning: known, past, place, mayChange } = match
  const found = { incoming, known, mayOpen: place === 'open' }
  const changeGiven = (revisions: Revision[]) => {
    const result = decideImport(incoming, known, revisions, incoming.updates, clockOf(ctx))
    if (result.outcome === 'known') return null
    const revision =
      result.keptRevision ?? result.changes.find((it) => it.kind === 'revise')?.revision
    return {
      edits: editsOf(known, result),
      revision,
      needsReview: known.audience === 'team' || !!result.keptRevision,
      adjustment: result.changes.find(({ kind }) => kind === 'event'),
    }
  }
  if (!mayChange || !changeGiven(past)) return { ...found, outcome: 'known' }
  // A text that has been proposed before is not proposed again, even if the answer was no.
  const proposed = (await proposalsAbout(ctx, [known.id])).flatMap(({ revision }) => revision ?? [])
  const change = changeGiven([...past, ...proposed])
  if (change?.adjustment && !match.mayAdjust)
    return { outcome: 'refused', incoming, cause: CONFIDENCE_IS_THE_TEAMS }
  return change ? { ...found, ...change, outcome: 'changed' } : { ...found, outcome: 'known' }
}

async function matchesInTeam(ctx: Context, actor: Actor, stored: Stored[]): Promise<Match[]> {
  const counting = stored.filter(
    (each) =>
      (isShared(each) && maySeeProject(actor, each.learning.project)) || maySee(actor, each),
  )
  const histories = await historiesOf(
    ctx,
    counting.map(({ learning }) => learning.id),
  )
  return counting.map((each) => ({
    learning: each.learning,
    past: histories.get(each.learning.id)?.revisions ?? [],
    place: maySee(actor, each) ? 'open' : 'closed',
    mayChange: each.learning.audience === 'team' || isAuthor(actor, each.learning),
    mayAdjust: each.learning.audience === 'author' || reviewsIn(actor, each.learning.project),
  }))
}

function matchInFile({ learning, revisions }: Incoming): Match {
  return { learning, past: revisions, place: 'file', mayChange: true, mayAdjust: true }
}

const keysOf = (learning: Learning): string[] => [learning.id, ...fingerprintsOf(learning)]

/** Learnings by their ids and fingerprints. */
class MatchIndex {
  readonly #byKey = new Map<string, Match[]>()

  constructor(matches: Match[]) {
    for (const match of matches) this.add(match)
  }

  add(match: Match): void {
    for (const key of keysOf(match.learning)) {
      this.#byKey.set(key, [...(this.#byKey.get(key) ?? []), match])
    }
  }

  of(incoming: Incoming, fromFile: Set<string>): Match | undefined {
    const candidates = keysOf(incoming.learning).flatMap((key) => this.#byKey.get(key) ?? [])
    const same = sameLearning(
      incoming,
      candidates.map((match) => match.learning),
      (id) => fromFile.has(id),
    )
    return candidates.find((match) => match.learning === same)
  }
}
