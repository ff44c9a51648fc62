// Laptops try a proposal's triggers on their own recent calls. Only the sums are kept.
import { createHash } from 'node:crypto'
import { canReplay, type ReplayCounts } from '@/lib/domain/effect/replay'
import type { DeviceActor } from '@/lib/server/access/actor'
import type { Context } from '@/lib/server/db/context'
import { touch } from '@/lib/server/storage/feed'
import type { Case } from './kinds/kind'
import type { TeamReplay } from './views'
import { putsTextInForce, wordingOf } from './wording'

/** The triggers that approving would put in force, if they can be tried. Other triggers get another key. */
export function replayOf(now: Case) {
  const { id, state } = now.proposal
  const wording = state === 'open' && putsTextInForce(now) && wordingOf(now)
  if (!wording || !canReplay(wording.content)) return null
  const {
    content: { triggers, appliesTo },
    project,
  } = wording
  const { commandPatterns, pathPatterns, contentPatterns, toolNames } = triggers
  const tried = JSON.stringify([
    project,
    commandPatterns,
    pathPatterns,
    contentPatterns,
    toolNames,
    ...(appliesTo ?? []),
  ])
  const key = `${id}:${createHash('sha256').update(tried).digest('hex').slice(0, 16)}`
  return { key, proposalId: id, learningId: now.learning.id, project, triggers, appliesTo }
}

export async function askForReplays(ctx: Context, cases: Case[]): Promise<void> {
  const wanted = cases.flatMap((now) => replayOf(now) ?? [])
  await touch(
    ctx,
    wanted.map(({ proposalId, project }) => ({ kind: 'replay', key: proposalId, project })),
  )
}

export async function answeredBy(
  ctx: Context,
  { deviceId }: DeviceActor,
  keys: string[],
): Promise<string[]> {
  const receipts = await ctx.db.replayReceipt.findMany({ where: { key: { in: keys }, deviceId } })
  return receipts.map(({ key }) => key)
}

/** Says whether the counts were added: each laptop's count once. */
export async function addReplay(
  ctx: Context,
  device: DeviceActor,
  key: string,
  { calls, fired }: ReplayCounts,
): Promise<boolean> {
  if ((await answeredBy(ctx, device, [key])).length > 0) return false
  await ctx.db.replayReceipt.create({ data: { key, deviceId: device.deviceId } })
  await ctx.db.replay.upsert({
    where: { key },
    create: { key, machines: 1, calls, fired },
    update: {
      machines: { increment: 1 },
      calls: { increment: calls },
      fired: { increment: fired },
    },
  })
  return true
}

export async function teamReplay(ctx: Context, now: Case): Promise<TeamReplay | null> {
  const key = replayOf(now)?.key
  if (!key) return null
  const sums = await ctx.db.replay.findUnique({ where: { key }, omit: { key: true } })
  return sums ?? { machines: 0, calls: 0, fired: 0 }
}

/** Once a proposal is decided, nothing says any more which laptops answered. */
export async function forgetDecidedReplays(ctx: Context): Promise<void> {
  for (const table of ['Replay', 'ReplayReceipt']) {
    await ctx.db.$executeRawUnsafe(
      `DELETE FROM ${table} WHERE NOT EXISTS (SELECT 1 FROM Proposal
       WHERE id = substr(key, 1, instr(key, ':') - 1) AND place IN ('queued', 'grouped'))`,
    )
  }
}
