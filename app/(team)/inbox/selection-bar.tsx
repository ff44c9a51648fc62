'use client'

import { X } from 'lucide-react'
import { Button, IconButton } from '@/app/_components/button'
import { useWords } from '@/app/_components/locale'
import { ChangeButton } from '@/app/_learning/bulk/change-button'
import { bulkWords } from '@/lib/i18n/dashboard/bulk'
import { inboxWords } from '@/lib/i18n/dashboard/inbox'
import { learningsOf } from './choices'
import type { Triage } from './use-triage'

export function SelectionBar({ triage, projects }: { triage: Triage; projects: string[] }) {
  const words = useWords(inboxWords)
  const { selected, deselect } = useWords(bulkWords)
  const learnings = learningsOf(triage.selected)
  const clear = () => triage.select([])
  return (
    <div className="sticky bottom-0 space-y-2 border-t bg-raised p-3">
      <div className="flex items-center gap-1">
        <p role="status" className="grow pl-1 text-sm font-medium">
          {selected(triage.selected.length)}
        </p>
        <IconButton icon={X} label={deselect} onClick={clear} />
      </div>
      {learnings.length > 0 && (
        <div className="flex flex-wrap gap-2 [&>button]:grow">
          {(['move', 'rescope', 'archive'] as const).map((kind) => (
            <ChangeButton key={kind} {...{ kind, learnings, projects }} onDone={clear} />
          ))}
        </div>
      )}
      <div className="grid grid-cols-2 gap-2">
        <Button shortcut="r" onClick={triage.reject}>
          {words.reject}
        </Button>
        <Button variant="primary" shortcut="a" onClick={triage.approve}>
          {words.approve}
        </Button>
      </div>
    </div>
  )
}
