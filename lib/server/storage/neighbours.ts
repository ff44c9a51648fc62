import { isActive, type Learning } from '@/lib/domain/learning/learning'
import { shareAProject } from '@/lib/domain/learning/scope'
import { relate } from '@/lib/domain/similarity/relation'
import type { Actor } from '@/lib/server/access/actor'
import type { Context } from '@/lib/server/db/context'
import { candidatesFor } from './candidates'
import { visibleTo } from './readers'

const SIMILAR_SHOWN = 5

/** The active learnings that say the same (its own project's first), and the opposite ones that it could meet. */
export async function neighboursOf(
  ctx: Context,
  actor: Actor,
  learning: Learning,
): Promise<{ similar: Learning[]; conflicting: Learning[] }> {
  const related = visibleTo(actor, await candidatesFor(ctx, learning))
    .filter(isActive)
    .map((other) => ({
      other,
      near: shareAProject(learning, other),
      relation: relate(learning.content, other.content),
    }))
  return {
    similar: related
      .filter(({ relation }) => relation === 'same')
      .sort((a, b) => Number(b.near) - Number(a.near))
      .slice(0, SIMILAR_SHOWN)
      .map(({ other }) => other),
    conflicting: related
      .filter(({ relation, near }) => relation === 'conflict' && near)
      .map(({ other }) => other),
  }
}
