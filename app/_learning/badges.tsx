'use client'

import {
  Folder,
  Globe,
  Hand,
  Languages,
  Lightbulb,
  ListOrdered,
  ShieldBan,
  Signpost,
} from 'lucide-react'
import { Badge } from '@/app/_components/badge'
import { useLocale, useWords } from '@/app/_components/locale'
import { THRESHOLD } from '@/lib/domain/confidence/points'
import { translationState, type Content } from '@/lib/domain/content/content'
import type { Learning } from '@/lib/domain/learning/learning'
import { shortName } from '@/lib/domain/project'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import { confidenceText } from './confidence-text'
import { displayTypeOf } from '@/lib/domain/content/display-type'

export const TYPE_LOOKS = {
  hint: { icon: Lightbulb, tone: 'neutral' },
  directive: { icon: Signpost, tone: 'accent' },
  protocol: { icon: ListOrdered, tone: 'accent' },
  hold: { icon: Hand, tone: 'warn' },
  guard: { icon: ShieldBan, tone: 'danger' },
} as const

export function TypeBadge({ content }: { content: Pick<Content, 'type' | 'hold'> }) {
  const displayType = displayTypeOf(content)
  const { name, meaning } = useWords(learningWords).displayTypes[displayType]
  const { icon: Icon, tone } = TYPE_LOOKS[displayType]
  return (
    <Badge tone={tone} title={meaning}>
      <Icon />
      {name}
    </Badge>
  )
}

/** Whom it reaches: the team, its author alone, or nobody any more. */
export function StandingBadge({
  learning: { end, audience },
}: {
  learning: Pick<Learning, 'end' | 'audience'>
}) {
  const words = useWords(learningWords)
  if (end) return <Badge>{words.statuses[end.status]}</Badge>
  return (
    <Badge tone={audience === 'team' ? 'accent' : 'neutral'}>{words.audiences[audience]}</Badge>
  )
}

/** Nothing while both languages are in order. */
export function TranslationMark({ content }: { content: Content }) {
  const words = useWords(learningWords)
  const state = translationState(content)
  if (state === 'complete') return null
  return (
    <span className="inline-flex items-center gap-1 whitespace-nowrap text-warn">
      <Languages className="size-3.5" />
      {words.translations[state]}
    </span>
  )
}

/** Nothing for a learning that applies to its whole project. */
export function ScopeMark({ content: { appliesTo } }: { content: Content }) {
  const { attributes } = useWords(learningWords)
  if (!appliesTo) return null
  return (
    <span className="line-clamp-1 wrap-anywhere">
      {attributes.appliesTo} <code>{appliesTo.join(', ')}</code>
    </span>
  )
}

export function ProjectName({ project }: { project: string | null }) {
  const words = useWords(learningWords)
  const Icon = project === null ? Globe : Folder
  return (
    <span
      title={project ?? undefined}
      className="inline-flex max-w-full min-w-0 items-center gap-1 align-bottom"
    >
      <Icon className="size-3.5 text-muted" />
      <span className="truncate">{project === null ? words.everywhere : shortName(project)}</span>
    </span>
  )
}

/** A coin whose rim fills as the confidence grows. */
export function Confidence({ points, named }: { points: number; named?: boolean }) {
  const locale = useLocale()
  const words = learningWords[locale]
  return (
    <span
      title={`${words.confidence}: ${words.confidenceMeaning}`}
      className="inline-flex items-center gap-1.5 align-bottom tabular-nums"
    >
      <svg
        viewBox="0 0 16 16"
        aria-hidden
        strokeWidth="3"
        className="size-3.5 shrink-0 -rotate-90 fill-none"
      >
        <circle cx="8" cy="8" r="6.5" className="stroke-line-strong" />
        <circle
          cx="8"
          cy="8"
          r="6.5"
          pathLength="100"
          strokeDasharray={`${points} 100`}
          className={points >= THRESHOLD.high ? 'stroke-accent' : 'stroke-warn'}
        />
      </svg>
      <span className={named ? undefined : 'sr-only'}>{words.confidence} </span>
      {confidenceText(points, locale)}
    </span>
  )
}
