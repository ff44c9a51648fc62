'use client'

import { Copy } from 'lucide-react'
import { useEffect, useRef, type ReactNode } from 'react'
import { cx } from '@/app/_components/cx'
import { useWords } from '@/app/_components/locale'
import { RelativeTime } from '@/app/_components/relative-time'
import { ProjectName, TranslationMark, TypeBadge } from '@/app/_learning/badges'
import { KindBadge } from '@/app/_learning/kind-badge'
import { Rule } from '@/app/_learning/rule'
import { canBlock } from '@/lib/domain/content/content'
import { outcomeOf } from '@/lib/domain/proposals/outcome'
import { bulkWords } from '@/lib/i18n/dashboard/bulk'
import { inboxWords } from '@/lib/i18n/dashboard/inbox'
import { skillPageWords } from '@/lib/i18n/dashboard/skills'
import { REFINE, type InboxItem } from '@/lib/server/proposals/views'
import type { SkillSummary } from '@/lib/server/skills/views'
import { idOf, isOpen, isSkill } from './entry'
import type { Queue } from './use-queue'
import type { Triage } from './use-triage'

interface Props {
  queue: Queue
  triage: Triage
  selectable: boolean
  onOpen(): void
}

export function QueueList({ queue, triage, selectable, onOpen }: Props) {
  const words = useWords(inboxWords)
  const { select } = useWords(bulkWords)
  const currentRow = useRef<HTMLLIElement>(null)
  const currentId = queue.current && idOf(queue.current)
  useEffect(() => {
    currentRow.current?.scrollIntoView({ block: 'nearest' })
  }, [currentId])
  if (queue.entries.length === 0) return null
  return (
    <ul aria-label={words.list}>
      {queue.entries.map((entry) => {
        const id = idOf(entry)
        const isCurrent = id === currentId
        return (
          <li
            key={id}
            ref={isCurrent ? currentRow : undefined}
            className={cx(
              'relative flex border-b border-l-2 border-l-transparent hover:bg-sunken',
              isCurrent && 'lg:border-l-accent lg:bg-sunken',
            )}
          >
            {selectable && !isSkill(entry) && (
              <label className="shrink-0 cursor-pointer pt-3.5 pr-2.5 pl-3.5">
                <input
                  type="checkbox"
                  aria-label={select}
                  aria-describedby={`rule-${id}`}
                  checked={triage.selected.some((selected) => idOf(selected) === id)}
                  onChange={() => triage.toggle(entry)}
                  className="block size-4 accent-accent"
                />
              </label>
            )}
            <button
              type="button"
              aria-current={isCurrent}
              onClick={() => {
                queue.show(entry)
                onOpen()
              }}
              className={cx(
                'min-w-0 grow space-y-1.5 py-3 pr-4 text-left -outline-offset-2!',
                !selectable ? 'pl-3.5' : isSkill(entry) && 'pl-10',
              )}
            >
              {isSkill(entry) ? <SkillLines skill={entry} /> : <ItemLines item={entry} />}
            </button>
          </li>
        )
      })}
    </ul>
  )
}

function Lines({ id, title, children }: { id: string; title: ReactNode; children: ReactNode }) {
  return (
    <>
      <span id={`rule-${id}`} className="line-clamp-2 text-sm font-medium">
        {title}
      </span>
      <span className="flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted">
        {children}
      </span>
    </>
  )
}

function SkillLines({ skill }: { skill: SkillSummary }) {
  const words = useWords(skillPageWords).inbox
  return (
    <Lines id={skill.id} title={words.title(skill.name)}>
      <KindBadge kind={REFINE} />
      <ProjectName project={skill.project} />
      {!isOpen(skill) && skill.decidedAt && (
        <span>
          {words.decided} <RelativeTime at={skill.decidedAt} />
        </span>
      )}
    </Lines>
  )
}

function ItemLines({ item: { proposal, proposed, learning, others } }: { item: InboxItem }) {
  const words = useWords(inboxWords)
  const { kind, closed, createdAt } = proposal
  const outcome = outcomeOf(proposal, learning)
  return (
    <Lines id={proposal.id} title={<Rule content={proposed.content} />}>
      <KindBadge kind={kind} />
      {canBlock(proposed.content) && <TypeBadge content={proposed.content} />}
      {kind !== 'promote' && <ProjectName project={proposed.project} />}
      {others.length > 0 && (
        <span className="inline-flex items-center gap-1">
          <Copy className="size-3" />
          {(kind === 'conflict' ? words.opposites : words.copies)(others.length + 1)}
        </span>
      )}
      {outcome === 'open' ? (
        <TranslationMark content={proposed.content} />
      ) : (
        <span>
          {words.closed[outcome]} <RelativeTime at={closed?.at ?? createdAt} />
        </span>
      )}
    </Lines>
  )
}
