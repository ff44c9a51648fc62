'use client'

import type { ReactNode } from 'react'
import { Button } from '@/app/_components/button'
import { Link } from '@/app/_components/link'
import { useWords } from '@/app/_components/locale'
import { Notice } from '@/app/_components/notice'
import { RelativeTime } from '@/app/_components/relative-time'
import type { ProposalOutcome } from '@/lib/domain/proposals/outcome'
import { inboxWords } from '@/lib/i18n/dashboard/inbox'
import { proposalWords } from '@/lib/i18n/dashboard/proposals'
import type { Queue } from './use-queue'
import { ACCEPT_BUTTON } from './use-triage'

/** With the focus on it, the arrow keys scroll it and a screen reader announces it. */
function turnTo(pane: HTMLElement | null) {
  if (!pane?.offsetParent) return
  scrollTo(0, 0)
  // Move the focus off the clicked row or button, or Space would press it again instead of
  // scrolling.
  if (!document.activeElement?.matches(':focus-visible:is(select, input, [aria-label])'))
    pane.focus({ preventScroll: true })
}

/** Where one proposal is read, whatever it is about. */
export function Pane({ children }: { children: ReactNode }) {
  return (
    <article
      ref={turnTo}
      tabIndex={-1}
      aria-labelledby="question"
      className="relative grow outline-none lg:overflow-y-auto"
    >
      <div className="mx-auto max-w-4xl space-y-6 px-4 pt-5 pb-32 sm:px-6 lg:pb-24">{children}</div>
    </article>
  )
}

interface QuestionProps {
  question: string
  effect: string
  subject: { href: string; label: string }
  /** The facts above it. */
  children: ReactNode
}

export function Question({ question, effect, subject, children }: QuestionProps) {
  return (
    <header>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5 text-sm wrap-anywhere text-muted">
        {children}
      </div>
      <h2 id="question" className="mt-3 text-xl font-semibold text-pretty">
        {question}
      </h2>
      <p className="mt-1 text-muted">
        {effect}{' '}
        <Link href={subject.href} className="whitespace-nowrap link">
          {subject.label}
        </Link>
      </p>
    </header>
  )
}

export function ChangedNotice({ queue }: { queue: Queue }) {
  const words = useWords(inboxWords).changed
  if (!queue.outdated) return null
  return (
    <Notice tone="warn" role="alert">
      <p className="mb-2">{words.text}</p>
      <Button
        id={ACCEPT_BUTTON}
        size="small"
        className="text-ink"
        onClick={() => queue.show(queue.current)}
      >
        {words.accept}
      </Button>
    </Notice>
  )
}

interface Closed {
  state: Exclude<ProposalOutcome, 'open'>
  by?: string | null
  at: string
  reason: string | null
}

export function ClosedNotice({ state, by, at, reason }: Closed) {
  const words = useWords(inboxWords).closed
  const because = useWords(proposalWords).reason
  return (
    <Notice tone={state === 'rejected' || state === 'withdrawn' ? 'neutral' : 'accent'}>
      {by ? `${words[state]} ${words.by(by)}` : words[state]}, <RelativeTime at={at} />
      {reason && `\n${because(reason)}`}
    </Notice>
  )
}
