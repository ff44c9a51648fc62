import type { History, LearningWithHistory } from '@/lib/domain/learning/changes'
import {
  fingerprintsOf,
  isActive,
  shareAFingerprint,
  type Learning,
} from '@/lib/domain/learning/learning'
import { areForOtherFolders, shareAProject } from '@/lib/domain/learning/scope'
import type { Actor } from '@/lib/server/access/actor'
import { requireMember } from '@/lib/server/access/guards'
import type { Context } from '@/lib/server/db/context'
import { examine } from '@/lib/server/proposals/relations'
import { fileUnder } from '@/lib/server/storage/project-names'
import { loadLearnings, purgedAmong, withFingerprint } from '@/lib/server/storage/read'
import { isAuthor, type Stored } from '@/lib/server/storage/readers'
import { addLearnings } from './change'
import { sanitizeLearning } from './sanitize'
import { submitChange } from './submit-change'

interface Submitted {
  outcome: 'added' | 'known' | 'duplicate' | 'purged'
  /** For a duplicate, the learning that takes its place. */
  learningId: string
}

interface Sent extends Partial<History> {
  learning: Learning
}

/**
 * A learning arrives from a laptop or a file; call it inside a transaction. Only its fingerprint can
 * make it a duplicate. One that is merely similar is kept, and a reviewer is asked to merge them.
 */
export async function submitLearning(
  ctx: Context,
  actor: Actor,
  learning: Learning,
  history: Partial<History> = {},
): Promise<Submitted> {
  const [submitted] = await submitLearnings(ctx, actor, [{ ...history, learning }])
  return submitted as Submitted
}

/** Like `submitLearning` for each in turn, with far fewer statements. */
export async function submitLearnings(
  ctx: Context,
  actor: Actor,
  sent: Sent[],
): Promise<Submitted[]> {
  const person = requireMember(actor)
  const ids = sent.map(({ learning }) => learning.id)
  const known = new Set((await loadLearnings(ctx, ids)).map(({ id }) => id))
  const projects = new Map<string | null, string | null>()
  const submitted: Submitted[] = []
  let waiting: LearningWithHistory[] = []
  async function storeWaiting(): Promise<void> {
    for (const each of await storeDistinct(ctx, actor, waiting)) {
      submitted.push(each)
      if (each.outcome === 'added') known.add(each.learningId)
    }
    waiting = []
  }

  for (const { learning: given, ...history } of sent) {
    const learningId = given.id
    if (known.has(learningId) || waiting.some(({ learning }) => learning.id === learningId))
      await storeWaiting()
    if (known.has(learningId)) {
      submitted.push({ outcome: 'known', learningId })
      continue
    }
    const project = projects.get(given.project) ?? (await fileUnder(ctx, actor, given.project))
    projects.set(given.project, project)
    const now = ctx.now().toISOString()
    const incoming = sanitizeLearning({ ...given, project }, history, person, now)
    if (waiting.some(({ learning }) => shareAFingerprint(learning, incoming.learning)))
      await storeWaiting()
    waiting.push(incoming)
  }
  await storeWaiting()
  return submitted
}

/** No two of these share an id or a fingerprint, so none decides what becomes of another. */
async function storeDistinct(
  ctx: Context,
  actor: Actor,
  incoming: LearningWithHistory[],
): Promise<Submitted[]> {
  if (incoming.length === 0) return []
  const learnings = incoming.map(({ learning }) => learning)
  const keysOf = (learning: Learning) => [learning.id, ...fingerprintsOf(learning)]
  const purged = await purgedAmong(ctx, learnings.flatMap(keysOf))
  const identical = await withFingerprint(ctx, learnings.flatMap(fingerprintsOf))
  const submitted: Submitted[] = []
  for (const learning of learnings) {
    const match = takesThePlaceOf(actor, learning, identical)
    if (keysOf(learning).some((key) => purged.has(key))) {
      submitted.push({ outcome: 'purged', learningId: learning.id })
    } else if (match) {
      const alias = { kind: 'alias', fingerprints: fingerprintsOf(learning) } as const
      await submitChange(ctx, actor, match.id, alias)
      submitted.push({ outcome: 'duplicate', learningId: match.id })
    } else submitted.push({ outcome: 'added', learningId: learning.id })
  }
  const added = incoming.filter((_, place) => submitted[place]?.outcome === 'added')
  await addLearnings(ctx, added)
  await examine(ctx, ...added.map(({ learning }) => learning.id))
  return submitted
}

/** Someone else's unpublished learning never does, since this person cannot see it. The inbox groups the two. */
function takesThePlaceOf(actor: Actor, sent: Learning, stored: Stored[]): Learning | undefined {
  const matches = stored
    .map(({ learning }) => learning)
    .filter((match) => shareAFingerprint(match, sent))
    .filter((match) => match.audience === 'team' || isAuthor(actor, match))
    .filter((match) => !areForOtherFolders(match, sent))
    .filter(
      (match) => shareAProject(match, sent) && (sent.project !== null || match.project === null),
    )
  return matches.find(isActive) ?? matches[0]
}
