'use client'

import { Zap } from 'lucide-react'
import { useState } from 'react'
import { Badge } from '@/app/_components/badge'
import { TextArea } from '@/app/_components/field'
import { useWords } from '@/app/_components/locale'
import { useLiveAnswer } from '@/app/_components/use-live-answer'
import type { TypedTriggers } from '@/lib/domain/learning/input'
import { editorWords } from '@/lib/i18n/dashboard/editor'
import { tryTriggers } from './actions'
import { linesOf } from './editor/draft'

export function TriggerTester({ triggers }: { triggers: TypedTriggers }) {
  const words = useWords(editorWords).tester
  const [typed, setTyped] = useState('')
  const samples = linesOf(typed)
  const answer = useLiveAnswer(tryTriggers, samples.length > 0 ? { triggers, samples } : null)
  return (
    <div className="rounded-xl border bg-sunken p-4">
      <TextArea
        code
        rows={1}
        label={words.title}
        placeholder={words.label}
        hint={words.hint}
        problem={answer?.ok === false ? answer.message : undefined}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <div aria-live="polite" className="space-y-1.5 not-empty:mt-3">
        {answer?.ok &&
          answer.value.map(({ sample, fires }, index) => (
            <p key={index} className="flex items-start justify-between gap-3">
              <code className="min-w-0 text-sm wrap-anywhere">{sample}</code>
              <Badge tone={fires ? 'accent' : 'neutral'}>
                {fires && <Zap />}
                {fires ? words.fires : words.passes}
              </Badge>
            </p>
          ))}
      </div>
    </div>
  )
}
