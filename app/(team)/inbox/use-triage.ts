import { useState } from 'react'
import { useLocale } from '@/app/_components/locale'
import { useToast } from '@/app/_components/toast'
import { useKeys } from '@/app/_components/use-keys'
import type { Choice } from '@/app/_learning/promotion'
import { inboxWords } from '@/lib/i18n/dashboard/inbox'
import { KEEP_BOTH } from '@/lib/server/proposals/kinds/kind'
import type { InboxItem } from '@/lib/server/proposals/views'
import { choicesOf, isAboutLookAlikes, mergesLookAlikes } from './choices'
import { idOf, isOpen, isSkill, type Entry } from './entry'
import { useDecisions } from './use-decisions'
import type { Queue } from './use-queue'

export const COMMENT_FIELD = 'comment-field'
export const ACCEPT_BUTTON = 'accept-change'

/** Approving more at once asks first. */
const MAX_UNCONFIRMED = 10

const SKILL_RIGHTS = { approve: 'approve', edit: 'write', reject: 'dismiss' } as const

export type Triage = ReturnType<typeof useTriage>

/** Everything that a reviewer can do, once for the buttons and the keys alike. */
export function useTriage(queue: Queue, isReviewer: boolean) {
  const locale = useLocale()
  const words = inboxWords[locale]
  const toast = useToast()
  const decisions = useDecisions(queue)
  const [dialog, setDialog] = useState<'approve' | 'edit' | 'merge' | 'reject' | 'keys' | null>(
    null,
  )
  // Each as it stood when it was ticked.
  const [ticked, setTicked] = useState<InboxItem[]>([])
  const [chosen, setChosen] = useState<Choice & { for?: string }>({})
  const { current, item, detail, skill } = queue
  // An open dialog is about the proposal that it was opened for, and would be refused for it.
  if (queue.isGone && !dialog) queue.moveOn()

  const selected = ticked.filter((one) => !queue.isDecided(one))
  const selectable = queue.entries.flatMap((entry) =>
    isSkill(entry) || !isOpen(entry) ? [] : [entry],
  )
  const choices = item ? choicesOf(item) : []
  const choice: Choice =
    current && chosen.for === idOf(current)
      ? { keep: choices.find((id) => id === chosen.keep), type: chosen.type }
      : {}
  const hasChosen = Boolean(choice.keep ?? choice.type)
  function may(what: keyof typeof SKILL_RIGHTS): boolean {
    if (!current || !isOpen(current) || !isReviewer) return false
    if (isSkill(current)) return skill?.may[SKILL_RIGHTS[what]] ?? false
    // The details say who may approve it as proposed. For another choice, the server says.
    if (what === 'approve' && hasChosen) return true
    // Until the details are there, the server's refusal is what stops a decision.
    return detail?.may[what] ?? true
  }
  const mayUndo = Boolean(current && !isOpen(current) && (skill ?? detail)?.may.undo)
  const mergeable =
    detail?.similar.filter(({ mergeable }) => mergeable).map(({ learning }) => learning) ?? []
  const say = (text: string) => toast({ text, failed: true })

  function onCurrent(what: Parameters<typeof may>[0], run: (entry: Entry) => void) {
    if (!current || selected.length > 0) return
    const whyNot = (skill ?? detail)?.whyNot
    if (!may(what)) return void (whyNot && say(whyNot[locale]))
    if (queue.outdated) return document.getElementById(ACCEPT_BUTTON)?.focus()
    run(current)
  }

  const commands = {
    approve() {
      if (selected.length > MAX_UNCONFIRMED || selected.some(mergesLookAlikes))
        return setDialog('approve')
      if (selected.length > 0)
        return void decisions.approveSeveral(selected).then(() => setTicked([]))
      onCurrent('approve', (entry) =>
        item?.proposal.kind === 'conflict' && !choice.keep
          ? say(words.chooseFirst)
          : decisions.approve(entry, choice),
      )
    },
    reject() {
      if (selected.length > 0) return setDialog('reject')
      onCurrent('reject', (entry) => {
        if (item?.proposal.kind === 'conflict') return say(words.chooseFirst)
        return isAboutLookAlikes(item)
          ? decisions.approve(entry, { keep: KEEP_BOTH })
          : setDialog('reject')
      })
    },
    edit: () => onCurrent('edit', () => setDialog('edit')),
    merge: () =>
      onCurrent('reject', () => {
        if (item?.proposal.kind === 'merge') return decisions.approve(item)
        return item?.proposal.kind === 'publish' ? setDialog('merge') : say(words.nothingToMerge)
      }),
    undo: () => (current && mayUndo ? decisions.undo(skill ?? current) : decisions.undoLast()),
    choose: (next: Choice) => current && setChosen({ ...choice, ...next, for: idOf(current) }),
    toggle(entry: Entry) {
      if (!isReviewer || !isOpen(entry)) return
      if (isSkill(entry)) return say(words.skillsAlone)
      const others = selected.filter((other) => idOf(other) !== idOf(entry))
      setTicked(others.length < selected.length ? others : [...others, entry])
    },
  }

  useKeys({
    j: () => queue.step(1),
    k: () => queue.step(-1),
    a: commands.approve,
    e: commands.edit,
    m: commands.merge,
    r: commands.reject,
    u: commands.undo,
    x: () => current && commands.toggle(queue.outdated ?? current),
    '*': () => isReviewer && setTicked(selectable),
    c: () => document.getElementById(COMMENT_FIELD)?.focus(),
    '?': () => setDialog('keys'),
    Escape: () => setTicked([]),
    ...Object.fromEntries(
      choices.map((id, index) => [index + 1, () => commands.choose({ keep: id })]),
    ),
  })

  return {
    ...commands,
    decisions,
    dialog,
    setDialog,
    selected,
    select: setTicked,
    selectable,
    choice,
    hasChosen,
    may,
    mayUndo,
    mergeable,
  }
}
