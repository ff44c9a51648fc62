'use client'

import { ArrowLeft, Check, ChevronDown, ChevronUp, Undo2 } from 'lucide-react'
import type { MouseEvent } from 'react'
import { Button, IconButton } from '@/app/_components/button'
import { useWords } from '@/app/_components/locale'
import { inboxWords } from '@/lib/i18n/dashboard/inbox'
import { proposalWords } from '@/lib/i18n/dashboard/proposals'
import { skillPageWords } from '@/lib/i18n/dashboard/skills'
import { isAboutLookAlikes } from './choices'
import { yesOf } from './entry'
import type { Queue } from './use-queue'
import type { Triage } from './use-triage'

interface Props {
  queue: Queue
  triage: Triage
}

/** Above the proposal; on a phone its buttons move to the bottom, under the thumb. */
export function DecisionBar({ queue, triage, onBack }: Props & { onBack(): void }) {
  const words = useWords(inboxWords)
  const { dismiss } = useWords(skillPageWords)
  const { index, entries, item, skill } = queue
  const { keepAll } = useWords(proposalWords)
  const keep =
    item?.proposal.kind === 'promote'
      ? keepAll.promote
      : keepAll.name((item?.others.length ?? 0) + 1)
  const no = isAboutLookAlikes(item) ? keep : words.reject
  const isConflict = item?.proposal.kind === 'conflict'
  const may = (what: Parameters<Triage['may']>[0]) =>
    triage.selected.length === 0 && triage.may(what)
  // The second half of a double click would land on the next proposal.
  const approveOnce = (click: MouseEvent) => click.detail < 2 && triage.approve()
  return (
    <div className="flex min-h-13 shrink-0 flex-wrap items-center gap-1 border-b px-2 py-2 lg:px-4">
      <IconButton
        icon={ArrowLeft}
        label={words.back}
        onClick={onBack}
        className="mr-auto lg:hidden"
      />
      <IconButton
        icon={ChevronUp}
        label={words.keys.meanings.k}
        disabled={index < 1}
        onClick={() => queue.step(-1)}
      />
      <IconButton
        icon={ChevronDown}
        label={words.keys.meanings.j}
        disabled={index + 1 >= entries.length}
        onClick={() => queue.step(1)}
      />
      <span className="px-1 text-sm text-muted tabular-nums lg:w-0 lg:grow lg:truncate">
        {index >= 0 && words.position(index + 1, entries.length)}
      </span>
      <div className="inset-x-0 bottom-0 z-10 flex flex-wrap justify-end gap-2 bg-surface empty:hidden max-lg:fixed max-lg:border-t max-lg:p-3 max-lg:*:h-10 max-lg:*:grow lg:ml-auto">
        {may('reject') && !isConflict && (
          <Button shortcut="r" onClick={triage.reject}>
            {skill ? dismiss.label : no}
          </Button>
        )}
        {may('reject') && item?.proposal.kind === 'publish' && (
          <Button shortcut="m" onClick={triage.merge}>
            {words.merge}
          </Button>
        )}
        {may('edit') && (
          <Button shortcut="e" onClick={triage.edit}>
            {words.edit}
          </Button>
        )}
        {may('approve') && (
          <Button variant="primary" shortcut="a" onClick={approveOnce}>
            <Check />
            {words[yesOf(item).button]}
          </Button>
        )}
        {triage.mayUndo && (
          <Button shortcut="u" onClick={triage.undo}>
            <Undo2 />
            {words.undo}
          </Button>
        )}
      </div>
    </div>
  )
}
