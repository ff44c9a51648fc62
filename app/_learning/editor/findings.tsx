'use client'

import { useWords } from '@/app/_components/locale'
import { Notice } from '@/app/_components/notice'
import { FlawNotices } from '@/app/_effect/trial'
import { LearningLinks } from '@/app/_learning/rule'
import { editorWords } from '@/lib/i18n/dashboard/editor'
import type { Check } from '@/lib/server/learnings/views'

/** What the check found beyond single fields. */
export function Findings({
  check: { flaws, duplicate, mayForce, conflicts, redacted },
  isNew,
}: {
  check: Check
  isNew: boolean
}) {
  const words = useWords(editorWords)
  return (
    <>
      <FlawNotices flaws={flaws} />
      {redacted.length > 0 && (
        <Notice tone="warn" role="status">
          <p className="mb-2">{words.redacted}</p>
          <ul className="font-mono text-sm break-words">
            {redacted.map((place) => (
              <li key={place}>{place}</li>
            ))}
          </ul>
        </Notice>
      )}
      {duplicate && (
        <Notice tone="warn" role="status">
          <p className="mb-2">
            {!isNew ? words.resembles : mayForce ? words.similar : words.duplicate}
          </p>
          <LearningLinks learnings={[duplicate]} newTab />
        </Notice>
      )}
      {conflicts.length > 0 && (
        <Notice tone="warn" role="status">
          <p className="mb-2">{words.conflicts}</p>
          <LearningLinks learnings={conflicts} newTab />
        </Notice>
      )}
    </>
  )
}
