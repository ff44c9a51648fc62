import { THE_AUTHOR, type LearningEvent } from '@/lib/domain/confidence/events'
import { STEP } from '@/lib/domain/confidence/points'
import type { Change } from '@/lib/domain/learning/changes'
import { archive } from '@/lib/domain/learning/decisions'
import { isActive, type End } from '@/lib/domain/learning/learning'
import { LIMITS } from '@/lib/domain/learning/schema'
import type { Actor } from '@/lib/server/access/actor'
import { requireMember } from '@/lib/server/access/guards'
import { clockOf, type Context } from '@/lib/server/db/context'
import { propose } from '@/lib/server/proposals/propose'
import { flagConflicts } from '@/lib/server/proposals/contradictions'
import { storeChanges } from '@/lib/server/storage/apply'
import { findRevision } from '@/lib/server/storage/history'
import { fileUnder } from '@/lib/server/storage/project-names'
import { loadStored, purgedAmong, unknownLearning } from '@/lib/server/storage/read'
import { isAuthor, isShared, maySee } from '@/lib/server/storage/readers'
import { applied, ignored, proposed, type Request } from './outcomes'
import { isUpToItsAuthor, wayToEdit, wayToEnd, wayToRestore } from './rights'
import { sanitizeChange } from './sanitize'
import { submitRevision } from './submit-revision'
import type { Saved } from './views'

type Of<Kind extends Change['kind']> = Extract<Change, { kind: Kind }>

/** A change arrives from a laptop; call it inside a transaction. */
export async function submitChange(
  ctx: Context,
  actor: Actor,
  learningId: string,
  change: Change,
): Promise<Omit<Saved, 'learning'>> {
  requireMember(actor)
  const [stored] = await loadStored(ctx, [learningId])
  if (stored && maySee(actor, stored)) {
    const request = { ctx, actor, learning: stored.learning }
    const { outcome, proposalId } = await requestChange(request, change)
    return { outcome, proposalId }
  }
  if ((await purgedAmong(ctx, [learningId])).size > 0)
    return { outcome: 'ignored', proposalId: null }
  throw unknownLearning(learningId)
}

/** Applies, proposes or refuses a change to a learning that the person can see. */
export async function requestChange(request: Request, sent: Change): Promise<Saved> {
  const { ctx, actor, learning } = request
  const change = sanitizeChange(sent, requireMember(actor), ctx.now().toISOString())
  switch (change.kind) {
    case 'revise':
      return submitRevision(request, change)
    case 'verdict':
      return submitVerdict(request, change)
    case 'end':
      return submitEnd(request, change.end)
    case 'restore':
      if (isActive(learning)) return ignored(request)
      return (await wayToRestore(ctx, actor, learning)) === 'now'
        ? applied(request, change)
        : proposed(request, 'restore')
    case 'move': {
      const project = await fileUnder(ctx, actor, change.project)
      if (project === learning.project) return ignored(request)
      return (await wayToEdit(ctx, actor, learning, { ...learning, project })) === 'now'
        ? applied(request, { ...change, project })
        : proposed(request, 'edit', { move: { project } })
    }
    // Whoever imports the file next sees where the rule stands now.
    case 'locate':
      return applied(request, change)
    case 'alias':
      return submitAliases(request, change)
    case 'conflict':
      return submitConflict(request, change)
    case 'event':
      return reportIfSunk(request, change.event, await submitEvent(request, change.event))
  }
}

/**
 * Aliases are checked, since one blocks its text from being added, and a purge bans that text for
 * good.
 */
async function submitAliases(request: Request, change: Of<'alias'>): Promise<Saved> {
  const { ctx, actor, learning } = request
  const mayAdd =
    learning.aliases.length < LIMITS.list && (await isUpToItsAuthor(ctx, actor, learning))
  return mayAdd ? applied(request, change) : ignored(request)
}

async function submitEnd(request: Request, end: End): Promise<Saved> {
  const { ctx, actor, learning } = request
  if (!isActive(learning)) return ignored(request)
  return (await wayToEnd(ctx, actor, learning)) === 'now'
    ? applied(request, { kind: 'end', end })
    : proposed(request, 'retire', { end })
}

/** The verdict is the author's, until a reviewer has published it: then a "no" asks for its retirement. */
async function submitVerdict(request: Request, change: Of<'verdict'>): Promise<Saved> {
  const { ctx, actor, learning } = request
  if (change.verdict === learning.verdict) return ignored(request)
  if (await isUpToItsAuthor(ctx, actor, learning)) {
    return applied(
      { ...request, learning: await storeChanges(ctx, learning, [], 'author') },
      change,
    )
  }
  if (change.verdict !== 'rejected' || !isActive(learning)) return ignored(request)
  const { end } = archive(change.reason ?? '', clockOf(ctx)) as Of<'end'>
  return proposed(request, 'retire', { end })
}

/** Anyone may point a conflict out. Only a reviewer settles one that concerns the team. */
async function submitConflict(request: Request, change: Of<'conflict'>): Promise<Saved> {
  const { ctx, actor, learning } = request
  const [own, other] = await loadStored(ctx, [learning.id, change.with])
  const isNews = learning.conflictsWith.includes(change.with) === change.settled
  if (!own || !other || !isNews || change.with === learning.id || !maySee(actor, other)) {
    return ignored(request)
  }
  if (!isShared(own)) return applied(request, change)
  if (change.settled || !isShared(other)) return ignored(request)
  await flagConflicts(ctx, learning, [other.learning])
  return { ...ignored(request), outcome: 'applied' }
}

async function submitEvent(request: Request, event: LearningEvent): Promise<Saved> {
  const { ctx, actor, learning } = request
  if (event.kind === 'approved' || event.kind === 'rejected') {
    // A vote is the sender's own, and counts once for each revision that really exists.
    if (!(await findRevision(ctx, learning.id, event.revisionId))) return ignored(request)
    const person = isAuthor(actor, learning) ? THE_AUTHOR : requireMember(actor).id
    return applied(request, { kind: 'event', event: { ...event, person } })
  }
  // Limit the step. A large one would archive a learning that the sender may only propose to
  // archive.
  const isOversized = event.kind === 'failed' && (event.points ?? 0) > -STEP.failed
  const isCapped = isOversized && !(await isUpToItsAuthor(ctx, actor, learning))
  return applied(request, {
    kind: 'event',
    event: isCapped ? { ...event, points: undefined } : event,
  })
}

/** Many small steps can still archive a published learning, and then the reviewers hear of it. */
async function reportIfSunk(request: Request, event: LearningEvent, saved: Saved): Promise<Saved> {
  const { ctx, actor, learning } = request
  const isByTime = event.kind === 'decayed' || event.kind === 'faded'
  const isSunk = !isByTime && isActive(learning) && !isActive(saved.learning)
  if (isSunk && !(await isUpToItsAuthor(ctx, actor, learning)) && learning.audience === 'team') {
    await propose(ctx, 'restore', saved.learning, {})
  }
  return saved
}
