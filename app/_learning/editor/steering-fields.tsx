'use client'

import { useState } from 'react'
import { Option, Options } from '@/app/_components/field'
import { Fold } from '@/app/_components/fold'
import { useWords } from '@/app/_components/locale'
import { Notice } from '@/app/_components/notice'
import { TriggerTester } from '@/app/_learning/trigger-tester'
import type { Patterns } from '@/lib/domain/instructions/derive-triggers'
import type { TypedTriggers } from '@/lib/domain/learning/input'
import { editorWords } from '@/lib/i18n/dashboard/editor'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import { DISPLAY_TYPES } from '@/lib/domain/content/display-type'
import { EXAMPLE_LISTS, linesOf, TRIGGER_LISTS } from './draft'
import { ListField } from './list-field'
import type { PartProps } from './part'
import { SuggestedTriggers } from './suggested-triggers'

/** The type, the triggers, and a place to try them. */
export function SteeringFields({
  triggers,
  unfolded,
  suggested,
  ...part
}: PartProps & { triggers: TypedTriggers; unfolded: boolean; suggested?: Patterns }) {
  const words = useWords(editorWords)
  const { displayTypes } = useWords(learningWords)
  const { draft, change, problemAt } = part
  const [isTaken, setTaken] = useState(false)
  const isFilled = TRIGGER_LISTS.some((name) => linesOf(draft[name]).length > 0)
  const missing = problemAt('triggers')
  return (
    <>
      <Options legend={words.displayType} className="sm:grid-cols-2 lg:grid-cols-3">
        {DISPLAY_TYPES.map((displayType) => (
          <Option
            key={displayType}
            name="displayType"
            label={displayTypes[displayType].name}
            hint={displayTypes[displayType].meaning}
            checked={draft.displayType === displayType}
            onChange={() => change({ displayType })}
          />
        ))}
      </Options>
      {missing && (
        <Notice tone="danger" role="alert">
          {missing}
        </Notice>
      )}
      {suggested && !isFilled && (
        <SuggestedTriggers
          patterns={suggested}
          change={(lists) => {
            change(lists)
            setTaken(true)
          }}
        />
      )}
      <Fold summary={words.triggers.title} open={unfolded || isTaken}>
        <p className="text-sm text-muted">{words.triggers.text}</p>
        <div className="grid gap-x-6 gap-y-4 md:grid-cols-2">
          {TRIGGER_LISTS.map((name) => (
            <ListField key={name} name={name} within="triggers" {...part} />
          ))}
          {EXAMPLE_LISTS.map((name) => (
            <ListField key={name} name={name} within="examples" {...part} />
          ))}
        </div>
        <TriggerTester triggers={triggers} />
      </Fold>
    </>
  )
}
