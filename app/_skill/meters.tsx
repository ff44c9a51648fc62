'use client'

import { CircleCheck, CircleDashed, CircleX } from 'lucide-react'
import { Card } from '@/app/_components/card'
import { useWords } from '@/app/_components/locale'
import { skillPageWords } from '@/lib/i18n/dashboard/skills'
import { skillWords } from '@/lib/i18n/skills/skills'
import type { SkillDetail } from '@/lib/server/skills/views'
import { Bar } from './bar'

/** The three limits, and how the skill stands with each. A rollback is bound by none. */
export function Meters({ detail }: { detail: SkillDetail }) {
  const { meters: words } = useWords(skillPageWords)
  const names = useWords(skillWords)
  const { limits, changePercent, corrections, cooldownDaysLeft: daysLeft, breaches, skill } = detail
  if (skill.approved?.restores) return null
  const meters = [
    {
      rule: 'max_change_percent',
      name: names.change,
      value: changePercent === null ? words.noDraft : names.percent(changePercent),
      limit: words.atMost(names.percent(limits.max_change_percent)),
      share: changePercent ? changePercent / limits.max_change_percent : 0,
    },
    {
      rule: 'min_corrections',
      name: names.corrections,
      value: names.of(corrections, limits.min_corrections),
      limit: words.needed(limits.min_corrections),
      share: corrections / limits.min_corrections,
    },
    {
      rule: 'cooldown_days',
      name: names.cooldown,
      value: daysLeft > 0 ? words.daysLeft(daysLeft) : words.over,
      limit: words.between(limits.cooldown_days),
      share: 1 - daysLeft / limits.cooldown_days,
    },
  ]
  return (
    <Card className="grid max-sm:divide-y sm:grid-cols-3 sm:divide-x">
      {meters.map(({ rule, name, value, limit, share }) => {
        const fails = breaches.some((breach) => breach.rule === rule)
        // Without a draft the limits block nothing: the skill is just not due yet.
        const isOpen = changePercent === null && (fails || rule === 'max_change_percent')
        const [Icon, colour] = isOpen
          ? [CircleDashed, 'text-muted']
          : fails
            ? [CircleX, 'text-danger']
            : [CircleCheck, 'text-accent']
        return (
          <div key={rule} role="group" aria-label={name} className="space-y-2 p-4">
            <p className="flex items-center justify-between text-sm text-muted">
              {name}
              <Icon className={colour} />
              {!isOpen && <span className="sr-only">{fails ? words.fails : words.holds}</span>}
            </p>
            <p className="text-xl font-semibold tabular-nums">{value}</p>
            <Bar share={share} className={colour} />
            <p className="text-xs text-muted">{limit}</p>
          </div>
        )
      })}
    </Card>
  )
}
