import { sameContent } from '@/lib/domain/content/identity'
import type { Change } from '@/lib/domain/learning/changes'
import { newFingerprints } from '@/lib/domain/learning/purged'
import { requireMember } from '@/lib/server/access/guards'
import { proposalsAbout } from '@/lib/server/proposals/store'
import { findRevision, isBasedOnPresent } from '@/lib/server/storage/history'
import { refusePurged } from '@/lib/server/storage/read'
import { applied, ignored, proposed, type Request } from './outcomes'
import { wayToEdit } from './rights'
import type { Saved } from './views'

/** New text is never lost and never overwrites unseen: it applies, waits, or becomes a conflict. */
export async function submitRevision(
  request: Request,
  change: Extract<Change, { kind: 'revise' }>,
): Promise<Saved> {
  const { ctx, actor, learning } = request
  const sent = change.revision
  if (sameContent(sent.content, learning.content)) return ignored(request)
  if (await findRevision(ctx, learning.id, sent.id)) return ignored(request)
  const proposals = await proposalsAbout(ctx, [learning.id])
  if (proposals.some(({ revision }) => revision?.id === sent.id)) return ignored(request)
  await refusePurged(ctx, newFingerprints(learning, sent.content))

  // An edit on top of one's own waiting edit continues it, from the base that it began with.
  const continued = proposals.find(
    ({ state, proposer, revision }) =>
      state === 'open' &&
      proposer?.id === requireMember(actor).id &&
      revision?.id === sent.parentId,
  )
  const revision = { ...sent, parentId: continued?.revision?.parentId ?? sent.parentId }
  if (!(await isBasedOnPresent(ctx, learning, revision))) {
    return proposed(request, 'edit-conflict', { revision }, continued)
  }
  const next = { content: revision.content, project: learning.project }
  return (await wayToEdit(ctx, actor, learning, next)) === 'now'
    ? applied(request, { ...change, revision })
    : proposed(request, 'edit', { revision }, continued)
}
