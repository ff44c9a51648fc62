'use client'

import { Section } from '@/app/_components/card'
import { Option, Options } from '@/app/_components/field'
import { Kbd } from '@/app/_components/kbd'
import { useLocale, useWords } from '@/app/_components/locale'
import { Prose } from '@/app/_components/prose'
import { Behaviour } from '@/app/_learning/behaviour'
import { BothLanguages } from '@/app/_learning/both-languages'
import { LearningFacts, LearningLinks, Rule } from '@/app/_learning/rule'
import { textFor } from '@/lib/domain/content/content'
import { inboxWords } from '@/lib/i18n/dashboard/inbox'
import { proposalWords } from '@/lib/i18n/dashboard/proposals'
import type { InboxItem } from '@/lib/server/proposals/views'
import { choicesOf } from './choices'

const DIGIT_KEYS = 9

/** The other learnings that this one decision is about, unless there is a choice among them. */
export function Others({ item, keepsAll }: { item: InboxItem; keepsAll: boolean }) {
  const { conflicting } = useWords(inboxWords)
  const { duplicates } = useWords(proposalWords)
  if (keepsAll && item.proposal.kind === 'publish') {
    // Each of them is published, so each is shown in full.
    return item.others.map((other) => (
      <div key={other.id} className="space-y-3">
        <BothLanguages content={other.content} />
        <Behaviour wording={other} />
      </div>
    ))
  }
  if (item.others.length === 0 || choicesOf(item).length > 0) return null
  return (
    <Section
      title={item.proposal.kind === 'conflict' ? conflicting.title : duplicates}
      heading="h3"
    >
      <LearningLinks learnings={item.others} />
    </Section>
  )
}

/** The rule that stays, or the wording that is used. */
export function Choice({
  item,
  keep,
  onChoose,
}: {
  item: InboxItem
  keep?: string
  onChoose(id: string): void
}) {
  const locale = useLocale()
  const words = proposalWords[locale]
  const { learning, others } = item
  const isConflict = item.proposal.kind === 'conflict'
  const choices = choicesOf(item)
  if (choices.length === 0) return null
  const chosen = keep ?? (isConflict ? undefined : learning.id)
  return (
    <Options legend={isConflict ? words.choose.rule : words.choose.wording}>
      {choices.map((id, index) => {
        const option = [learning, ...others].find((each) => each.id === id)
        const label = (
          <>
            {index < DIGIT_KEYS && (
              <span className="float-right mr-1 text-muted">
                <Kbd inButton>{String(index + 1)}</Kbd>
              </span>
            )}
            {option ? <Rule content={option.content} /> : words.keepAll.name(others.length + 1)}
          </>
        )
        return (
          <Option
            key={id}
            name="keep"
            checked={id === chosen}
            onChange={() => onChoose(id)}
            label={label}
            hint={
              option ? (
                <>
                  {isConflict && <Prose text={textFor(option.content, locale).mistake} />}
                  <LearningFacts learning={option} />
                </>
              ) : (
                words.keepAll[isConflict ? 'conflict' : 'publish']
              )
            }
          />
        )
      })}
    </Options>
  )
}
