'use client'

import { Columns2 } from 'lucide-react'
import { useState } from 'react'
import { demote } from '@/app/(team)/learnings/actions'
import { Button, ButtonLink } from '@/app/_components/button'
import { Dialog, FormDialog } from '@/app/_components/dialog'
import { useWords } from '@/app/_components/locale'
import { learningPath } from '@/app/_learning/path'
import { learningPageWords } from '@/lib/i18n/dashboard/learning-page'
import { projectWords } from '@/lib/i18n/dashboard/projects'
import type { RecurringRule } from '@/lib/server/projects/views'
import { Copies } from './copies'
import { PromoteDialog } from './promote-dialog'

export function CompareButton({ rule, isReviewer }: { rule: RecurringRule; isReviewer: boolean }) {
  const [open, setOpen] = useState(false)
  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        <Columns2 className="size-3.5" />
        {useWords(projectWords).grid.compare}
      </Button>
      {open && <Comparison rule={rule} isReviewer={isReviewer} onClose={() => setOpen(false)} />}
    </>
  )
}

function Comparison({
  rule,
  isReviewer,
  onClose,
}: {
  rule: RecurringRule
  isReviewer: boolean
  onClose(): void
}) {
  const words = useWords(projectWords).compare
  const back = useWords(learningPageWords).demote
  const { copies, global } = rule
  const frame = { title: words.title, wide: true, onClose }
  if (!isReviewer) {
    return (
      <Dialog {...frame} text={global ? words.replaced : words.onlyReviewers}>
        <Copies copies={copies} />
        {global && (
          <ButtonLink href={learningPath(global)} className="mt-4">
            {words.openGlobal}
          </ButtonLink>
        )}
      </Dialog>
    )
  }
  if (global) {
    return (
      <FormDialog
        {...frame}
        text={words.replaced}
        submit={back.label}
        action={() => demote(global.id)}
        done={back.done}
        danger
      >
        <Copies copies={copies} />
        <p className="text-sm text-muted">
          <strong className="font-medium text-ink">{back.title}</strong> {back.text}
        </p>
      </FormDialog>
    )
  }
  return <PromoteDialog rule={rule} onClose={onClose} />
}
