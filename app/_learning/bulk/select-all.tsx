'use client'

import { Button } from '@/app/_components/button'
import { useWords } from '@/app/_components/locale'
import { useToast } from '@/app/_components/toast'
import { useAction } from '@/app/_components/use-action'
import type { Outcome } from '@/app/_page/outcome'
import { bulkWords } from '@/lib/i18n/dashboard/bulk'
import { MAX_SELECTED } from '@/lib/server/learnings/views'

interface Props<Item> {
  page: Item[]
  selected: number
  /** Given if the list has more than this page. */
  loadAll?: () => Promise<Outcome<Item[]>>
  onSelect(items: Item[]): void
}

/** Selects the page, and then offers the other pages. */
export function SelectAll<Item>({ page, selected, loadAll, onSelect }: Props<Item>) {
  const words = useWords(bulkWords)
  const toast = useToast()
  const { run, pending } = useAction()
  if (page.length === 0) return null
  const isWhole = selected >= page.length
  function selectEveryPage(items: Item[]) {
    onSelect(items)
    if (items.length === MAX_SELECTED) toast({ text: words.onlyFirst(MAX_SELECTED) })
  }
  return (
    <div className="flex min-h-7 items-center gap-2 text-sm text-muted">
      <label className="flex cursor-pointer items-center gap-2.5">
        <input
          type="checkbox"
          checked={isWhole}
          ref={(box) => void (box && (box.indeterminate = selected > 0 && !isWhole))}
          onChange={() => onSelect(isWhole ? [] : page)}
          className="size-4 accent-accent"
        />
        {words.selectAll}
      </label>
      {loadAll && selected === page.length && (
        <Button size="small" aria-busy={pending} onClick={() => run(loadAll, selectEveryPage)}>
          {words.everyPage}
        </Button>
      )}
    </div>
  )
}
