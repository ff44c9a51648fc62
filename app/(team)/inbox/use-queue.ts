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
  const entries = listed.filter((entry) => !decided.has(idOf(entry)))
  if (!read && entries[0]) setRead(entries[0])

  const index = read ? entries.findIndex((entry) => idOf(entry) === idOf(read)) : -1
  const details = useDetails(inbox, first, read, entries.slice(index + 1))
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
    show: setRead,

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

    putBack(entry: Entry) {
      setDecided((now) => new Set([...now].filter((id) => id !== idOf(entry))))
      setRead(entry)
    },
  }
}
