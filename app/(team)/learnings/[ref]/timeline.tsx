import { Badge } from '@/app/_components/badge'
import { Card, Section } from '@/app/_components/card'
import { Fold } from '@/app/_components/fold'
import { RelativeTime } from '@/app/_components/relative-time'
import { confidenceText } from '@/app/_learning/confidence-text'
import { getLocale } from '@/app/_page/preferences'
import type { Step } from '@/lib/domain/confidence/events'
import { THRESHOLD } from '@/lib/domain/confidence/points'
import type { Learning } from '@/lib/domain/learning/learning'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import { learningPageWords } from '@/lib/i18n/dashboard/learning-page'
import type { Locale } from '@/lib/i18n/words'

const SHOWN_AT_FIRST = 6

type Line = Omit<Step, 'kind'> & { kind: Step['kind'] | 'created' | 'adjusted' | 'undone' }

/** How the confidence came to be what it is, step by step. */
export async function Timeline({ learning, steps }: { learning: Learning; steps: Step[] }) {
  const locale = await getLocale()
  const words = learningPageWords[locale].timeline
  const { confidence, confidenceMeaning } = learningWords[locale]
  const first = steps[0]?.before ?? learning.tally.points
  const created: Line = {
    id: learning.id,
    kind: 'created',
    at: learning.createdAt,
    before: first,
    after: first,
  }
  const lines = [
    created,
    ...steps.map((step): Line => ({
      ...step,
      kind: step.adjusted ? 'adjusted' : isUndoing(step) ? 'undone' : step.kind,
    })),
  ]
  const newestFirst = lines.toReversed()
  const earlier = newestFirst.slice(SHOWN_AT_FIRST)
  return (
    <Section title={confidence} text={confidenceMeaning}>
      <Card className="divide-y *:p-4">
        <div>
          <Chart
            points={lines.map(({ after }) => after)}
            label={words.chart(
              confidenceText(first, locale),
              confidenceText(learning.tally.points, locale),
            )}
          />
          <p className="mt-2 flex items-center gap-2 text-xs text-muted before:w-5 before:shrink-0 before:border-t before:border-dashed before:border-edge">
            {words.recalledFrom(confidenceText(THRESHOLD.high, locale))}
          </p>
        </div>
        <div className="space-y-2">
          <Lines lines={newestFirst.slice(0, SHOWN_AT_FIRST)} locale={locale} />
          {earlier.length > 0 && (
            <Fold summary={words.earlier(earlier.length)}>
              <Lines lines={earlier} locale={locale} />
            </Fold>
          )}
        </div>
      </Card>
    </Section>
  )
}

function isUndoing({ kind, before, after }: Step): boolean {
  return (kind === 'approved' && after < before) || (kind === 'rejected' && after > before)
}

/** One stair for each step, whatever the time between them. */
function Chart({ points, label }: { points: number[]; label: string }) {
  const stairs = points
    .map((value, index) => `${index === 0 ? 'M0 ' : 'V'}${100 - value}h1`)
    .join('')
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${points.length} 100`}
      preserveAspectRatio="none"
      className="h-24 w-full overflow-visible fill-none *:[vector-effect:non-scaling-stroke]"
    >
      <path d={`${stairs}V100H0Z`} className="fill-accent-soft" />
      <path
        d={`M0 ${100 - THRESHOLD.high}H${points.length}`}
        strokeDasharray="3 3"
        className="stroke-edge"
      />
      <path d={stairs} strokeWidth="2" strokeLinejoin="round" className="stroke-accent" />
    </svg>
  )
}

function Lines({ lines, locale }: { lines: Line[]; locale: Locale }) {
  const words = learningPageWords[locale].timeline.steps
  return (
    <ol className="space-y-2.5 text-sm tabular-nums">
      {lines.map(({ id, kind, at, before, after }) => (
        <li
          key={id}
          className="grid grid-cols-[2rem_3.25rem_1fr] gap-x-2 sm:grid-cols-[2rem_3.25rem_1fr_auto]"
        >
          <span className="font-medium">{confidenceText(after, locale)}</span>
          <span className="flex">
            {after !== before && (
              <Badge tone={after > before ? 'accent' : 'danger'}>
                {confidenceText(after - before, locale, 'exceptZero')}
              </Badge>
            )}
          </span>
          <span>{words[kind]}</span>
          <span className="text-muted max-sm:col-start-3">
            <RelativeTime at={at} />
          </span>
        </li>
      ))}
    </ol>
  )
}
