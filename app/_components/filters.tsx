'use client'

import { ChevronDown, Search } from 'lucide-react'
import { useEffect, useEffectEvent, useRef, useState } from 'react'
import { commonWords } from '@/lib/i18n/dashboard/common'
import { Button } from './button'
import { cx } from './cx'
import { CONTROL, type Choice } from './field'
import { Kbd } from './kbd'
import { useWords } from './locale'
import { useFilters } from './use-filters'
import { useKeys } from './use-keys'

const TYPING_PAUSE_MS = 150

/** Keeps `q` in the URL as you type. `/` jumps into it. */
export function SearchBox({ label }: { label: string }) {
  const filters = useFilters()
  const input = useRef<HTMLInputElement>(null)
  const [typed, setTyped] = useState<string | null>(null)
  useKeys({ '/': () => input.current?.select() })
  const search = useEffectEvent((q: string) => filters.set({ q }))
  useEffect(() => {
    if (typed === null) return
    const timer = setTimeout(() => search(typed), TYPING_PAUSE_MS)
    return () => clearTimeout(timer)
  }, [typed])
  // Follow the URL again once it has caught up, so that "back" and "clear" update the box.
  if (typed !== null && !filters.pending && typed === filters.get('q')) setTyped(null)
  return (
    <div role="search" className="relative text-muted">
      <Search className="pointer-events-none absolute top-3 left-3" />
      <input
        ref={input}
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={200}
        value={typed ?? filters.get('q')}
        onChange={(event) => setTyped(event.target.value)}
        className={cx(CONTROL, 'peer h-10 pl-9')}
      />
      <span aria-hidden className="absolute top-2 right-3 hidden lg:peer-placeholder-shown:block">
        <Kbd>/</Kbd>
      </span>
    </div>
  )
}

/** One facet, as a chip that opens the system's own list. */
export function FilterChip({
  name,
  label,
  choices,
  usual,
}: {
  name: string
  label: string
  /** What no value means, if not "all". */
  usual?: string
  choices: (Choice & { count?: number | null })[]
}) {
  const filters = useFilters()
  const { all } = useWords(commonWords)
  const value = filters.get(name)
  const isListed = !value || choices.some((choice) => choice.value === value)
  const listed: typeof choices = isListed ? choices : [{ value, label: value }, ...choices]
  if (listed.length === 0) return null
  return (
    <div
      className={cx(
        'relative flex h-7 max-w-full items-center gap-1 rounded-full border pr-2 pl-2.5 text-sm outline-offset-2 outline-accent has-focus-visible:outline-2',
        value
          ? 'border-accent/40 bg-accent-soft font-medium text-accent'
          : 'border-line-strong text-muted hover:bg-hover',
      )}
    >
      <span aria-hidden className="truncate">
        {label}
        {value && `: ${listed.find((choice) => choice.value === value)?.label}`}
      </span>
      <ChevronDown className="size-3.5" />
      <select
        aria-label={label}
        value={value}
        onChange={(event) => filters.set({ [name]: event.target.value })}
        className="absolute inset-0 w-full bg-raised text-ink opacity-0"
      >
        <option value="">{usual ?? all}</option>
        {listed.map(({ value, label, count }) => (
          <option key={value} value={value}>
            {typeof count === 'number' ? `${label} (${count})` : label}
          </option>
        ))}
      </select>
    </div>
  )
}

/** Keeps `sort` in the URL. The first order is the usual one. */
export function SortChip({ orders }: { orders: Choice[] }) {
  const [usual, ...choices] = orders
  return (
    <FilterChip
      name="sort"
      label={useWords(commonWords).sort}
      usual={usual?.label}
      choices={choices}
    />
  )
}

/** Shown only while one of these filters is set. */
export function ClearFilters({ names }: { names: readonly string[] }) {
  const filters = useFilters()
  const words = useWords(commonWords)
  if (!names.some(filters.get)) return null
  const clear = () => filters.set(Object.fromEntries(names.map((name) => [name, null])))
  return (
    <Button variant="quiet" size="small" onClick={clear}>
      {words.clearFilters}
    </Button>
  )
}
