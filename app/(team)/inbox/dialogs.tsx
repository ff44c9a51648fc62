'use client'

import { useRef, useState } from 'react'
import { Button } from '@/app/_components/button'
import { FormDialog } from '@/app/_components/dialog'
import { TextField } from '@/app/_components/field'
import { useWords } from '@/app/_components/locale'
import { textOf } from '@/app/_page/fields'
import type { Refused } from '@/app/_page/outcome'
import { DismissDialog } from '@/app/_skill/dismiss-dialog'
import { DraftEditor } from '@/app/_skill/draft-editor'
import { inboxWords } from '@/lib/i18n/dashboard/inbox'
import type { InboxItem } from '@/lib/server/proposals/views'
import { merge, reject } from './actions'
import { ApproveDialog } from './approve-dialog'
import { EditDialog } from './edit-dialog'
import { isSkill } from './entry'
import { KeysDialog } from './keys-dialog'
import { MergeTargets } from './merge-targets'
import { seenOf } from './use-decisions'
import type { Queue } from './use-queue'
import type { Triage } from './use-triage'

interface Props {
  /** As it stood when the dialog opened. */
  item: InboxItem
  triage: Triage
  onClose(): void
  onRefused(refused: Refused): void
}

export function Dialogs({
  queue,
  triage,
  mayTranslate,
}: {
  queue: Queue
  triage: Triage
  mayTranslate: boolean
}) {
  const onClose = () => triage.setDialog(null)
  const onRefused = triage.decisions.lookAgain
  const { skill } = queue
  const item = triage.selected[0] ?? queue.outdated ?? queue.current
  if (triage.dialog === 'keys') return <KeysDialog onClose={onClose} />
  if (!item) return null
  if (isSkill(item)) {
    if (!skill || !triage.dialog) return null
    return triage.dialog === 'edit' ? (
      <DraftEditor detail={skill} onSaved={queue.show} onClose={onClose} />
    ) : (
      <DismissDialog
        detail={skill}
        onDone={() => triage.decisions.made('rejected', [skill])}
        onRefused={onRefused}
        onClose={onClose}
      />
    )
  }
  const props = { item, triage, onClose, onRefused }
  if (triage.dialog === 'approve') return <ApproveDialog {...{ triage, onClose }} />
  if (triage.dialog === 'reject') return <RejectDialog {...props} />
  if (triage.dialog === 'merge') return <MergeDialog {...props} />
  return (
    triage.dialog === 'edit' && (
      <EditDialog item={item} triage={triage} mayTranslate={mayTranslate} />
    )
  )
}

function RejectDialog({ item, triage: { selected, select, decisions }, ...dialog }: Props) {
  const words = useWords(inboxWords)
  const [reason, setReason] = useState('')
  const field = useRef<HTMLInputElement>(null)
  const needsReason = (selected.length > 0 ? selected : [item]).some(
    ({ proposal }) => proposal.proposer,
  )
  const shared = {
    ...dialog,
    text: needsReason ? words.rejecting.text : undefined,
    submit: words.reject,
    danger: true,
  }
  const fields = (
    <>
      <TextField
        label={words.rejecting.reason}
        value={reason}
        onChange={(event) => setReason(event.target.value)}
        ref={field}
        autoComplete="off"
        required={needsReason}
        optional={!needsReason}
      />
      <div className="flex flex-wrap gap-1.5">
        {words.rejecting.usual.map((usual) => (
          <Button
            key={usual}
            size="small"
            onClick={() => {
              setReason(usual)
              field.current?.focus()
            }}
          >
            {usual}
          </Button>
        ))}
      </div>
    </>
  )
  if (selected.length === 0) {
    return (
      <FormDialog
        {...shared}
        title={words.rejecting.title(words.rejecting.one)}
        action={() => reject({ ...seenOf(item), reason })}
        onDone={() => decisions.made('rejected', [item])}
      >
        {fields}
      </FormDialog>
    )
  }
  return (
    <FormDialog
      {...shared}
      title={words.rejecting.title(words.several(selected.length))}
      action={() => decisions.sendDecisions(selected, { decision: 'reject', reason })}
      onDone={(results) => {
        decisions.madeSeveral('rejected', selected, results)
        select([])
      }}
    >
      {fields}
    </FormDialog>
  )
}

function MergeDialog({ item, triage, ...dialog }: Props) {
  const words = useWords(inboxWords)
  return (
    <FormDialog
      {...dialog}
      title={words.merging.title}
      text={words.merging.text}
      submit={words.merge}
      unsaved={false}
      action={(form) => merge({ ...seenOf(item), into: textOf(form, 'into') })}
      onDone={() => triage.decisions.made('merged', [item])}
    >
      <MergeTargets item={item} similar={triage.mergeable} />
    </FormDialog>
  )
}
