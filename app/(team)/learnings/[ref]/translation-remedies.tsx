'use client'

import { Bot, Check } from 'lucide-react'
import { Button, ButtonLink } from '@/app/_components/button'
import { useWords } from '@/app/_components/locale'
import { useAction } from '@/app/_components/use-action'
import { learningPath } from '@/app/_learning/path'
import { translationState } from '@/lib/domain/content/content'
import type { Learning } from '@/lib/domain/learning/learning'
import { editorWords } from '@/lib/i18n/dashboard/editor'
import { edit, translate } from '../actions'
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
  const { run, pending } = useAction()
  const saySaved = useSaved()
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
          aria-busy={pending}
          onClick={() => pending || run(() => translate(ref), saySaved)}
        >
          <Bot />
          {words.translate}
        </Button>
      )}
      <ButtonLink size="small" href={`${learningPath(learning)}/edit`}>
        {words.translateByHand}
      </ButtonLink>
    </>
  )
}
