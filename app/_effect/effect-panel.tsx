'use client'

import { Card, Section } from '@/app/_components/card'
import { useWords } from '@/app/_components/locale'
import type { Tally } from '@/lib/domain/confidence/tally'
import {
  earlierRecord,
  ENDINGS,
  OUTCOMES_TO_TELL,
  presentRecord,
  type EffectRecord,
  type EffectVerdict,
} from '@/lib/domain/effect/record'
import { recordWords } from '@/lib/i18n/effect/record'
import { Badge, type Tone } from '../_components/badge'
import { EffectBar, ENDING_FILLS } from './effect-bar'

/** A learning's record, and how sure it is. */
export function EffectPanel({ tally, heading }: { tally: Tally; heading?: 'h2' | 'h3' }) {
  const words = useWords(recordWords)
  const earlier = earlierRecord(tally)
  return (
    <Section title={words.title} text={words.about} heading={heading}>
      <Card className="divide-y">
        <Period record={presentRecord(tally)} title={earlier && words.sinceChange} />
        {earlier && <Period record={earlier} title={words.beforeChange} />}
        <p className="px-4 py-3 text-sm text-muted">
          {tally.effect.shown === 0
            ? words.neverShown
            : `${words.shown(tally.effect.shown)}, ${words.tokens(tally.tokens)}.`}
        </p>
      </Card>
    </Section>
  )
}

function Period({ record, title }: { record: EffectRecord; title: string | null }) {
  const words = useWords(recordWords)
  const { share, known, prevented } = record
  return (
    <div role="group" aria-label={title ?? words.title} className="space-y-3 p-4">
      {title && <p className="text-sm font-medium">{title}</p>}
      <div className="flex flex-wrap items-baseline gap-x-3 gap-y-1.5">
        <VerdictBadge verdict={record.verdict} />
        <p className="grow basis-72 text-sm text-muted">
          {share ? words.share(prevented, known, share) : words.tooEarly(known, OUTCOMES_TO_TELL)}
        </p>
      </div>
      {known + record.unknown > 0 && (
        <>
          <EffectBar record={record} />
          <dl className="grid grid-cols-3 gap-3 sm:grid-cols-5">
            {ENDINGS.map((ending) => (
              <div key={ending} title={words.endings[ending].meaning}>
                <dt className="flex items-center gap-1.5 text-xs text-muted">
                  <svg aria-hidden viewBox="0 0 2 2" className="size-2 shrink-0">
                    <circle cx="1" cy="1" r="1" className={ENDING_FILLS[ending]} />
                  </svg>
                  {words.endings[ending].name}
                </dt>
                <dd
                  className={
                    record[ending] ? 'text-lg font-semibold tabular-nums' : 'text-lg text-muted'
                  }
                >
                  {record[ending]}
                </dd>
              </div>
            ))}
          </dl>
        </>
      )}
    </div>
  )
}

const VERDICT_TONES: Record<EffectVerdict, Tone> = {
  'too-early': 'neutral',
  mixed: 'neutral',
  works: 'accent',
  repeats: 'danger',
  overridden: 'warn',
}

function VerdictBadge({ verdict }: { verdict: EffectVerdict }) {
  return <Badge tone={VERDICT_TONES[verdict]}>{useWords(recordWords).verdicts[verdict]}</Badge>
}
