// Members see published learnings and their own; reviewers also see what is proposed. Nobody sees
// the learnings of a project that is hidden from them.
import type { Learning } from '@/lib/domain/learning/learning'
import type { Actor } from '@/lib/server/access/actor'
import { requireMember } from '@/lib/server/access/guards'
import { maySeeProject, reviewsIn } from '@/lib/server/access/projects'

/** The readers of a published learning. */
export const TEAM = 'team'

export interface Stored {
  learning: Learning
  proposed: boolean
}

/** Whether the actor reviews at all. `reviewsIn` says so for one project. */
export function reviews(actor: Actor): boolean {
  return reviewsIn(actor, null)
}

export function isAuthor(actor: Actor, learning: Learning): boolean {
  return requireMember(actor).id === learning.origin.authorId
}

/** Published, or waiting to be. */
export function isShared({ learning, proposed }: Stored): boolean {
  return proposed || learning.audience === 'team'
}

export function readersOf({ learning, proposed }: Stored): string[] {
  if (learning.audience === 'team') return [TEAM]
  const { authorId } = learning.origin
  return proposed ? ['reviewers', `proposer:${authorId}`] : [`author:${authorId}`]
}

/** No learning has two of these readers, so their counts add up. They ignore hidden projects. */
export function readsAs(actor: Actor): string[] {
  const { id } = requireMember(actor)
  return [TEAM, `author:${id}`, reviews(actor) ? 'reviewers' : `proposer:${id}`]
}

export function maySee(actor: Actor, stored: Stored): boolean {
  const keys = readsAs(actor)
  return (
    maySeeProject(actor, stored.learning.project) &&
    readersOf(stored).some((readers) => keys.includes(readers))
  )
}

export function visibleTo(actor: Actor, all: Stored[]): Learning[] {
  return all.filter((stored) => maySee(actor, stored)).map(({ learning }) => learning)
}
