import { fingerprintOf, sameContent } from '@/lib/domain/content/identity'
import type { Change } from '@/lib/domain/learning/changes'
import type { Revision } from '@/lib/domain/learning/learning'
import { newFingerprints } from '@/lib/domain/learning/purged'
import { requireMember } from '@/lib/server/access/guards'
import { clockOf } from '@/lib/server/db/context'
import { withdraw } from '@/lib/server/proposals/reconcile'
import { proposalsAbout } from '@/lib/server/proposals/store'
import { findWritten, keepAsWritten, mergeWithPresent } from '@/lib/server/storage/history'
import { refusePurged } from '@/lib/server/storage/read'
import { applied, ignored, proposed, type Request } from './outcomes'
import { wayToEdit } from './rights'
import type { Saved } from './views'

/**
 * New text is merged with what has changed since its base, and then applies or waits for a reviewer.
 * If both changed the same field, it becomes a conflict.
 */
export async function submitRevision(
  request: Request,
  { revision: sent }: Extract<Change, { kind: 'revise' }>,
): Promise<Saved> {
  const { ctx, actor, learning } = request
  if (await findWritten(ctx, learning.id, sent.id)) return ignored(request)
  const proposals = await proposalsAbout(ctx, [learning.id])
  if (proposals.some(({ revision }) => revision?.id === sent.id)) return ignored(request)

  // An edit on top of one's own waiting edit continues it, from the base that it began with.
  const builtOn = proposals.find(
    ({ state, proposer, revision }) =>
      state === 'open' &&
      proposer?.id === requireMember(actor).id &&
      revision?.id === sent.parentId,
  )
  const continued = request.continues ?? builtOn
  const revision = { ...sent, parentId: builtOn?.revision?.parentId ?? sent.parentId }
  const { value: content, clashes } = await mergeWithPresent(ctx, learning, revision)
  await refusePurged(ctx, newFingerprints(learning, content))

  if (sameContent(content, learning.content)) {
    await keepAsWritten(ctx, learning.id, revision)
    if (!continued) return ignored(request)
    await withdraw(ctx, continued)
    return { ...ignored(request), outcome: 'applied' }
  }
  const next = { content, project: learning.project }
  if (clashes.length > 0 || (await wayToEdit(ctx, actor, learning, next)) === 'propose')
    return proposed(request, 'edit', { revision }, continued)

  if (continued) await withdraw(ctx, continued)
  const apply = (revision: Revision) =>
    applied(request, { kind: 'revise', revision, fingerprint: fingerprintOf(content) })
  if (sameContent(content, revision.content)) return apply(revision)
  await keepAsWritten(ctx, learning.id, revision)
  return apply({ ...revision, id: clockOf(ctx).newId(), parentId: learning.revisionId, content })
}
