'use client'

import { Link } from '@/app/_components/link'
import { useLocale } from '@/app/_components/locale'
import { Prose } from '@/app/_components/prose'
import { otherLanguage, textFor, type Content } from '@/lib/domain/content/content'
import type { Learning } from '@/lib/domain/learning/learning'
import { Confidence, ProjectName, StandingBadge, TypeBadge } from './badges'
import { learningPath } from './path'

/** The rule in the reader's language, or else in the one that there is. */
export function Rule({ content }: { content: Content }) {
  const locale = useLocale()
  const text = textFor(content, locale)
  return (
    <span lang={text === content.text[locale] ? locale : otherLanguage(locale)}>
      <Prose text={text.rule} />
    </span>
  )
}

export function LearningFacts({ learning }: { learning: Learning }) {
  return (
    <span className="mt-1.5 flex flex-wrap items-center gap-x-3 gap-y-1 text-xs font-normal text-muted">
      <TypeBadge content={learning.content} />
      <ProjectName project={learning.project} />
      <Confidence points={learning.tally.points} named />
      {learning.origin.author && <span>{learning.origin.author}</span>}
      <StandingBadge learning={learning} />
    </span>
  )
}

/** Other learnings that bear on this one. */
export function LearningLinks({ learnings, newTab }: { learnings: Learning[]; newTab?: boolean }) {
  return (
    <ul className="divide-y overflow-hidden rounded-xl border bg-surface text-ink">
      {learnings.map((learning) => (
        <li key={learning.id}>
          <Link
            href={learningPath(learning)}
            target={newTab ? '_blank' : undefined}
            className="block px-4 py-2.5 text-sm font-medium -outline-offset-2! hover:bg-sunken"
          >
            <Rule content={learning.content} />
            <LearningFacts learning={learning} />
          </Link>
        </li>
      ))}
    </ul>
  )
}
