'use client'

import { diffLines } from 'diff'
import { useWords } from '@/app/_components/locale'
import { WordDiff } from '@/app/_components/word-diff'
import { skillPageWords } from '@/lib/i18n/dashboard/skills'

const LINES_AROUND = 4
// Past this many changed lines the two texts are compared as one piece.
const MAX_EDITS = 2000

interface Stretch {
  before: string
  after: string
}

/** A word diff of a whole file. Long unchanged stretches are folded away. */
export function TextDiff({ before, after }: Stretch) {
  const { unchanged } = useWords(skillPageWords).proposal
  const stretches = stretchesOf(before, after)
  return (
    <div className="overflow-hidden rounded-xl border bg-surface py-2 font-mono text-sm leading-5.5 wrap-anywhere whitespace-pre-wrap">
      {stretches.map((stretch, index) => {
        if (stretch.before !== stretch.after) {
          return (
            <div key={index} className="border-l-2 border-l-accent pr-4 pl-3.5">
              <WordDiff {...stretch} />
            </div>
          )
        }
        const lines = stretch.after.split(/(?<=\n)/)
        const from = index === 0 ? 0 : LINES_AROUND
        const to = lines.length - (index === stretches.length - 1 ? 0 : LINES_AROUND)
        const part = (start: number, end?: number) => (
          <div className="px-4 text-muted">{lines.slice(start, end).join('')}</div>
        )
        if (stretches.length === 1 || to - from <= LINES_AROUND)
          return <div key={index}>{part(0)}</div>
        return (
          <div key={index}>
            {part(0, from)}
            <details>
              <summary className="my-1 bg-sunken px-4 py-1.5 font-sans text-xs text-muted -outline-offset-2!">
                {unchanged(to - from)}
              </summary>
              {part(from, to)}
            </details>
            {part(to)}
          </div>
        )
      })}
    </div>
  )
}

/** Unchanged and changed lines, in turn. */
function stretchesOf(before: string, after: string): Stretch[] {
  const parts = diffLines(before, after, { maxEditLength: MAX_EDITS })
  if (!parts) return [{ before, after }]
  const stretches: Stretch[] = []
  for (const { value, added, removed } of parts) {
    const last = stretches.at(-1)
    if (added && last?.after === '') last.after = value
    else stretches.push({ before: added ? '' : value, after: removed ? '' : value })
  }
  return stretches
}
