import { useEffect, useEffectEvent, useState } from 'react'
import { useAnswer } from '@/app/_components/use-action'
import type { Inbox } from '@/lib/server/inbox/views'
import { readEntries } from './actions'
import { idOf, isSkill, type Entry, type EntryDetail } from './entry'

// Wait a moment, so that paging quickly fetches only the proposal at which it stops.
const REST_MS = 60
const READ_AHEAD = 2

/** Each is fetched again once a newer list has come, since any decision can change it. */
export function useDetails(
  inbox: Inbox,
  first: EntryDetail | null,
  current: Entry | null,
  following: Entry[],
) {
  const byId = (details: [id: string, EntryDetail | null][]) =>
    Object.fromEntries(details.map(([id, detail]) => [id, { detail, beside: inbox }]))
  const [details, setDetails] = useState(() => byId(first ? [[idOf(first), first]] : []))
  const answerOf = useAnswer()
  const wanted = current ? [current, ...following.slice(0, READ_AHEAD)] : []
  const load = useEffectEvent(async () => {
    const missing = wanted.filter((entry) => details[idOf(entry)]?.beside !== inbox)
    if (missing.length === 0) return
    const asked = missing.map((entry) => ({ id: idOf(entry), isSkill: isSkill(entry) }))
    const outcome = await answerOf(readEntries(asked))
    if (outcome.ok) setDetails((now) => ({ ...now, ...byId(outcome.value) }))
  })
  const ids = wanted.map(idOf).join()
  useEffect(() => {
    const timer = setTimeout(() => load(), REST_MS)
    return () => clearTimeout(timer)
  }, [ids, inbox])
  return details
}
