'use client'

import { useRouter } from 'next/navigation'
import { useState } from 'react'
import { Checkbox, TextField } from '@/app/_components/field'
import { Form, FormEnd, Submit } from '@/app/_components/form'
import { Link } from '@/app/_components/link'
import { useLocale } from '@/app/_components/locale'
import { Notice } from '@/app/_components/notice'
import { useLiveAnswer } from '@/app/_components/use-live-answer'
import { skillPath } from '@/app/_skill/path'
import { shortName } from '@/lib/domain/project'
import {
  BASELINE,
  NUMBER_LIMITS,
  type Limits,
  type NumberLimit,
} from '@/lib/domain/refinement/limits'
import { commonWords } from '@/lib/i18n/dashboard/common'
import { limitWords } from '@/lib/i18n/dashboard/limits'
import type { AffectedSkill } from '@/lib/server/skills/views'
import { affectedBy, saveLimits } from './actions'

interface Props {
  /** `null` for the team. */
  project: string | null
  own: Partial<Limits>
  team: Limits
}

export function LimitsForm({ project, own, team }: Props) {
  const locale = useLocale()
  const [words, common] = [limitWords[locale], commonWords[locale]]
  const router = useRouter()
  const [changes, setChanges] = useState<Record<string, string | boolean> | null>(null)
  const values = { ...own, ...changes }
  const preview = useLiveAnswer(affectedBy, changes && { project, values: changes })
  const hintOf = (key: NumberLimit): string =>
    [
      words.baseline(BASELINE[key]),
      project && team[key] !== BASELINE[key] && words.ofTeam(team[key]),
    ]
      .filter(Boolean)
      .join(', ')
  return (
    <Form
      action={() => saveLimits({ project, values: changes ?? {}, shown: own })}
      onRefused={({ kind }) => kind === 'stale' && router.refresh()}
      done={common.saved}
      onDone={() => setChanges(null)}
    >
      <div className="grid gap-3 sm:grid-cols-3">
        {NUMBER_LIMITS.map((key) => (
          <TextField
            key={key}
            name={key}
            label={words.labels[key]}
            hint={hintOf(key)}
            inputMode="decimal"
            autoComplete="off"
            placeholder={String((project ? team : BASELINE)[key])}
            value={String(values[key] ?? '')}
            onChange={({ target }) => setChanges({ ...changes, [key]: target.value })}
          />
        ))}
      </div>
      <Checkbox
        name="enable_learning"
        label={words.enabled}
        checked={values.enable_learning !== false}
        onChange={({ target }) => setChanges({ ...changes, enable_learning: target.checked })}
      />
      <div aria-live="polite" className="empty:hidden">
        {preview &&
          (preview.ok ? (
            <Affected skills={preview.value} />
          ) : (
            <Notice tone="warn">{preview.message}</Notice>
          ))}
      </div>
      <FormEnd>
        <Submit variant={changes ? 'primary' : 'secondary'}>{common.save}</Submit>
      </FormEnd>
    </Form>
  )
}

function Affected({ skills }: { skills: AffectedSkill[] }) {
  const locale = useLocale()
  const words = limitWords[locale]
  if (skills.length === 0) return <Notice>{words.noneAffected}</Notice>
  return (
    <Notice tone="warn">
      {words.affected}
      <ul className="mt-1 space-y-1">
        {skills.map((skill) => (
          <li key={skill.id}>
            <Link href={skillPath(skill)} className="font-medium underline">
              {skill.name} ({shortName(skill.project)})
            </Link>
            {': '}
            {skill.breaches.map(({ sentence }) => sentence[locale]).join(' ') || words.freed}
          </li>
        ))}
      </ul>
    </Notice>
  )
}
