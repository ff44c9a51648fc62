import { canBlock, hasTriggers } from '@/lib/domain/content/content'
import { isApproved, type Learning } from '@/lib/domain/learning/learning'
import { TRIGGER_ONLY_TAG } from '@/lib/domain/learning/reach'
import { addDays, latest } from '@/lib/domain/time'

/** How long a learning may go without a delivery before its retirement is proposed. */
const IDLE_DAYS = { 'never-fired': 90, unused: 180 } as const

export function idleCause({ content, tally }: Learning): keyof typeof IDLE_DAYS {
  return tally.applied === 0 && hasTriggers(content) ? 'never-fired' : 'unused'
}

/** When it was last edited, met or delivered. */
export function lastSignOf({ updatedAt, tally }: Learning): string {
  return latest(updatedAt, tally.lastSeen, tally.lastApplied)
}

/**
 * The day from which a learning counts as idle; `keptAt` is when a person last chose to keep it.
 * Guards, holds and trigger-only learnings never do, since they cost nothing until they fire.
 */
export function idleFrom(learning: Learning, keptAt: string | null = null): string | null {
  const { content } = learning
  if (!isApproved(learning) || canBlock(content) || content.tags.includes(TRIGGER_ONLY_TAG)) {
    return null
  }
  return addDays(latest(lastSignOf(learning), keptAt), IDLE_DAYS[idleCause(learning)] + 1).slice(
    0,
    10,
  )
}
