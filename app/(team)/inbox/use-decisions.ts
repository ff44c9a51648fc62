import { useRouter } from 'next/navigation'
import { useRef } from 'react'
import { useLocale } from '@/app/_components/locale'
import { useToast } from '@/app/_components/toast'
import { useAnswer } from '@/app/_components/use-action'
import { useBulk, withLeaveWarning } from '@/app/_learning/bulk/use-bulk'
import type { Choice } from '@/app/_learning/promotion'
import type { Refused } from '@/app/_page/outcome'
import * as skills from '@/app/_skill/actions'
import { decisionOf, seenOfSkill } from '@/app/_skill/seen'
import { textFor } from '@/lib/domain/content/content'
import { commonWords } from '@/lib/i18n/dashboard/common'
import { inboxWords } from '@/lib/i18n/dashboard/inbox'
import { proposalWords } from '@/lib/i18n/dashboard/proposals'
import { skillPageWords } from '@/lib/i18n/dashboard/skills'
import type { BulkResult } from '@/lib/server/inbox/views'
import { KEEP_BOTH } from '@/lib/server/proposals/kinds/kind'
import type { InboxItem, Seen } from '@/lib/server/proposals/views'
import { approve, decideSeveral, undo, undoSeveral } from './actions'
import { chosenOf } from './choices'
import { idOf, isOpen, isSkill, yesOf, type Entry } from './entry'
import type { Queue } from './use-queue'

type Verb = ReturnType<typeof yesOf>['done'] | 'rejected' | 'kept_apart'

export const seenOf = (item: InboxItem): Seen => ({ id: idOf(item), seen: item.seen })

function verbOf(entry: Entry, { keep }: Choice): Verb {
  const publishes = !isSkill(entry) && entry.proposal.kind === 'publish'
  return keep === KEEP_BOTH && !publishes ? 'kept_apart' : yesOf(entry).done
}

function doneAmong<Item extends Entry>(items: Item[], results: BulkResult[]): Item[] {
  const done = new Set(results.flatMap(({ id, refused }) => (refused ? [] : [id])))
  return items.filter((item) => done.has(idOf(item)))
}

/** What follows a decision: the list moves on, a toast says so, and it can be taken back. */
export function useDecisions(queue: Queue) {
  const locale = useLocale()
  const words = inboxWords[locale]
  const toast = useToast()
  const answerOf = useAnswer()
  const router = useRouter()
  const { sendInParts, causesOf } = useBulk()
  // Promises, so that "undo" right after "approve" waits for that answer.
  const history = useRef<Promise<Entry[]>[]>([])

  function titleOf(entry: Entry, choice: Choice): string {
    if (isSkill(entry)) return skillPageWords[locale].inbox.title(entry.name)
    if (choice.keep === KEEP_BOTH) return words.opposites(entry.others.length + 1)
    return textFor(chosenOf(entry, choice).wording.content, locale).rule.replaceAll('`', '')
  }

  function announce(verb: Verb, entries: Entry[], choice: Choice = {}) {
    const [one, another] = entries
    const what = one && !another ? titleOf(one, choice) : words.several(entries.length)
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
    const [one, another] = entries
    if (another || !one) return reopenSeveral(entries)
    const reopened = await reopen(one)
    if (reopened) queue.putBack(reopened)
  }

  async function reopenSeveral(entries: Entry[]) {
    const latestFirst = entries.map((entry) => ({ id: idOf(entry) })).reverse()
    const outcome = await sendInParts(latestFirst, undoSeveral)
    if (!outcome.ok) return refused(outcome)
    const reopened = doneAmong(entries, outcome.value)
    const causes = causesOf(outcome.value)
    queue.putBack(...reopened)
    const lead = reopened.length > 0 ? [words.undoneSeveral(reopened.length)] : []
    toast({ text: [...lead, ...causes].join('\n'), failed: causes.length > 0 })
  }

  function made(verb: Verb, entries: Entry[]) {
    queue.remove(entries.map(idOf))
    history.current.push(Promise.resolve(entries))
    announce(verb, entries)
  }

  function madeSeveral(verb: Verb, items: InboxItem[], results: BulkResult[]) {
    const decided = doneAmong(items, results)
    if (decided.length > 0) made(verb, decided)
    const causes = causesOf(results)
    if (causes.length === 0) return
    const lead = words.someRefused(decided.length, items.length - decided.length)
    toast({ text: [lead, ...causes].join('\n'), failed: true })
  }

  const sendDecisions = (
    items: InboxItem[],
    verdict: Omit<Parameters<typeof decideSeveral>[0], 'items'>,
  ) => sendInParts(items.map(seenOf), (part) => decideSeveral({ ...verdict, items: part }))

  return {
    sendDecisions,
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
    async approve(entry: Entry, choice: Choice = {}) {
      queue.remove([idOf(entry)])
      const sent = isSkill(entry)
        ? skills.approve(seenOfSkill(entry))
        : approve({ ...seenOf(entry), ...choice })
      const answer = withLeaveWarning(answerOf<InboxItem | void>(sent))
      history.current.push(answer.then((it) => (it.ok && !it.value ? [entry] : [])))
      const outcome = await answer
      if (!outcome.ok) {
        queue.putBack(entry)
        return refused(outcome)
      }
      if (!outcome.value) return announce(verbOf(entry, choice), [entry], choice)
      queue.putBack(outcome.value)
      toast({ text: proposalWords[locale].choose.waits })
    },

    async approveSeveral(items: InboxItem[]) {
      const outcome = await sendDecisions(items, { decision: 'approve' })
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
