// The queue holds proposals about learnings and proposals about skills.
import type { Inbox, ProposalDetail } from '@/lib/server/inbox/views'
import type { InboxItem } from '@/lib/server/proposals/views'
import type { SkillDetail, SkillSummary } from '@/lib/server/skills/views'

export type Entry = InboxItem | SkillSummary
export type EntryDetail = ProposalDetail | SkillDetail

export const isSkill = (entry: Entry): entry is SkillSummary => 'stage' in entry

export const idOf = (entry: Entry): string => (isSkill(entry) ? entry.id : entry.proposal.id)

export const isOpen = (entry: Entry): boolean =>
  isSkill(entry) ? entry.seen !== null : entry.proposal.state === 'open'

/** Open skills come first; what is decided runs from the latest decision back. */
export function entriesOf({ skills, items }: Inbox): Entry[] {
  const decidedAt = (entry: Entry) =>
    isOpen(entry) ? '' : ((isSkill(entry) ? entry.decidedAt : entry.proposal.closed?.at) ?? '')
  return [...skills, ...items].sort((a, b) => decidedAt(b).localeCompare(decidedAt(a)))
}

/** Some kinds put no text in force, so their button has another verb than "Approve". */
export function yesOf(entry: Entry | null) {
  const kind = entry && !isSkill(entry) && entry.proposal.kind
  if (kind === 'conflict') return { button: 'resolve', done: 'settled' } as const
  if (kind === 'merge') return { button: 'merge', done: 'merged' } as const
  if (kind === 'retire') return { button: 'retire', done: 'retired' } as const
  return { button: 'approve', done: 'approved' } as const
}
