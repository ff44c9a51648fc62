import { useState } from 'react'
import type { Inbox } from '@/lib/server/inbox/views'
import { entriesOf, idOf, isOpen, isSkill, type Entry, type EntryDetail } from './entry'
import { useDetails } from './use-details'

export type Queue = ReturnType<typeof useQueue>

/** Which proposal is being read, in which version, and which have been decided here. */
export function useQueue(inbox: Inbox, first: EntryDetail | null) {
  const [decided, setDecided] = useState<ReadonlySet<string>>(new Set())
  // The version that the reviewer opened. A decision applies to this version only.
  const [read, setRead] = useState<Entry | null>(first)
  const listed = entriesOf(inbox)
  const undecided = listed.filter((entry) => !decided.has(idOf(entry)))
  const placeIn = (list: Entry[]) => list.findIndex((entry) => read && idOf(entry) === idOf(read))
  const details = useDetails(inbox, first, read, undecided.slice(placeIn(undecided) + 1))
  const isGone = (entry: Entry) => {
    const loaded = details[idOf(entry)]
    return loaded?.beside === inbox && hasGone(entry, loaded.detail)
  }
  const entries = undecided.filter((entry) => !isGone(entry))
  if (!read && entries[0]) setRead(entries[0])

  const index = placeIn(entries)
  const [lastIndex, setLastIndex] = useState(0)
  if (index >= 0 && index !== lastIndex) setLastIndex(index)
  const loaded = read && details[idOf(read)]
  const detail = loaded?.detail
  const current = (loaded?.beside === inbox ? detail : entries[index]) ?? detail ?? read

  return {
    entries,
    index,
    current,
    /** The current one, if it is about learnings. */
    item: current && !isSkill(current) ? current : null,
    /** Related learnings and comments. They may load a moment after the proposal. */
    detail: detail && 'proposal' in detail ? detail : null,
    /** The current one, if it is about a skill and its text has arrived. */
    skill: detail && 'skill' in detail && detail.seen === current?.seen ? detail : null,
    /** What the reader saw, if it is no longer what is shown. */
    outdated: read && current && isOpen(current) && current.seen !== read.seen ? read : null,
    total: inbox.total.count - (listed.length - entries.length),
    /** The one being read no longer needs a decision, or no longer exists. */
    isGone: read !== null && isGone(read),
    isDecided: (entry: Entry) => decided.has(idOf(entry)),
    show: setRead,
    moveOn: () => setRead(entries[lastIndex] ?? entries.at(-1) ?? null),

    step(by: 1 | -1) {
      const target = entries[index + by]
      if (target) setRead(target)
    },

    /** Takes them off the list, and moves on if one of them was being read. */
    remove(ids: string[]) {
      setDecided((now) => new Set([...now, ...ids]))
      if (!read || !ids.includes(idOf(read))) return
      const stays = (entry: Entry) => !ids.includes(idOf(entry))
      setRead(entries.slice(index + 1).find(stays) ?? entries.findLast(stays) ?? null)
    },

    /** Lists them again, and shows the first. */
    putBack(...back: Entry[]) {
      const ids = back.map(idOf)
      setDecided((now) => new Set([...now].filter((id) => !ids.includes(id))))
      if (back[0]) setRead(back[0])
    },
  }
}

/** Deleted, withdrawn, or taken into another proposal. Someone else's decision is worth showing. */
function hasGone(entry: Entry, now: EntryDetail | null): boolean {
  if (!now) return true
  if (isSkill(entry) || isSkill(now) || !isOpen(entry)) return false
  const { state, leadId } = now.proposal
  return state === 'withdrawn' || (leadId !== null && entry.proposal.leadId === null)
}
