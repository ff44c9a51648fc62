'use client'

import { Check, Undo2 } from 'lucide-react'
import { useRouter } from 'next/navigation'
import { useState } from 'react'
import { Button } from '@/app/_components/button'
import { useWords } from '@/app/_components/locale'
import { useToast } from '@/app/_components/toast'
import { useAction } from '@/app/_components/use-action'
import { useKeys } from '@/app/_components/use-keys'
import type { Outcome } from '@/app/_page/outcome'
import { approve, undo } from '@/app/_skill/actions'
import { DismissDialog } from '@/app/_skill/dismiss-dialog'
import { DraftEditor } from '@/app/_skill/draft-editor'
import { decisionOf } from '@/app/_skill/seen'
import { skillPageWords } from '@/lib/i18n/dashboard/skills'
import type { SkillDetail } from '@/lib/server/skills/views'

/** With the inbox's keys. */
export function Decisions({ detail }: { detail: SkillDetail }) {
  const { id, seen, may } = detail
  const words = useWords(skillPageWords)
  const [dialog, setDialog] = useState<'edit' | 'dismiss' | null>(null)
  const { run, pending } = useAction()
  const toast = useToast()
  const router = useRouter()
  const decide = (action: () => Promise<Outcome<unknown>>, done: string) => () => {
    // After a refusal the page shows what has changed meanwhile.
    const answer = () => action().then((outcome) => (router.refresh(), outcome))
    if (!pending) run(answer, () => toast({ text: done }))
  }
  const keys = {
    a: may.approve ? decide(() => approve({ id, seen }), words.approved) : undefined,
    u: may.undo ? decide(() => undo(id, decisionOf(detail)), words.undone) : undefined,
    e: may.write ? () => setDialog('edit') : undefined,
    r: may.dismiss ? () => setDialog('dismiss') : undefined,
  }
  useKeys(keys)
  const close = () => setDialog(null)
  return (
    <>
      {keys.u && (
        <Button shortcut="u" onClick={keys.u}>
          <Undo2 />
          {words.undo}
        </Button>
      )}
      {keys.r && (
        <Button shortcut="r" onClick={keys.r}>
          {words.dismiss.label}
        </Button>
      )}
      {keys.e && (
        <Button shortcut="e" onClick={keys.e}>
          {seen ? words.editor.edit : words.editor.write}
        </Button>
      )}
      {keys.a && (
        <Button variant="primary" shortcut="a" aria-busy={pending} onClick={keys.a}>
          <Check />
          {words.approve}
        </Button>
      )}
      {dialog === 'edit' && <DraftEditor detail={detail} onClose={close} />}
      {dialog === 'dismiss' && (
        <DismissDialog
          detail={detail}
          onDone={() => toast({ text: words.dismiss.done })}
          onRefused={router.refresh}
          onClose={close}
        />
      )}
    </>
  )
}
