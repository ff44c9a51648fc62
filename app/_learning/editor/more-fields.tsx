'use client'

import { useState } from 'react'
import { Checkbox, SelectField, TextArea, TextField } from '@/app/_components/field'
import { useWords } from '@/app/_components/locale'
import { CATEGORIES, PRIORITY, type Category } from '@/lib/domain/content/content'
import { editorWords } from '@/lib/i18n/dashboard/editor'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import { GLOBAL } from '@/lib/server/storage/facet-names'
import { WORD_LISTS } from './draft'
import { ListField } from './list-field'
import type { PartProps } from './part'

const PRIORITIES = Array.from({ length: PRIORITY.highest - PRIORITY.lowest + 1 }, (_, index) =>
  String(PRIORITY.lowest + index),
)

/** Without `projects`, the project cannot be changed here. */
export function PlaceFields({
  projects,
  isNew,
  draft,
  change,
  problemAt,
}: PartProps & { projects?: string[]; isNew: boolean }) {
  const words = useWords(editorWords)
  const names = useWords(learningWords)
  // With several projects none is preselected, since people would save it without looking.
  const [isUnchosen, setUnchosen] = useState(isNew && (projects?.length ?? 0) > 1)
  const known = new Set([...(projects ?? []), draft.project].filter(Boolean))
  return (
    <div className="grid gap-x-6 gap-y-4 md:grid-cols-2">
      {projects && (
        <SelectField
          label={names.attributes.project}
          hint={isUnchosen || draft.project ? words.projectHint : words.everywhereHint}
          choices={[
            ...(isUnchosen ? [{ value: '', label: words.chooseProject }] : []),
            { value: GLOBAL, label: names.everywhere },
            ...[...known].map((value) => ({ value, label: value })),
          ]}
          required
          value={isUnchosen ? '' : draft.project || GLOBAL}
          onChange={({ target: { value } }) => {
            setUnchosen(false)
            change({ project: value === GLOBAL ? '' : value })
          }}
        />
      )}
      <TextField
        optional
        label={names.attributes.topic}
        hint={words.topicHint}
        value={draft.topic}
        onChange={(event) => change({ topic: event.target.value })}
        problem={problemAt('topic')}
      />
      <ListField name="appliesTo" {...{ draft, change, problemAt }} />
    </div>
  )
}

export function MoreFields(part: PartProps) {
  const words = useWords(editorWords)
  const { attributes, categories } = useWords(learningWords)
  const { draft, change, problemAt } = part
  return (
    <div className="grid gap-x-6 gap-y-4 md:grid-cols-2">
      <SelectField
        label={attributes.category}
        choices={CATEGORIES.map((value) => ({ value, label: categories[value] }))}
        value={draft.category}
        onChange={(event) => change({ category: event.target.value as Category })}
      />
      <SelectField
        label={attributes.priority}
        hint={words.priorityHint}
        choices={PRIORITIES.map((value) => ({ value, label: value }))}
        value={draft.priority}
        onChange={(event) => change({ priority: event.target.value })}
      />
      {WORD_LISTS.map((name) => (
        <ListField key={name} name={name} {...part} />
      ))}
      <TextArea
        className="md:col-span-2"
        label={attributes.message}
        hint={words.messageHint}
        value={draft.message}
        onChange={(event) => change({ message: event.target.value })}
        problem={problemAt('message')}
      />
      <Checkbox
        label={attributes.sessionStart}
        checked={draft.sessionStart}
        onChange={(event) => change({ sessionStart: event.target.checked })}
      />
    </div>
  )
}
