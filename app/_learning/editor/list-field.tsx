'use client'

import { TextArea } from '@/app/_components/field'
import { useWords } from '@/app/_components/locale'
import { editorWords } from '@/lib/i18n/dashboard/editor'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import type { ListName } from './draft'
import type { PartProps } from './part'

/** `within` is where the list lies in a learning's content. */
export function ListField({
  name,
  within,
  draft,
  change,
  problemAt,
}: PartProps & { name: ListName; within?: 'triggers' | 'examples' }) {
  return (
    <TextArea
      code={within !== undefined || name === 'appliesTo'}
      rows={1}
      name={name}
      label={useWords(learningWords).attributes[name]}
      hint={useWords(editorWords).listHints[name]}
      value={draft[name]}
      onChange={(event) => change({ [name]: event.target.value })}
      problem={problemAt(within ? `${within}.${name}` : name)}
    />
  )
}
