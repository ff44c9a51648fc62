'use client'

import { Button } from '@/app/_components/button'
import { useWords } from '@/app/_components/locale'
import { Codes } from '@/app/_learning/behaviour'
import type { Patterns } from '@/lib/domain/instructions/derive-triggers'
import { typedForm } from '@/lib/domain/triggers/literal'
import { editorWords } from '@/lib/i18n/dashboard/editor'
import type { PartProps } from './part'

/** Triggers from the rule's own words. Nothing is set until the writer takes them. */
export function SuggestedTriggers({
  patterns,
  change,
}: { patterns: Patterns } & Pick<PartProps, 'change'>) {
  const words = useWords(editorWords).triggers
  const typed = { ...patterns, commandPatterns: patterns.commandPatterns.map(typedForm) }
  const lists = Object.entries(typed).map(([name, list]) => [name, list.join('\n')])
  return (
    <div className="flex flex-wrap items-center justify-between gap-3 rounded-lg border bg-sunken p-3">
      <div className="min-w-0 flex-1 basis-64 space-y-1.5 text-sm">
        <p>{words.suggested}</p>
        <Codes values={Object.values(typed).flat()} />
      </div>
      <Button onClick={() => change(Object.fromEntries(lists))}>{words.useSuggested}</Button>
    </div>
  )
}
