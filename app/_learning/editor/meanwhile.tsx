'use client'

import { Button } from '@/app/_components/button'
import { Fold } from '@/app/_components/fold'
import { useWords } from '@/app/_components/locale'
import { Notice } from '@/app/_components/notice'
import { BothLanguages } from '@/app/_learning/both-languages'
import { AttributeChanges } from '@/app/_learning/changes'
import { fieldLabel } from '@/app/_learning/field-label'
import { nameOf } from '@/app/_page/names'
import { isEqual } from '@/lib/domain/merge-fields'
import { editorWords } from '@/lib/i18n/dashboard/editor'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import type { Wording } from '@/lib/server/proposals/kinds/kind'
import { draftOf, type Draft } from './draft'
import type { PartProps } from './part'

/** What someone else saved while the editor was open. */
export interface Meanwhile {
  before: Wording
  after: Wording
  /** The paths in the draft of the fields that both have changed. */
  clashes: string[]
}

const bringIntoView = (notice: HTMLElement | null) => notice?.scrollIntoView({ block: 'center' })

export function MeanwhileNotice({
  meanwhile: { before, after, clashes },
  draft,
  change,
}: PartProps & { meanwhile: Meanwhile }) {
  const words = useWords(editorWords).meanwhile
  const names = useWords(learningWords)
  const theirs = draftOf(after)
  const open = clashes.filter((path) => valueAt(draft, path) !== valueAt(theirs, path))
  function shown(of: Draft, path: string): string {
    const value = String(valueAt(of, path))
    if (path === 'displayType') return nameOf(value, names.displayTypes)
    if (path === 'category') return nameOf(value, names.categories)
    return value || (path === 'project' ? names.everywhere : '–')
  }
  return (
    <div key={JSON.stringify(after)} ref={bringIntoView} className="space-y-3">
      <Notice tone="warn">{open.length > 0 ? words.clashes : words.merged}</Notice>
      {open.map((path) => (
        <div
          key={path}
          role="group"
          aria-label={words.clashIn(fieldLabel(path, names))}
          className="space-y-2 rounded-xl border p-3 text-sm"
        >
          <p className="font-semibold">{fieldLabel(path, names)}</p>
          <dl className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-1 wrap-anywhere whitespace-pre-wrap">
            <dt className="text-muted">{words.theirs}</dt>
            <dd>{shown(theirs, path)}</dd>
            <dt className="text-muted">{words.yours}</dt>
            <dd>{shown(draft, path)}</dd>
          </dl>
          <Button
            size="small"
            onClick={() => change(withValue(draft, path.split('.'), valueAt(theirs, path)))}
          >
            {words.takeTheirs}
          </Button>
        </div>
      ))}
      {!isEqual(before, after) && (
        <Fold summary={words.changes} open={clashes.length === 0}>
          <AttributeChanges before={before} after={after} />
          {!isEqual(before.content.text, after.content.text) && (
            <BothLanguages content={after.content} before={before.content} />
          )}
        </Fold>
      )}
    </div>
  )
}

function valueAt(draft: Draft, path: string): unknown {
  return path.split('.').reduce<unknown>((inner, key) => Object(inner)[key], draft)
}

function withValue<Holder>(holder: Holder, [key, ...rest]: string[], value: unknown): Holder {
  if (key === undefined) return value as Holder
  return { ...holder, [key]: withValue(Object(holder)[key], rest, value) }
}
