import { Minus, TrendingDown, TrendingUp } from 'lucide-react'
import type { ReactNode } from 'react'
import { Card } from '@/app/_components/card'
import { cx } from '@/app/_components/cx'
import { getWords } from '@/app/_page/preferences'
import { overviewWords } from '@/lib/i18n/dashboard/overview'
import type { Week } from '@/lib/server/overview/views'
import { barHeight, column } from './columns'
import { getNotation } from './notation'
import { sum, TREND_WEEKS, trendOf } from './trend'

const HEIGHT = 40

interface Props {
  weeks: Week[]
  count: Exclude<keyof Week, 'from' | 'to'>
  name: string
  meaning: string
  fill?: string
  /** Where it is plain which way is good. */
  better?: 'more' | 'fewer'
}

export function Tiles({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <div className={cx('grid grid-cols-2 gap-3 sm:gap-4 md:grid-cols-4', className)}>
      {children}
    </div>
  )
}

/** One count: its sum, its weeks and where it is heading. */
export async function Tile({ weeks, count, name, meaning, fill = 'fill-edge', better }: Props) {
  const { number, week: weekText } = await getNotation()
  const weekly = weeks.map((week) => week[count])
  const limit = Math.max(...weekly)
  return (
    <Card className="flex min-w-0 flex-col p-3.5 sm:p-4">
      <p className="text-sm font-medium">{name}</p>
      <p className="text-2xl font-semibold tabular-nums sm:text-3xl">{number(sum(weekly))}</p>
      <p className="grow text-xs text-muted">{meaning}</p>
      <svg
        role="img"
        aria-label={`${name}: ${weeks.map((week) => `${weekText(week)}: ${week[count]}`).join('; ')}`}
        height={HEIGHT}
        className="mt-3 w-full"
      >
        {weeks.map((week, index) => {
          const height = barHeight(week[count], limit, HEIGHT) || 1
          const isRecent = index >= weeks.length - TREND_WEEKS
          return (
            <rect
              key={week.to}
              {...column(index, weeks.length, 0.76).bar}
              y={HEIGHT - height}
              height={height}
              rx={2}
              className={
                week[count]
                  ? cx(fill, !isRecent && 'opacity-45 hover:opacity-100')
                  : 'fill-line-strong'
              }
            >
              <title>{`${weekText(week)}: ${number(week[count])}`}</title>
            </rect>
          )
        })}
      </svg>
      <Trend trend={trendOf(weekly)} better={better} />
    </Card>
  )
}

async function Trend({ trend, better }: Pick<Props, 'better'> & { trend: number | null }) {
  const words = (await getWords(overviewWords)).trend
  const { change } = await getNotation()
  if (trend === null) return <p className="mt-2 h-4" />
  const Icon = trend === 0 ? Minus : trend > 0 ? TrendingUp : TrendingDown
  const isGood = trend > 0 === (better === 'more')
  const colour = !better || trend === 0 ? 'text-ink' : isGood ? 'text-accent' : 'text-danger'
  return (
    <p
      title={words.explained(TREND_WEEKS)}
      className="mt-2 flex flex-wrap gap-x-1 text-xs text-muted"
    >
      <span className={cx('inline-flex items-center gap-1 font-medium', colour)}>
        <Icon className="size-3.5" />
        {trend === 0 ? words.same : change(trend)}
      </span>
      {trend !== 0 && words.against(TREND_WEEKS)}
    </p>
  )
}
