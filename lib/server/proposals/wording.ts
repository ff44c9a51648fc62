import { contentHash } from '@/lib/domain/content/identity'
import type { Amendment } from '@/lib/domain/proposals/proposal'
import type { Case, Wording } from './kinds/kind'
import { KINDS } from './kinds/registry'

export function putsTextInForce({ proposal }: Pick<Case, 'proposal'>): boolean {
  return KINDS[proposal.kind].wording !== undefined
}

/** What approving puts in force; for the other kinds, the learning's own. */
export function wordingOf(now: Case): Wording {
  const { content, project } = asProposed(now)
  return { content: amendmentOf(now)?.content ?? content, project }
}

export function amendmentOf(now: Case): Amendment | null {
  const { amendment } = now.proposal
  return amendment && amendment.replaces === contentHash(asProposed(now).content) ? amendment : null
}

export function amended(now: Case, by: Omit<Amendment, 'replaces'>): Case {
  const amendment = { ...by, replaces: contentHash(asProposed(now).content) }
  return { ...now, proposal: { ...now.proposal, amendment } }
}

function asProposed(now: Case): Wording {
  return KINDS[now.proposal.kind].wording?.(now) ?? now.learning
}
