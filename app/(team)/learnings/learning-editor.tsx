'use client'

import { useRouter } from 'next/navigation'
import { useState } from 'react'
import { ButtonLink } from '@/app/_components/button'
import { Submit } from '@/app/_components/form'
import { useLocale } from '@/app/_components/locale'
import { Editor } from '@/app/_learning/editor/editor'
import { learningPath } from '@/app/_learning/path'
import { contentOf } from '@/lib/domain/content/content'
import type { Learning } from '@/lib/domain/learning/learning'
import { commonWords } from '@/lib/i18n/dashboard/common'
import { add, edit } from './actions'
import { useSaved } from './use-saved'

interface Props {
  /** None for a new one. */
  learning?: Learning
  projects: string[]
  mayTranslate: boolean
  submit: string
}

export function LearningEditor({ learning, projects, mayTranslate, submit }: Props) {
  const locale = useLocale()
  const router = useRouter()
  const saySaved = useSaved()
  // The edit is based on the version that was opened, even if the page is rendered afresh.
  const [base] = useState(learning)
  const [start] = useState(
    base ?? { content: contentOf({ language: locale, text: {} }), project: projects[0] ?? null },
  )
  return (
    <Editor
      start={start}
      subject={base && { ref: base.id }}
      projects={projects}
      mayTranslate={mayTranslate}
      save={(patch) =>
        base ? edit({ ref: base.id, baseRevisionId: base.revisionId, patch }) : add(patch)
      }
      onSaved={(saved) => {
        saySaved(saved)
        router.push(learningPath(saved.learning))
      }}
      buttons={
        <>
          <ButtonLink href={base ? learningPath(base) : '/learnings'}>
            {commonWords[locale].cancel}
          </ButtonLink>
          <Submit>{submit}</Submit>
        </>
      }
    />
  )
}
