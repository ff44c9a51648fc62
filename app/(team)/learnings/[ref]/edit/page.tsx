import { redirect } from 'next/navigation'
import { Page } from '@/app/_components/page'
import { learningPath } from '@/app/_learning/path'
import type { PageProps } from '@/app/_page/fields'
import { getWords, titleFrom } from '@/app/_page/preferences'
import { viewer } from '@/app/_page/viewer'
import { LearningEditor } from '@/app/(team)/learnings/learning-editor'
import { commonWords } from '@/lib/i18n/dashboard/common'
import { editorWords } from '@/lib/i18n/dashboard/editor'
import { openForEditing } from '@/lib/server/learnings/edit'
import { listProjects } from '@/lib/server/projects/list'
import { translationAvailable } from '@/lib/server/translation/translate'
import { loadLearning } from '../load'

export const generateMetadata = titleFrom(editorWords, (words) => words.editTitle)

export default async function EditLearningPage({ params }: PageProps<{ ref: string }>) {
  const { ctx, actor } = await viewer()
  const { learning, may } = await loadLearning((await params).ref)
  if (!may.edit) redirect(learningPath(learning))
  const words = await getWords(editorWords)
  const editable = await openForEditing(ctx, actor, { ref: learning.id })
  const proposes = may.edit === 'propose'
  return (
    <Page
      title={words.editTitle}
      text={editable.base.continues ? words.waiting : proposes ? words.proposeText : words.editText}
      back={{ href: learningPath(learning), label: learning.slug }}
      narrow
    >
      <LearningEditor
        editable={editable}
        projects={(await listProjects(ctx, actor)).map(({ name }) => name)}
        mayTranslate={await translationAvailable(ctx, actor)}
        submit={proposes ? words.propose : (await getWords(commonWords)).save}
      />
    </Page>
  )
}
