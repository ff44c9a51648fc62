import { Card, Section } from '@/app/_components/card'
import { Link } from '@/app/_components/link'
import { Notice } from '@/app/_components/notice'
import { getWords } from '@/app/_page/preferences'
import { shortName } from '@/lib/domain/project'
import { overviewWords } from '@/lib/i18n/dashboard/overview'
import type { Breakdown, Measures, Scope } from '@/lib/server/overview/views'
import { GLOBAL } from '@/lib/server/storage/facet-names'
import { MeasureTable } from './measure-table'

const SWATCHES = { applied: 'bg-line-strong', prevented: 'bg-accent', repeated: 'bg-danger' }

interface Props {
  by: keyof Scope
  scope: Scope
  breakdown: Breakdown
}

/** A name narrows the whole page down to it. */
export async function BreakdownTable({ by, scope, breakdown: { named, others } }: Props) {
  const words = await getWords(overviewWords)
  const most = Math.max(1, others?.applied ?? 0, ...named.map(({ applied }) => applied))
  const nameText = (name: string): string =>
    by === 'topic' ? name : name === GLOBAL ? words.globalRules : shortName(name)
  const rows = named.map((row) => ({
    ...row,
    key: row.name,
    name: (
      <Link
        href={`/?${new URLSearchParams(Object.entries({ ...scope, [by]: row.name }).filter(([, value]) => value))}`}
        title={row.name === GLOBAL ? undefined : row.name}
        className="block rounded hover:text-accent"
      >
        <NameAndBar name={nameText(row.name)} measures={row} most={most} />
      </Link>
    ),
  }))
  if (others) {
    const name = <NameAndBar name={words.breakdowns.others} measures={others} most={most} />
    rows.push({ ...others, key: '', name })
  }
  return (
    <Section title={words.breakdowns[by]}>
      {rows.length === 0 ? (
        <Notice>{words.nothing}</Notice>
      ) : (
        <Card className="px-4 pb-1">
          <MeasureTable
            label={words.breakdowns[by]}
            heading={words[by]}
            swatches={SWATCHES}
            rows={rows}
          />
        </Card>
      )}
    </Section>
  )
}

/** The bar only draws the row's own numbers. */
function NameAndBar({ name, measures, most }: { name: string; measures: Measures; most: number }) {
  const { applied, prevented, repeated } = measures
  const share = (value: number): string => `${((100 * value) / most).toFixed(1)}%`
  return (
    <>
      <span className="block truncate">{name}</span>
      <svg aria-hidden className="mt-0.5 h-1.5 w-full rounded-full">
        <rect width={share(applied)} height="100%" rx={3} className="fill-line-strong" />
        <rect width={share(prevented)} height="100%" className="fill-accent" />
        <rect x={share(prevented)} width={share(repeated)} height="100%" className="fill-danger" />
      </svg>
    </>
  )
}
