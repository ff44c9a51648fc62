'use client'

import { Card, Facts } from '@/app/_components/card'
import { useWords } from '@/app/_components/locale'
import { WordDiff } from '@/app/_components/word-diff'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import type { Wording } from '@/lib/server/proposals/kinds/kind'
import { attributesOf, type Attribute } from './attributes'

/** What differs between two versions, apart from the text. */
export function AttributeChanges({ before, after }: { before: Wording; after: Wording }) {
  const words = useWords(learningWords)
  const old = attributesOf(before, words)
  const now = attributesOf(after, words)
  const changed = (Object.keys(now) as Attribute[])
    .map((name) => ({ name, before: old[name].join('\n'), after: now[name].join('\n') }))
    .filter(({ before, after }) => before !== after)
  if (changed.length === 0) return null
  return (
    <Card className="p-4">
      <Facts
        facts={changed.map(({ name, ...diff }) => [
          words.attributes[name],
          <WordDiff key={name} {...diff} />,
        ])}
      />
    </Card>
  )
}
