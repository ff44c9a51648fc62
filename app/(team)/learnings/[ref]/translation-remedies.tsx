'use client'

import { Bot, Check } from 'lucide-react'
import { useRouter } from 'next/navigation'
import { Button, ButtonLink } from '@/app/_components/button'
import { useWords } from '@/app/_components/locale'
import { Notice } from '@/app/_components/notice'
import { useAction } from '@/app/_components/use-action'
import { useModel } from '@/app/_components/use-model'
import { learningPath } from '@/app/_learning/path'
import { translationState } from '@/lib/domain/content/content'
import type { Learning } from '@/lib/domain/learning/learning'
import { editorWords } from '@/lib/i18n/dashboard/editor'
import { edit } from '../actions'
import { useSaved } from '../use-saved'

const CHECKED = { machineTranslated: null, outdated: null }

export function TranslationRemedies({
  learning,
  mayTranslate,
}: {
  learning: Learning
  mayTranslate: boolean
}) {
  const words = useWords(editorWords)
  const { run } = useAction()
  const saySaved = useSaved()
  const router = useRouter()
  const model = useModel('translate-learning', (saved) => {
    saySaved(saved)
    router.refresh()
  })
  const { id: ref, revisionId: baseRevisionId } = learning
  const state = translationState(learning.content)
  return (
    <>
      {state !== 'missing' && (
        <Button
          size="small"
          onClick={() => run(() => edit({ ref, baseRevisionId, patch: CHECKED }), saySaved)}
        >
          <Check />
          {words.markChecked}
        </Button>
      )}
      {state !== 'machine' && mayTranslate && (
        <Button
          size="small"
          aria-busy={model.pending}
          onClick={() => model.pending || model.ask({ ref })}
        >
          <Bot />
          {words.translate}
        </Button>
      )}
      <ButtonLink size="small" href={`${learningPath(learning)}/edit`}>
        {words.translateByHand}
      </ButtonLink>
      {model.refusal && (
        <Notice tone="danger" role="alert">
          {model.refusal}
        </Notice>
      )}
    </>
  )
}
