'use client'

import { useWords } from '@/app/_components/locale'
import { Notice } from '@/app/_components/notice'
import { fieldLabel } from '@/app/_learning/field-label'
import { nameOf } from '@/app/_page/names'
import { editorWords } from '@/lib/i18n/dashboard/editor'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import type { Clash } from '@/lib/server/proposals/views'

/** Names the fields that two people changed, each with the text that approving would replace. */
export function Clashes({ clashes }: { clashes: Clash[] }) {
  const words = useWords(editorWords).meanwhile
  const names = useWords(learningWords)
  if (clashes.length === 0) return null
  return (
    <Notice tone="warn">
      {words.replaces}
      <ul className="mt-1 wrap-anywhere">
        {clashes.map(({ field, overwritten }, index) => (
          <li key={index}>
            <span className="font-medium">{fieldLabel(field, names)}:</span>{' '}
            {(field === 'type'
              ? nameOf(overwritten, names.displayTypes)
              : field === 'category'
                ? nameOf(overwritten, names.categories)
                : overwritten) || '–'}
          </li>
        ))}
      </ul>
    </Notice>
  )
}
