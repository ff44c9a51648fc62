'use client'

import { useWords } from '@/app/_components/locale'
import { Notice } from '@/app/_components/notice'
import { promotedWith, SwitchedOff, TypeChoice } from '@/app/_learning/promotion'
import { proposalWords } from '@/lib/i18n/dashboard/proposals'
import { KEEP_BOTH } from '@/lib/server/proposals/kinds/kind'
import type { InboxItem } from '@/lib/server/proposals/views'
import { chosenOf } from './choices'
import type { Triage } from './use-triage'

/** What the present choice does besides the obvious. It is said before the reviewer confirms. */
export function Consequences({ item, triage }: { item: InboxItem; triage: Triage }) {
  const words = useWords(proposalWords).choose
  const { choice } = triage
  const { kind, state } = item.proposal
  if (state !== 'open' || item.others.length === 0 || choice.keep === KEEP_BOTH) return null
  const all = [item.learning, ...item.others]
  const { learning, wording } = chosenOf(item, choice)
  const others = all.filter(({ id }) => id !== learning.id)

  if (kind === 'promote') {
    const { type, chosenBy } = promotedWith(all, item, choice)
    return (
      <div className="space-y-2 empty:hidden">
        <TypeChoice copies={all} type={type} onChoose={(type) => triage.choose({ type })} />
        {chosenBy && <Notice>{words.chosenBy(chosenBy.name)}</Notice>}
        <SwitchedOff content={wording.content} replaced={all} />
      </div>
    )
  }
  if (kind !== 'conflict') return <SwitchedOff content={wording.content} replaced={others} />
  if (!choice.keep) return null
  const wider = others.filter(({ project }) => project === null && learning.project !== null)
  return (
    <div className="space-y-2 empty:hidden">
      {wider.map(({ id, slug }) => (
        <Notice key={id} tone="warn" role="status">
          {words.endsEverywhere(slug)}
        </Notice>
      ))}
    </div>
  )
}
