import type { Learning } from '@/lib/domain/learning/learning'
import { KEEP_BOTH, type Wording } from '@/lib/server/proposals/kinds/kind'
import type { InboxItem } from '@/lib/server/proposals/views'

/** What a reviewer picks among: the rule that stays, or the copy whose wording is used. */
export function choicesOf({ proposal: { kind, state }, learning, others }: InboxItem): string[] {
  if (state !== 'open' || others.length === 0) return []
  const ids = [learning, ...others].map(({ id }) => id)
  if (kind === 'conflict') return [...ids, KEEP_BOTH]
  return kind === 'publish' || kind === 'promote' ? ids : []
}

/** The learning and the wording that approving with this choice would put in force. */
export function chosenOf(item: InboxItem, keep?: string): { learning: Learning; wording: Wording } {
  const other = item.others.find(({ id }) => id === keep)
  if (!other) return { learning: item.learning, wording: item.proposed }
  const project = item.proposal.kind === 'promote' ? null : other.project
  return { learning: other, wording: { content: other.content, project } }
}
