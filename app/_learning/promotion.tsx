'use client'

import { Option, Options } from '@/app/_components/field'
import { useWords } from '@/app/_components/locale'
import { Notice } from '@/app/_components/notice'
import type { Content } from '@/lib/domain/content/content'
import { displayTypeOf, type DisplayType } from '@/lib/domain/content/display-type'
import type { Learning } from '@/lib/domain/learning/learning'
import { shortName } from '@/lib/domain/project'
import { bestOfCopies, switchedOffBy, typesAmong } from '@/lib/domain/proposals/best-of-copies'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import { proposalWords } from '@/lib/i18n/dashboard/proposals'
import type { Approval, InboxItem } from '@/lib/server/proposals/views'

export type Choice = Pick<Approval, 'keep' | 'type'>

/** What a promotion with this choice puts in force. A waiting edit lasts only while its choice does. */
export function promotedWith(copies: Learning[], waiting: InboxItem | null, choice: Choice) {
  const types = typesAmong(copies)
  const earlier = types.find((each) => each === waiting?.proposal.choice?.type) ?? types[0]
  const type = choice.type ?? earlier
  const learning = copies.find(({ id }) => id === choice.keep) ?? copies[0]!
  const others = copies.filter((copy) => copy !== learning)
  const isAsBefore = learning.id === waiting?.learning.id && type === earlier
  const { content } = isAsBefore ? waiting.proposed : bestOfCopies(learning, others, type)
  return { learning, type, content, chosenBy: isAsBefore ? waiting.proposal.choice?.by : undefined }
}

/** Offered only where the copies differ in type. */
export function TypeChoice({
  copies,
  type,
  onChoose,
}: {
  copies: Learning[]
  type: DisplayType | undefined
  onChoose(type: DisplayType): void
}) {
  const words = useWords(proposalWords).choose
  const { displayTypes } = useWords(learningWords)
  const types = typesAmong(copies)
  if (types.length < 2) return null
  const projectsWith = (each: DisplayType) =>
    copies
      .filter(({ content }) => displayTypeOf(content) === each)
      .map(({ project }) => shortName(project ?? ''))
      .join(', ')
  return (
    <Options legend={words.type} className="sm:grid-cols-2">
      {types.map((each) => (
        <Option
          key={each}
          name="type"
          checked={each === type}
          onChange={() => onChoose(each)}
          label={words.asIn(displayTypes[each].name, projectsWith(each))}
          hint={displayTypes[each].meaning}
        />
      ))}
    </Options>
  )
}

/** Warns of each guard or hold among `replaced` that `content` does not stand in for. */
export function SwitchedOff({ content, replaced }: { content: Content; replaced: Learning[] }) {
  const words = useWords(proposalWords)
  const { everywhere } = useWords(learningWords)
  return switchedOffBy(content, replaced).map(({ id, slug, project }) => (
    <Notice key={id} tone="warn" role="status">
      {words.switchesOff(slug, project === null ? everywhere : shortName(project))}
    </Notice>
  ))
}
