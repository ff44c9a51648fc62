// Each takes effect at once or becomes a proposal, as rights.ts says.
import type { Change } from '@/lib/domain/learning/changes'
import { archive, graduate, restore } from '@/lib/domain/learning/decisions'
import type { Actor } from '@/lib/server/access/actor'
import { requireRole } from '@/lib/server/access/guards'
import { clockOf, inTransaction, type Context } from '@/lib/server/db/context'
import { findLearning } from '@/lib/server/storage/read'
import { readNote } from './notes'
import { requestChange } from './submit-change'
import type { Saved } from './views'

export async function archiveLearning(
  ctx: Context,
  actor: Actor,
  input: { ref: string; reason: string },
): Promise<Saved> {
  requireRole(actor, 'member')
  return request(ctx, actor, input.ref, archive(readNote('reason', input.reason), clockOf(ctx)))
}

/** `target` names the skill or agent that now holds the lesson. */
export async function graduateLearning(
  ctx: Context,
  actor: Actor,
  input: { ref: string; target: string },
): Promise<Saved> {
  requireRole(actor, 'member')
  return request(ctx, actor, input.ref, graduate(readNote('target', input.target), clockOf(ctx)))
}

export async function restoreLearning(
  ctx: Context,
  actor: Actor,
  input: { ref: string },
): Promise<Saved> {
  requireRole(actor, 'member')
  return request(ctx, actor, input.ref, restore(clockOf(ctx)))
}

function request(ctx: Context, actor: Actor, ref: string, change: Change): Promise<Saved> {
  return inTransaction(ctx, async (ctx) =>
    requestChange({ ctx, actor, learning: await findLearning(ctx, actor, ref) }, change),
  )
}
