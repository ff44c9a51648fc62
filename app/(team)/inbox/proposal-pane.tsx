'use client'

import { Button } from '@/app/_components/button'
import { Section } from '@/app/_components/card'
import { Fold } from '@/app/_components/fold'
import { useWords } from '@/app/_components/locale'
import { EffectPanel } from '@/app/_effect/effect-panel'
import { FlawNotices, ReplayPanel } from '@/app/_effect/trial'
import { AgentText } from '@/app/_learning/agent-text'
import { Behaviour } from '@/app/_learning/behaviour'
import { BothLanguages } from '@/app/_learning/both-languages'
import { AttributeChanges } from '@/app/_learning/changes'
import { LearningLinks } from '@/app/_learning/rule'
import { inboxWords } from '@/lib/i18n/dashboard/inbox'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import { proposalWords } from '@/lib/i18n/dashboard/proposals'
import type { ProposalDetail } from '@/lib/server/inbox/views'
import { KEEP_BOTH } from '@/lib/server/proposals/kinds/kind'
import type { InboxItem } from '@/lib/server/proposals/views'
import { chosenOf } from './choices'
import { Clashes } from './clashes'
import { Comments } from './comments'
import { Consequences } from './consequences'
import { isSkill } from './entry'
import { Choice, Others } from './others'
import { ProposalHeader, ProposalNotices } from './proposal-header'
import type { Queue } from './use-queue'
import type { Triage } from './use-triage'

export function ProposalPane({
  item,
  queue,
  triage,
}: {
  item: InboxItem
  queue: Queue
  triage: Triage
}) {
  const words = useWords(inboxWords)
  const names = useWords(learningWords)
  const { replacedBy } = useWords(proposalWords)
  const { detail } = queue
  const outdated = queue.outdated && !isSkill(queue.outdated) ? queue.outdated : null
  const { learning, wording } = chosenOf(item, triage.choice)
  // A promotion is a new rule, so nothing in it is marked as changed.
  const own = item.proposal.kind === 'promote' ? wording : learning
  const before = outdated && learning === item.learning ? outdated.proposed : own
  const remedies = triage.may('edit') && (
    <Button size="small" onClick={triage.edit}>
      {words.editing.translate}
    </Button>
  )
  return (
    <>
      <ProposalHeader item={item} learning={learning} proposed={wording} />
      <ProposalNotices item={item} queue={queue} hasChosen={triage.hasChosen} />
      {detail?.successor && (
        <Section title={replacedBy} heading="h3">
          <LearningLinks learnings={[detail.successor]} />
        </Section>
      )}
      <Clashes clashes={detail?.clashes ?? []} />
      <FlawNotices flaws={detail?.trial.flaws[learning.id] ?? []} />
      <Choice item={item} keep={triage.choice.keep} onChoose={(keep) => triage.choose({ keep })} />
      <Consequences item={item} triage={triage} />
      <div className="space-y-3">
        <AttributeChanges before={before} after={wording} />
        <BothLanguages content={wording.content} before={before.content} remedies={remedies} />
      </div>
      <Others item={item} keepsAll={triage.choice.keep === KEEP_BOTH} />
      {item.proposal.evidence && <EffectPanel tally={learning.tally} heading="h3" />}
      {detail?.trial.replay && wording.content === item.proposed.content && (
        <ReplayPanel replay={detail.trial.replay} />
      )}
      {detail && <Surroundings detail={detail} />}
      <Section title={names.behaviour} heading="h3">
        <Behaviour wording={wording} />
      </Section>
      <AgentText learning={{ slug: learning.slug, content: wording.content }} heading="h3" />
      <Comments id={item.proposal.id} comments={detail?.comments ?? []} />
    </>
  )
}

function Surroundings({
  detail: { proposal, learning, base, conflicting, similar },
}: {
  detail: ProposalDetail
}) {
  const words = useWords(inboxWords)
  return (
    <>
      {proposal.kind === 'edit-conflict' && base && (
        <Fold summary={words.meanwhile}>
          <AttributeChanges before={{ ...learning, content: base }} after={learning} />
          <BothLanguages content={learning.content} before={base} />
        </Fold>
      )}
      {conflicting.length > 0 && (
        <Section {...words.conflicting} heading="h3">
          <LearningLinks learnings={conflicting} />
        </Section>
      )}
      {similar.length > 0 && (
        <Section {...words.similar} heading="h3">
          <LearningLinks learnings={similar.map(({ learning }) => learning)} />
        </Section>
      )}
    </>
  )
}
