import { Link } from '@/app/_components/link'
import { getLocale } from '@/app/_page/preferences'
import { importWords } from '@/lib/i18n/dashboard/import'
import { ROW_OUTCOMES, type OutcomeCounts } from '@/lib/server/import-export/views'
import { OutcomeBadge } from './outcome-badge'

const TILE = 'shadow-card block h-full rounded-xl border p-3.5'

interface Props {
  counts: OutcomeCounts
  /** A tile filters the rows by its outcome. A second click removes the filter. */
  filter: { path: string; outcome?: string } | null
}

export async function OutcomeTiles({ counts, filter }: Props) {
  const locale = await getLocale()
  // Only rule files have the last two outcomes.
  const shown = ROW_OUTCOMES.slice(0, counts.removed + counts.skipped > 0 ? undefined : -2)
  return (
    <ul
      className={`grid grid-cols-2 gap-3 ${shown.length > 4 ? 'md:grid-cols-3' : 'md:grid-cols-4'}`}
    >
      {shown.map((outcome) => {
        const isChosen = filter?.outcome === outcome
        const content = (
          <>
            <OutcomeBadge outcome={outcome} />{' '}
            <span className="mt-1 block text-2xl font-semibold tabular-nums">
              {counts[outcome].toLocaleString(locale)}
            </span>{' '}
            <span className="block text-xs text-muted">
              {importWords[locale].outcomes[outcome].meaning}
            </span>
          </>
        )
        return (
          <li key={outcome}>
            {filter && counts[outcome] > 0 ? (
              <Link
                href={isChosen ? filter.path : `${filter.path}?fate=${outcome}`}
                scroll={false}
                aria-current={isChosen || undefined}
                className={`${TILE} ring-accent hover:bg-sunken aria-[current]:border-accent aria-[current]:ring-1`}
              >
                {content}
              </Link>
            ) : (
              <div className={TILE}>{content}</div>
            )}
          </li>
        )
      })}
    </ul>
  )
}
