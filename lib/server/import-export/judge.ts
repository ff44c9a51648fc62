// What a file's learnings are to the team. The preview and the import itself both ask here.
import { fingerprintsOf, type Learning, type Revision } from '@/lib/domain/learning/learning'
import { fateOf, sameLearning } from '@/lib/formats/import/row'
import type { Reading } from '@/lib/formats/reading'
import type { Actor } from '@/lib/server/access/actor'
import { clockOf, type Context } from '@/lib/server/db/context'
import type { Arrival } from '@/lib/server/learnings/change'
import { proposalsAbout } from '@/lib/server/proposals/store'
import { historiesOf } from '@/lib/server/storage/history'
import { loadStored, purgedAmong, withFingerprint } from '@/lib/server/storage/read'
import { isAuthor, isShared, maySee, type Stored } from '@/lib/server/storage/readers'

/** A clean learning that is the importer's own and unpublished, whatever the file claimed. */
export interface Incoming extends Arrival {
  updates: Reading['updates']
}

export type Judged = { incoming: Incoming } & (
  | { fate: 'new' }
  /** It was purged. */
  | { fate: 'refused' }
  | { fate: 'known'; known: Learning; mayOpen: boolean }
  | { fate: 'changed'; known: Learning; mayOpen: boolean; revision: Revision; needsReview: boolean }
)

interface Twin {
  learning: Learning
  past: Revision[]
  place: 'file' | 'open' | 'closed'
  /** Someone else's unpublished learning is theirs to change. */
  mayChange: boolean
}

/** In the order given. `earlier` are new rows of the same import that are not stored yet. */
export async function judge(
  ctx: Context,
  actor: Actor,
  batch: Incoming[],
  earlier: Incoming[] = [],
): Promise<Judged[]> {
  const ids = batch.map(({ learning }) => learning.id)
  const fingerprints = batch.flatMap(({ learning }) => fingerprintsOf(learning))
  const purged = await purgedAmong(ctx, [...ids, ...fingerprints])
  const stored = [...(await loadStored(ctx, ids)), ...(await withFingerprint(ctx, fingerprints))]
  const taken = new Set(stored.map(({ learning }) => learning.id))
  const twins = new Twins([...(await teamTwins(ctx, actor, stored)), ...earlier.map(fileTwin)])

  const judged: Judged[] = []
  for (const incoming of batch) {
    const { learning } = incoming
    const twin = twins.of(learning)
    if (keysOf(learning).some((key) => purged.has(key))) judged.push({ fate: 'refused', incoming })
    else if (twin) judged.push(await against(ctx, incoming, twin))
    else {
      // The id is that of a learning which its author keeps to themselves.
      const id = taken.has(learning.id) ? clockOf(ctx).newId() : learning.id
      const added = { ...incoming, learning: { ...learning, id } }
      twins.add(fileTwin(added))
      judged.push({ fate: 'new', incoming: added })
    }
  }
  return judged
}

async function against(ctx: Context, incoming: Incoming, twin: Twin): Promise<Judged> {
  const { learning: known, past, place, mayChange } = twin
  const found = { incoming, known, mayOpen: place === 'open' }
  const changeGiven = (revisions: Revision[]) => {
    const outcome = fateOf(incoming, known, revisions, incoming.updates, clockOf(ctx))
    if (outcome.fate === 'known') return null
    const revision = outcome.aside ?? outcome.changes.find((it) => it.kind === 'revise')?.revision
    return revision && { revision, needsReview: known.audience === 'team' || !!outcome.aside }
  }
  if (!mayChange || !changeGiven(past)) return { ...found, fate: 'known' }
  // A text that has been proposed before is not proposed again, even if the answer was no.
  const proposed = (await proposalsAbout(ctx, [known.id])).flatMap(({ revision }) => revision ?? [])
  const change = changeGiven([...past, ...proposed])
  return change ? { ...found, ...change, fate: 'changed' } : { ...found, fate: 'known' }
}

async function teamTwins(ctx: Context, actor: Actor, stored: Stored[]): Promise<Twin[]> {
  const counting = stored.filter((each) => isShared(each) || maySee(actor, each))
  const histories = await historiesOf(
    ctx,
    counting.map(({ learning }) => learning.id),
  )
  return counting.map((each) => ({
    learning: each.learning,
    past: histories.get(each.learning.id)?.revisions ?? [],
    place: maySee(actor, each) ? 'open' : 'closed',
    mayChange: each.learning.audience === 'team' || isAuthor(actor, each.learning),
  }))
}

function fileTwin({ learning, revisions }: Incoming): Twin {
  return { learning, past: revisions, place: 'file', mayChange: true }
}

const keysOf = (learning: Learning): string[] => [learning.id, ...fingerprintsOf(learning)]

/** Learnings by their ids and fingerprints. */
class Twins {
  readonly #byKey = new Map<string, Twin[]>()

  constructor(twins: Twin[]) {
    for (const twin of twins) this.add(twin)
  }

  add(twin: Twin): void {
    for (const key of keysOf(twin.learning)) {
      this.#byKey.set(key, [...(this.#byKey.get(key) ?? []), twin])
    }
  }

  of(learning: Learning): Twin | undefined {
    const candidates = keysOf(learning).flatMap((key) => this.#byKey.get(key) ?? [])
    const same = sameLearning(
      learning,
      candidates.map((twin) => twin.learning),
    )
    return candidates.find((twin) => twin.learning === same)
  }
}
