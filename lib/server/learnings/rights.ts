// Whether a person's change takes effect at once or goes to the inbox.
import type { Learning } from '@/lib/domain/learning/learning'
import { needsSecondPerson, publishesAtOnce } from '@/lib/domain/team/publishing'
import type { Actor } from '@/lib/server/access/actor'
import { requireMember } from '@/lib/server/access/guards'
import { reviewsIn } from '@/lib/server/access/projects'
import type { Context } from '@/lib/server/db/context'
import type { Wording } from '@/lib/server/proposals/kinds/kind'
import { readSetting } from '@/lib/server/settings/settings'
import { isAuthor } from '@/lib/server/storage/readers'
import { isSecondPerson, writersOf } from '@/lib/server/storage/writers'
import type { Way } from './views'

/** Whoever edits is the author of the new text, so even a reviewer's edit of a guard waits for another. */
export async function wayToEdit(
  ctx: Context,
  actor: Actor,
  learning: Learning,
  next: Wording = learning,
): Promise<Way> {
  if (learning.audience === 'author' && isAuthor(actor, learning)) return 'now'
  const decides = reviewsIn(actor, learning.project) && reviewsIn(actor, next.project)
  if (needsSecondPerson(learning) || needsSecondPerson(next)) {
    const { id } = requireMember(actor)
    return way(decides && (await isSecondPerson(ctx, id, [id], next.project)))
  }
  return way(decides || (await isUpToItsAuthor(ctx, actor, learning)))
}

/** One reviewer is enough to switch anything off. */
export async function wayToEnd(ctx: Context, actor: Actor, learning: Learning): Promise<Way> {
  return way(reviewsIn(actor, learning.project) || (await isUpToItsAuthor(ctx, actor, learning)))
}

export async function wayToRestore(ctx: Context, actor: Actor, learning: Learning): Promise<Way> {
  if (await isUpToItsAuthor(ctx, actor, learning)) return 'now'
  const decides = reviewsIn(actor, learning.project)
  if (!decides || !needsSecondPerson(learning)) return way(decides)
  return way(
    await isSecondPerson(
      ctx,
      requireMember(actor).id,
      await writersOf(ctx, learning),
      learning.project,
    ),
  )
}

/** Unpublished, or published on the author's word alone. */
export async function isUpToItsAuthor(
  ctx: Context,
  actor: Actor,
  learning: Learning,
): Promise<boolean> {
  if (!isAuthor(actor, learning)) return false
  return learning.audience === 'author' || (await publishingRule(ctx))(learning)
}

/** Tells which learnings are published on their author's word. A service's never are. */
export async function publishingRule(ctx: Context): Promise<(learning: Learning) => boolean> {
  const policy = await readSetting(ctx, 'publish')
  const services =
    policy === 'author'
      ? await ctx.db.person.findMany({ where: { isService: true }, select: { id: true } })
      : []
  return (learning) =>
    publishesAtOnce(policy, learning) && !services.some(({ id }) => id === learning.origin.authorId)
}

function way(atOnce: boolean): Way {
  return atOnce ? 'now' : 'propose'
}
