import type { Workspace } from '@/hooks-client/learnings/workspace'
import type { Language } from '@/lib/domain/content/content'
import { factsOf } from '@/lib/domain/effect/evidence'
import { evidenceWords } from '@/lib/i18n/effect/evidence'
import { proposedContent, type OwnProposal } from './proposals'
import { trialLines } from './trial-lines'

export function actionOf({ kind, hardenTo = 'guard' }: OwnProposal) {
  return kind === 'harden' ? hardenTo : kind
}

export function evidenceText({ evidence }: OwnProposal, language: Language): string {
  return evidenceWords[language][evidence.cause](factsOf(evidence))
}

/** Its evidence, and for a stricter rule how its triggers would have fared. */
export function proposalText(
  reader: Workspace & { language: Language },
  proposal: OwnProposal,
): string {
  const content = proposal.kind === 'harden' && proposedContent(proposal)
  const trial = content ? trialLines(reader, proposal.learning, content) : []
  return [evidenceText(proposal, reader.language), ...trial].join('\n')
}
