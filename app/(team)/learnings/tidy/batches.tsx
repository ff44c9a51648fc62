'use client'

import { CircleCheck, Sparkles } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Button, ButtonLink } from '@/app/_components/button'
import { EmptyState } from '@/app/_components/empty-state'
import { useWords } from '@/app/_components/locale'
import { useToast } from '@/app/_components/toast'
import { useAction } from '@/app/_components/use-action'
import { LearningLinks } from '@/app/_learning/rule'
import type { Learning } from '@/lib/domain/learning/learning'
import { tidyingPageWords } from '@/lib/i18n/dashboard/tidying'
import type { Suggested } from '@/lib/server/translation/tidy'
import { apply, suggest } from './actions'
import { SuggestionCard } from './suggestion-card'

/** Asks for one batch after the other. `older` leads on once all of `learnings` were seen. */
export function Batches({
  learnings,
  size,
  older,
}: {
  learnings: Learning[]
  size: number
  older: ReactNode
}) {
  const words = useWords(tidyingPageWords)
  const toast = useToast()
  const [asking, applying] = [useAction(), useAction()]
  const [batch, setBatch] = useState<Suggested[] | null>(null)
  const [seen, setSeen] = useState<string[]>([])
  const [unticked, setUnticked] = useState<string[]>([])
  const next = learnings.filter(({ id }) => !seen.includes(id)).slice(0, size)

  function askForNext() {
    const ids = next.map(({ id }) => id)
    asking.run(
      () => suggest(ids),
      (suggested) => {
        setBatch(suggested)
        setSeen([...seen, ...ids])
      },
    )
  }

  if (!batch && next.length === 0) {
    return (
      older || (
        <EmptyState icon={CircleCheck} {...words.none}>
          <ButtonLink href="/inbox">{words.toInbox}</ButtonLink>
        </EmptyState>
      )
    )
  }
  if (!batch) {
    return (
      <div className="space-y-4">
        <div className="flex flex-wrap items-center gap-3">
          <Button variant="primary" disabled={asking.pending} onClick={askForNext}>
            <Sparkles />
            {words.start(next.length)}
          </Button>
          <p role="status" className="text-sm text-muted">
            {asking.pending ? words.working : words.sends}
          </p>
        </div>
        <LearningLinks learnings={next} newTab />
      </div>
    )
  }

  const items = batch.flatMap(({ learning: { id, revisionId }, ...each }) =>
    'suggestion' in each && !unticked.includes(id)
      ? [{ revisionId, suggestion: each.suggestion }]
      : [],
  )
  const confirm = () =>
    applying.run(
      () => apply({ items }),
      (outcomes) => {
        const applied = outcomes.filter((outcome) => outcome === 'applied').length
        const proposed = outcomes.filter(
          (outcome) => !['applied', 'ignored'].includes(outcome),
        ).length
        toast({ text: words.result(applied, proposed) })
        setBatch(null)
      },
    )
  return (
    <div className="space-y-6">
      {batch.map((suggested) => {
        const { id } = suggested.learning
        return (
          <SuggestionCard
            key={id}
            suggested={suggested}
            isTicked={!unticked.includes(id)}
            onTick={(isTicked) =>
              setUnticked(isTicked ? unticked.filter((each) => each !== id) : [...unticked, id])
            }
          />
        )
      })}
      <div className="sticky bottom-0 flex flex-wrap justify-end gap-2 border-t bg-surface py-3">
        <Button disabled={applying.pending} onClick={() => setBatch(null)}>
          {words.skip}
        </Button>
        <Button
          variant="primary"
          disabled={applying.pending || items.length === 0}
          onClick={confirm}
        >
          {words.apply(items.length)}
        </Button>
      </div>
    </div>
  )
}
