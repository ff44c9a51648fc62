'use client'

import { X } from 'lucide-react'
import { useState } from 'react'
import { IconButton } from '@/app/_components/button'
import { useWords } from '@/app/_components/locale'
import { ChangeButton } from '@/app/_learning/bulk/change-button'
import { SelectAll } from '@/app/_learning/bulk/select-all'
import { isActive, type Learning } from '@/lib/domain/learning/learning'
import { bulkWords } from '@/lib/i18n/dashboard/bulk'
import type { LearningQuery } from '@/lib/server/learnings/views'
import { listAll } from './actions'
import { LearningList } from './learning-list'

interface Props {
  learnings: Learning[]
  query: LearningQuery
  isPaged: boolean
  projects: string[]
}

/** The list, and what can be done to the selected learnings at once. */
export function SelectableList({ learnings, query, isPaged, projects }: Props) {
  const words = useWords(bulkWords)
  // Each as it stood when it was ticked.
  const [selected, select] = useState<Learning[]>([])
  const isSelected = ({ id }: Learning) => selected.some((each) => each.id === id)
  const toggle = (one: Learning) =>
    select(isSelected(one) ? selected.filter(({ id }) => id !== one.id) : [...selected, one])
  const active = selected.filter(isActive)
  const changes = [
    ['move', active],
    ['rescope', active],
    ['archive', active],
    ['restore', selected.filter((each) => !isActive(each))],
    ['approve', active.filter(({ audience }) => audience !== 'team')],
  ] as const
  return (
    <div className="space-y-2">
      <div className="pl-4.25">
        <SelectAll
          page={learnings}
          selected={selected.length}
          loadAll={isPaged ? () => listAll(query) : undefined}
          onSelect={select}
        />
      </div>
      <LearningList learnings={learnings} isSelected={isSelected} onToggle={toggle} />
      {selected.length > 0 && (
        <div className="sticky bottom-3 z-20 flex flex-wrap items-center gap-2 rounded-xl border border-line-strong bg-raised p-2 shadow-float">
          <IconButton icon={X} label={words.deselect} onClick={() => select([])} />
          <p role="status" className="grow text-sm font-medium">
            {words.selected(selected.length)}
          </p>
          {changes.map(
            ([kind, some]) =>
              some.length > 0 && (
                <ChangeButton
                  key={kind}
                  kind={kind}
                  learnings={some}
                  projects={projects}
                  onDone={() => select([])}
                />
              ),
          )}
        </div>
      )}
    </div>
  )
}
