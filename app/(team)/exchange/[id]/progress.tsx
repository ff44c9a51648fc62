'use client'

import { Card } from '@/app/_components/card'
import { KeepFresh } from '@/app/_components/keep-fresh'
import { useLocale } from '@/app/_components/locale'
import { importWords } from '@/lib/i18n/dashboard/import'
import { ProgressBar } from '../progress-bar'

interface Props {
  stage: 'reading' | 'storing' | 'comparing'
  done: number
  total: number
}

/** Renders the page afresh until the server has finished. */
export function Progress({ stage, done, total }: Props) {
  const locale = useLocale()
  const words = importWords[locale].progress
  return (
    <Card className="space-y-3 p-4">
      <div className="flex flex-wrap justify-between gap-x-6 gap-y-1 text-sm">
        <p role="status">{words[stage]}</p>
        <p className="text-muted tabular-nums">
          {words.of(done.toLocaleString(locale), total.toLocaleString(locale))}
        </p>
      </div>
      <ProgressBar label={words[stage]} share={done / total} />
      <KeepFresh />
    </Card>
  )
}
