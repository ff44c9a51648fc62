import { promotedWith, type Choice } from '@/app/_learning/promotion'
import type { Learning } from '@/lib/domain/learning/learning'
import { KEEP_BOTH, type Wording } from '@/lib/server/proposals/kinds/kind'
import type { InboxItem } from '@/lib/server/proposals/views'

/** What a reviewer picks among: the rule that stays, or the copy whose wording is used. */
export function choicesOf({ proposal: { kind, state }, learning, others }: InboxItem): string[] {
  if (state !== 'open' || others.length === 0) return []
  const ids = [learning, ...others].map(({ id }) => id)
  if (kind === 'conflict' || kind === 'publish') return [...ids, KEEP_BOTH]
  return kind === 'promote' ? ids : []
}

/** The learning and the wording that approving with this choice would put in force. */
export function chosenOf(
  item: InboxItem,
  choice: Choice,
): { learning: Learning; wording: Wording } {
  if (item.proposal.kind === 'promote' && item.proposal.state === 'open') {
    const { learning, content } = promotedWith([item.learning, ...item.others], item, choice)
    return { learning, wording: { content, project: null } }
  }
  const other = item.others.find(({ id }) => id === choice.keep)
  return { learning: other ?? item.learning, wording: other ?? item.proposed }
}

/** Approving it as it stands would archive a look-alike. */
export function mergesLookAlikes({ proposal: { kind }, others }: InboxItem): boolean {
  return others.length > 0 && (kind === 'publish' || kind === 'merge')
}

/** Its "no" turns nobody down: it keeps the learnings side by side. */
export function isAboutLookAlikes(item: InboxItem | null): boolean {
  return item?.proposal.kind === 'merge' || item?.proposal.kind === 'promote'
}

/** What archiving, moving or re-scoping a selection changes. Of a duplicate, that is only the copy. */
export function learningsOf(items: InboxItem[]): Learning[] {
  const all = items.flatMap(({ proposal: { kind }, learning, others }) => {
    if (kind === 'conflict' || kind === 'promote') return []
    return kind === 'merge' ? others : [learning, ...others]
  })
  return [...new Map(all.map((learning) => [learning.id, learning])).values()]
}
