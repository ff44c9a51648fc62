'use client'

import { useLocale, useWords } from '@/app/_components/locale'
import { Notice } from '@/app/_components/notice'
import { RelativeTime } from '@/app/_components/relative-time'
import { Confidence, ProjectName, TypeBadge } from '@/app/_learning/badges'
import { endText } from '@/app/_learning/end-text'
import { KindBadge } from '@/app/_learning/kind-badge'
import { learningPath } from '@/app/_learning/path'
import { Rejections } from '@/app/_learning/rejections'
import { factsOf } from '@/lib/domain/effect/evidence'
import type { Learning } from '@/lib/domain/learning/learning'
import { outcomeOf } from '@/lib/domain/proposals/outcome'
import type { Evidence } from '@/lib/domain/proposals/proposal'
import { inboxWords } from '@/lib/i18n/dashboard/inbox'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import { proposalWords } from '@/lib/i18n/dashboard/proposals'
import { evidenceWords } from '@/lib/i18n/effect/evidence'
import type { Locale } from '@/lib/i18n/words'
import type { Wording } from '@/lib/server/proposals/kinds/kind'
import type { InboxItem } from '@/lib/server/proposals/views'
import { COMMENTS } from './comments'
import { ChangedNotice, ClosedNotice, Question } from './pane'
import type { Queue } from './use-queue'

export function ProposalHeader({
  item: { proposal },
  learning,
  proposed,
}: {
  item: InboxItem
  learning: Learning
  proposed: Wording
}) {
  const words = useWords(inboxWords)
  const { question, effect } = useWords(proposalWords).kinds[proposal.kind]
  return (
    <Question
      question={question}
      effect={effect}
      subject={{ href: learningPath(learning), label: words.openLearning }}
    >
      <span className="flex gap-1.5">
        <KindBadge kind={proposal.kind} />
        <TypeBadge content={proposed.content} />
      </span>
      {proposal.kind !== 'promote' && <ProjectName project={proposed.project} />}
      <Confidence points={learning.tally.points} named />
      <span>
        {proposal.proposer ? words.proposedBy(proposal.proposer.name) : words.noticed},{' '}
        <RelativeTime at={proposal.createdAt} />
      </span>
    </Question>
  )
}

/** Why it is proposed, what became of it, or why it cannot be decided just now. */
export function ProposalNotices({
  item,
  queue,
  hasChosen,
}: {
  item: InboxItem
  queue: Queue
  hasChosen: boolean
}) {
  const locale = useLocale()
  const { closed, evidence, end } = item.proposal
  const state = outcomeOf(item.proposal, item.learning)
  const ended = item.learning.end
  const comments = queue.detail?.comments.length ?? 0
  const whyNot = !hasChosen && queue.detail?.whyNot
  return (
    <div className="space-y-2 empty:hidden">
      <ChangedNotice queue={queue} />
      {state !== 'open' && closed && (
        <ClosedNotice {...closed} state={state} by={closed.by?.name} />
      )}
      <Rejections rejections={queue.detail?.rejections ?? []} />
      {comments > 0 && (
        <Notice>
          <a href={`#${COMMENTS}`} className="link">
            {inboxWords[locale].comments.read(comments)}
          </a>
        </Notice>
      )}
      {evidence && <Notice tone="warn">{evidenceText(evidence, locale)}</Notice>}
      {ended ? (
        <Notice>
          {learningWords[locale].statuses[ended.status]}. {endText(ended, locale)}
        </Notice>
      ) : (
        end && <Notice>{endText(end, locale)}</Notice>
      )}
      {state === 'open' && whyNot && <Notice>{whyNot[locale]}</Notice>}
    </div>
  )
}

function evidenceText(evidence: Evidence, locale: Locale): string {
  return evidenceWords[locale][evidence.cause](factsOf(evidence))
}
