import type { History } from '@/lib/domain/learning/changes'
import { fingerprintsOf, isActive, type Learning } from '@/lib/domain/learning/learning'
import { areForOtherFolders, shareAProject } from '@/lib/domain/learning/scope'
import type { Actor } from '@/lib/server/access/actor'
import { requireMember } from '@/lib/server/access/guards'
import type { Context } from '@/lib/server/db/context'
import { fileUnder } from '@/lib/server/storage/project-names'
import { loadLearnings, purgedAmong, withFingerprint } from '@/lib/server/storage/read'
import { isAuthor } from '@/lib/server/storage/readers'
import { addAndExamine } from './change'
import { sanitizeLearning } from './sanitize'
import { requestChange } from './submit-change'

interface Submitted {
  outcome: 'added' | 'known' | 'duplicate' | 'purged'
  /** For a duplicate, the learning that takes its place. */
  learningId: string
}

/**
 * A learning arrives from a laptop or a file; call it inside a transaction. Only its fingerprint can
 * make it a duplicate. One that is merely similar is kept, and a reviewer is asked to merge them.
 */
export async function submitLearning(
  ctx: Context,
  actor: Actor,
  given: Learning,
  history: Partial<History> = {},
): Promise<Submitted> {
  const person = requireMember(actor)
  const learningId = given.id
  if ((await loadLearnings(ctx, [learningId])).length > 0) return { outcome: 'known', learningId }

  const sent = { ...given, project: await fileUnder(ctx, actor, given.project) }
  const incoming = sanitizeLearning(sent, history, person, ctx.now().toISOString())
  const fingerprints = fingerprintsOf(incoming.learning)
  if ((await purgedAmong(ctx, [learningId, ...fingerprints])).size > 0) {
    return { outcome: 'purged', learningId }
  }

  // Keep it if the match is someone else's unpublished learning, which this person cannot see. The
  // inbox groups the two.
  const matches = (await withFingerprint(ctx, fingerprints))
    .map(({ learning }) => learning)
    .filter((match) => match.audience === 'team' || isAuthor(actor, match))
    .filter((match) => !areForOtherFolders(match, sent))
    .filter(
      (match) => shareAProject(match, sent) && (sent.project !== null || match.project === null),
    )
  const match = matches.find(isActive) ?? matches[0]
  if (match) {
    await requestChange({ ctx, actor, learning: match }, { kind: 'alias', fingerprints })
    return { outcome: 'duplicate', learningId: match.id }
  }
  await addAndExamine(ctx, incoming)
  return { outcome: 'added', learningId }
}
