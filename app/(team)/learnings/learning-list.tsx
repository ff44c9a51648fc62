'use client'

import { Link } from '@/app/_components/link'
import { useWords } from '@/app/_components/locale'
import { RelativeTime } from '@/app/_components/relative-time'
import { Cell, Row, Table } from '@/app/_components/table'
import {
  Confidence,
  ProjectName,
  ScopeMark,
  StandingBadge,
  TranslationMark,
  TypeBadge,
} from '@/app/_learning/badges'
import { learningPath } from '@/app/_learning/path'
import { Rule } from '@/app/_learning/rule'
import { needsTidying } from '@/lib/domain/content/style'
import type { Learning } from '@/lib/domain/learning/learning'
import { bulkWords } from '@/lib/i18n/dashboard/bulk'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import { learningsWords } from '@/lib/i18n/dashboard/learnings'

interface Props {
  learnings: Learning[]
  isSelected(learning: Learning): boolean
  onToggle(learning: Learning): void
}

export function LearningList({ learnings, isSelected, onToggle }: Props) {
  const { select } = useWords(bulkWords)
  const words = useWords(learningsWords)
  const names = useWords(learningWords)
  const { type, project, confidence } = words.facets
  return (
    <Table
      label={words.title}
      columns={[names.fields.rule, type, project, confidence, words.updated]}
    >
      {learnings.map((learning) => (
        <Row key={learning.id} className="relative hover:bg-sunken">
          <Cell className="w-full max-md:pl-8 md:pl-10.5">
            <label className="absolute inset-y-0 left-0 z-10 flex cursor-pointer pr-2.5 pl-4 max-md:pt-4 md:items-center">
              <input
                type="checkbox"
                aria-label={select}
                aria-describedby={`rule-${learning.id}`}
                checked={isSelected(learning)}
                onChange={() => onToggle(learning)}
                className="size-4 accent-accent"
              />
            </label>
            <Link
              id={`rule-${learning.id}`}
              href={learningPath(learning)}
              className="line-clamp-2 text-base font-medium wrap-anywhere after:absolute after:inset-0"
            >
              <Rule content={learning.content} />
            </Link>
            <span className="flex flex-wrap items-center gap-x-3 gap-y-1 text-xs text-muted not-empty:mt-0.5">
              {(learning.end || learning.audience !== 'team') && (
                <StandingBadge learning={learning} />
              )}
              {learning.content.topic && <span>{learning.content.topic}</span>}
              <ScopeMark content={learning.content} />
              <TranslationMark content={learning.content} />
              {needsTidying(learning.content) && (
                <span className="text-warn">{names.needsTidying}</span>
              )}
            </span>
          </Cell>
          <Cell>
            <TypeBadge content={learning.content} />
          </Cell>
          <Cell className="max-w-48">
            <ProjectName project={learning.project} />
          </Cell>
          <Cell>
            <Confidence points={learning.tally.points} />
          </Cell>
          <Cell className="text-muted max-md:hidden">
            <RelativeTime at={learning.updatedAt} />
          </Cell>
        </Row>
      ))}
    </Table>
  )
}
