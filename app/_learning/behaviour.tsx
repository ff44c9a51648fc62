'use client'

import type { ReactNode } from 'react'
import { TONES } from '@/app/_components/badge'
import { Card, Facts } from '@/app/_components/card'
import { cx } from '@/app/_components/cx'
import { useWords } from '@/app/_components/locale'
import { DERIVED_TAG, hasTriggers } from '@/lib/domain/content/content'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import type { Wording } from '@/lib/server/proposals/kinds/kind'
import { attributesOf } from './attributes'
import { TYPE_LOOKS } from './badges'
import { displayTypeOf } from '@/lib/domain/content/display-type'

const AS_CODE = [
  'appliesTo',
  'commandPatterns',
  'pathPatterns',
  'contentPatterns',
  'toolNames',
  'models',
  'fires',
  'passes',
] as const
const AS_TEXT = ['sessionStart', 'message', 'error', 'fix', 'taskWords', 'priority'] as const

/** Its type in a plain sentence, and what sets it off. */
export function Behaviour({ wording }: { wording: Wording }) {
  const words = useWords(learningWords)
  const displayType = displayTypeOf(wording.content)
  const { icon: Icon, tone } = TYPE_LOOKS[displayType]
  const values = attributesOf(wording, words)
  return (
    <Card className="divide-y">
      <div className="flex items-center gap-3 p-4">
        <span className={cx('grid size-9 shrink-0 place-items-center rounded-full', TONES[tone])}>
          <Icon />
        </span>
        <p className="text-sm text-muted">
          <strong className="block text-base font-medium text-ink">
            {words.displayTypes[displayType].name}
          </strong>
          {words.displayTypes[displayType].meaning}
        </p>
      </div>
      <div className="space-y-3 p-4">
        <p className="text-sm text-muted">
          {hasTriggers(wording.content) ? words.triggersMeaning : words.noTriggers}{' '}
          {wording.content.tags.includes(DERIVED_TAG) && words.derivedTriggers}
        </p>
        <Facts
          facts={[
            ...AS_CODE.map((name): [string, ReactNode] => [
              words.attributes[name],
              values[name].length > 0 && <Codes key={name} values={values[name]} />,
            ]),
            ...AS_TEXT.map((name): [string, string] => [
              words.attributes[name],
              values[name].join(', '),
            ]),
          ]}
        />
      </div>
    </Card>
  )
}

export function Codes({ values }: { values: string[] }) {
  return (
    <span className="flex flex-wrap gap-1">
      {values.map((value, index) => (
        <code
          key={index}
          className="rounded bg-ink/6 px-1.5 py-0.5 text-xs wrap-anywhere whitespace-pre-wrap"
        >
          {value}
        </code>
      ))}
    </span>
  )
}
