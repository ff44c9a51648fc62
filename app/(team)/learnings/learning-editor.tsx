'use client'

import { useRouter } from 'next/navigation'
import { ButtonLink } from '@/app/_components/button'
import { Submit } from '@/app/_components/form'
import { useLocale } from '@/app/_components/locale'
import { Editor } from '@/app/_learning/editor/editor'
import { learningPath } from '@/app/_learning/path'
import { contentOf } from '@/lib/domain/content/content'
import { commonWords } from '@/lib/i18n/dashboard/common'
import type { Editable } from '@/lib/server/learnings/views'
import { add } from './actions'
import { latestVersion, versionOf } from './editable'
import { useSaved } from './use-saved'

interface Props {
  /** None for a new one. */
  editable?: Editable
  projects: string[]
  mayTranslate: boolean
  submit: string
}

export function LearningEditor({ editable, projects, mayTranslate, submit }: Props) {
  const locale = useLocale()
  const router = useRouter()
  const saySaved = useSaved()
  const blank = { content: contentOf({ language: locale, text: {} }), project: projects[0] ?? null }
  const ref = editable?.base.ref
  return (
    <Editor
      opened={editable ? versionOf(editable) : { start: blank, save: add }}
      reload={ref ? () => latestVersion(ref) : undefined}
      projects={projects}
      mayTranslate={mayTranslate}
      onSaved={(saved) => {
        saySaved(saved)
        router.push(learningPath(saved.learning))
      }}
      buttons={
        <>
          <ButtonLink href={ref ? learningPath({ id: ref }) : '/learnings'}>
            {commonWords[locale].cancel}
          </ButtonLink>
          <Submit>{submit}</Submit>
        </>
      }
    />
  )
}
