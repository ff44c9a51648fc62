import { Link } from '@/app/_components/link'
import { getLocale } from '@/app/_page/preferences'
import { importWords } from '@/lib/i18n/dashboard/import'
import { FATES, type FateCounts } from '@/lib/server/import-export/views'
import { FateBadge } from './fate-badge'

const TILE = 'shadow-card block h-full rounded-xl border p-3.5'

interface Props {
  counts: FateCounts
  /** While there are rows to show, a tile keeps only its own; a second click brings all back. */
  filter: { path: string; fate?: string } | null
}

export async function FateTiles({ counts, filter }: Props) {
  const locale = await getLocale()
  return (
    <ul className="grid grid-cols-2 gap-3 md:grid-cols-4">
      {FATES.map((fate) => {
        const isChosen = filter?.fate === fate
        const content = (
          <>
            <FateBadge fate={fate} />{' '}
            <span className="mt-1 block text-2xl font-semibold tabular-nums">
              {counts[fate].toLocaleString(locale)}
            </span>{' '}
            <span className="block text-xs text-muted">
              {importWords[locale].fates[fate].meaning}
            </span>
          </>
        )
        return (
          <li key={fate}>
            {filter && counts[fate] > 0 ? (
              <Link
                href={isChosen ? filter.path : `${filter.path}?fate=${fate}`}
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
