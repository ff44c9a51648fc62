'use client'

import { History } from 'lucide-react'
import { TONES } from '@/app/_components/badge'
import { Card, Section } from '@/app/_components/card'
import { cx } from '@/app/_components/cx'
import { useWords } from '@/app/_components/locale'
import { Notice } from '@/app/_components/notice'
import type { Flaw } from '@/lib/domain/effect/flaws'
import { isBroad } from '@/lib/domain/effect/replay'
import { replayWords } from '@/lib/i18n/effect/replay'
import type { TeamReplay } from '@/lib/server/proposals/views'

export function FlawNotices({ flaws }: { flaws: Flaw[] }) {
  const words = useWords(replayWords)
  return (
    <div className="space-y-2 empty:hidden">
      {flaws.map(({ kind, sample }) => (
        <Notice key={kind} tone="danger">
          {words.flaws[kind]('')}
          <code className="wrap-anywhere">{sample}</code>
        </Notice>
      ))}
    </div>
  )
}

export function ReplayPanel({ replay }: { replay: TeamReplay }) {
  const words = useWords(replayWords)
  const broad = isBroad(replay)
  return (
    <Section title={words.title} text={words.about} heading="h3">
      <Card className="flex items-center gap-3 p-4">
        <span
          className={cx(
            'grid size-9 shrink-0 place-items-center rounded-full',
            TONES[broad ? 'warn' : 'neutral'],
          )}
        >
          <History />
        </span>
        <div>
          {replay.machines > 0 ? (
            <p className="font-medium">{words.team(replay, replay.machines)}</p>
          ) : (
            <p className="text-sm text-muted">{words.waiting}</p>
          )}
          {broad && <p className="text-sm text-warn">{words.broad}</p>}
        </div>
      </Card>
    </Section>
  )
}
