'use client'

import { useState } from 'react'
import { cx } from '@/app/_components/cx'
import { Paging } from '@/app/_components/paging'
import { SelectAll } from '@/app/_learning/bulk/select-all'
import type { Inbox, InboxQuery } from '@/lib/server/inbox/views'
import { listAll } from './actions'
import { DecisionBar } from './decision-bar'
import { Dialogs } from './dialogs'
import { EmptyInbox } from './empty-inbox'
import { idOf, isSkill, type EntryDetail } from './entry'
import { Pane } from './pane'
import { ProposalPane } from './proposal-pane'
import { QueueHeader } from './queue-header'
import { QueueList } from './queue-list'
import { SelectionBar } from './selection-bar'
import { SkillPane } from './skill-pane'
import { useQueue } from './use-queue'
import { useTriage } from './use-triage'

interface Props {
  inbox: Inbox
  query: InboxQuery
  first: EntryDetail | null
  /** The address names `first`. */
  isLinked: boolean
  isReviewer: boolean
  mayTranslate: boolean
  projects: string[]
}

/** The list beside the proposal being read. A phone shows one of the two. */
export function InboxScreen(props: Props) {
  const { inbox, query, first, isLinked, isReviewer, mayTranslate, projects } = props
  const queue = useQueue(inbox, first)
  const triage = useTriage(queue, isReviewer)
  const [isReading, setReading] = useState(isLinked)
  const { current } = queue
  const isSelecting = triage.selected.length > 0
  const selectable = isReviewer && !query.decided
  const isPaged = inbox.hasMore || (query.page ?? 1) > 1
  return (
    <div className="flex max-lg:flex-col lg:h-full">
      <div
        className={cx(
          'flex shrink-0 flex-col',
          current ? 'lg:w-76 lg:border-r min-[90rem]:w-88' : 'w-full',
          isReading && current && 'max-lg:hidden',
        )}
      >
        <QueueHeader
          inbox={inbox}
          query={query}
          total={queue.total}
          onHelp={() => triage.setDialog('keys')}
        />
        {selectable && (
          <div className="border-b px-4 py-1.5 empty:hidden">
            <SelectAll
              page={triage.selectable}
              selected={triage.selected.length}
              loadAll={isPaged ? () => listAll(query) : undefined}
              onSelect={triage.select}
            />
          </div>
        )}
        <div className="relative grow lg:overflow-y-auto">
          <QueueList
            queue={queue}
            triage={triage}
            selectable={selectable}
            onOpen={() => {
              setReading(true)
              scrollTo(0, 0)
            }}
          />
          {!current && <EmptyInbox query={query} isReviewer={isReviewer} />}
          <div className="p-3 empty:hidden">
            <Paging page={query.page ?? 1} hasMore={inbox.hasMore} />
          </div>
        </div>
        {isSelecting && <SelectionBar triage={triage} projects={projects} />}
      </div>
      {current && (
        <div className={cx('flex min-w-0 grow flex-col', !isReading && 'max-lg:hidden')}>
          <DecisionBar queue={queue} triage={triage} onBack={() => setReading(false)} />
          <Pane key={idOf(current)}>
            {isSkill(current) ? (
              <SkillPane skill={current} queue={queue} />
            ) : (
              <ProposalPane item={current} queue={queue} triage={triage} />
            )}
          </Pane>
        </div>
      )}
      <Dialogs queue={queue} triage={triage} mayTranslate={mayTranslate} />
    </div>
  )
}
