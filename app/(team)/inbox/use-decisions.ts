import { useRouter } from 'next/navigation'
import { useRef } from 'react'
import { useLocale } from '@/app/_components/locale'
import { useToast } from '@/app/_components/toast'
import { useAnswer } from '@/app/_components/use-action'
import type { Refused } from '@/app/_page/outcome'
import * as skills from '@/app/_skill/actions'
import { decisionOf, seenOfSkill } from '@/app/_skill/seen'
import { textFor } from '@/lib/domain/content/content'
import { commonWords } from '@/lib/i18n/dashboard/common'
import { inboxWords } from '@/lib/i18n/dashboard/inbox'
import { skillPageWords } from '@/lib/i18n/dashboard/skills'
import type { BulkResult } from '@/lib/server/inbox/views'
import type { InboxItem, Seen } from '@/lib/server/proposals/views'
import { approve, decideSeveral, undo } from './actions'
import { idOf, isOpen, isSkill, yesOf, type Entry } from './entry'
import type { Queue } from './use-queue'

type Verb = ReturnType<typeof yesOf>['done'] | 'rejected'

export const seenOf = (item: InboxItem): Seen => ({ id: idOf(item), seen: item.seen })

/** Approvals go out one after the other, and closing the page would drop those still in line. */
function withLeaveWarning<Value>(answer: Promise<Value>): Promise<Value> {
  const warn = (event: Event) => event.preventDefault()
  addEventListener('beforeunload', warn)
  return answer.finally(() => removeEventListener('beforeunload', warn))
}

/** What follows a decision: the list moves on, a toast says so, and it can be taken back. */
export function useDecisions(queue: Queue) {
  const locale = useLocale()
  const words = inboxWords[locale]
  const toast = useToast()
  const answerOf = useAnswer()
  const router = useRouter()
  // Promises, so that "undo" right after "approve" waits for that answer.
  const history = useRef<Promise<Entry[]>[]>([])

  const titleOf = (entry: Entry) =>
    isSkill(entry)
      ? skillPageWords[locale].inbox.title(entry.name)
      : textFor(entry.proposed.content, locale).rule.replaceAll('`', '')

  function announce(verb: Verb, entries: Entry[]) {
    const [one, another] = entries
    const what = one && !another ? titleOf(one) : words.several(entries.length)
    toast({
      text: words[verb](what),
      action: { label: commonWords[locale].undo, shortcut: 'u', run: undoLast },
    })
  }

  function lookAgain({ kind }: Refused) {
    if (kind === 'stale' || kind === 'not_found') router.refresh()
  }

  function refused(outcome: Refused) {
    toast({ text: outcome.message, failed: true })
    lookAgain(outcome)
  }

  async function reopen(entry: Entry): Promise<Entry | null> {
    const outcome = await answerOf<Entry>(
      isSkill(entry) ? skills.undo(entry.id, decisionOf(entry)) : undo(idOf(entry)),
    )
    if (outcome.ok) toast({ text: words.undone })
    else refused(outcome)
    return outcome.ok ? outcome.value : null
  }

  async function undoLast() {
    const entries = await history.current.pop()
    if (!entries?.length) return toast({ text: words.nothingToUndo, failed: true })
    for (const entry of entries.toReversed()) {
      const reopened = await reopen(entry)
      if (!reopened) return
      queue.putBack(reopened)
    }
  }

  function made(verb: Verb, entries: Entry[]) {
    queue.remove(entries.map(idOf))
    history.current.push(Promise.resolve(entries))
    announce(verb, entries)
  }

  function madeSeveral(verb: Verb, items: InboxItem[], results: BulkResult[]) {
    const decided = items.filter((item) =>
      results.some(({ id, refused }) => id === idOf(item) && !refused),
    )
    if (decided.length > 0) made(verb, decided)
    const causes = new Set(results.flatMap(({ refused }) => (refused ? [refused[locale]] : [])))
    if (causes.size === 0) return
    const lead = words.someRefused(decided.length, items.length - decided.length)
    toast({ text: [lead, ...causes].join('\n'), failed: true })
  }

  return {
    made,
    madeSeveral,
    lookAgain,
    undoLast,

    /** An edit that needs a second reviewer leaves the proposal open. */
    edited(item: InboxItem) {
      if (!isOpen(item)) return made('approved', [item])
      queue.show(item)
      toast({ text: words.rewording.done })
    },

    /** Moves on at once, and comes back if the server says no. */
    async approve(entry: Entry, keep?: string) {
      queue.remove([idOf(entry)])
      const sent = isSkill(entry)
        ? skills.approve(seenOfSkill(entry))
        : approve({ ...seenOf(entry), keep })
      const answer = withLeaveWarning(answerOf(sent))
      history.current.push(answer.then(({ ok }) => (ok ? [entry] : [])))
      const outcome = await answer
      if (outcome.ok) return announce(yesOf(entry).done, [entry])
      queue.putBack(entry)
      refused(outcome)
    },

    async approveSeveral(items: InboxItem[]) {
      const outcome = await answerOf(
        decideSeveral({ items: items.map(seenOf), decision: 'approve' }),
      )
      if (outcome.ok) madeSeveral('approved', items, outcome.value)
      else refused(outcome)
    },

    /** For a decision of some earlier time. */
    async undo(entry: Entry) {
      const reopened = await reopen(entry)
      if (reopened) queue.show(reopened)
    },
  }
}
