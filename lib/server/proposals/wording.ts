import { contentHash } from '@/lib/domain/content/identity'
import { mergeEdits } from '@/lib/domain/learning/merge-edits'
import type { Amendment } from '@/lib/domain/proposals/proposal'
import type { Case, Wording } from './kinds/kind'
import { KINDS } from './kinds/registry'
import type { Clash } from './views'

export function putsTextInForce({ proposal }: Pick<Case, 'proposal'>): boolean {
  return KINDS[proposal.kind].wording !== undefined
}

/** What approving puts in force; for the other kinds, the learning's own. */
export function wordingOf(now: Case): Wording {
  const { content, project } = asProposed(now)
  return { content: amendmentOf(now)?.content ?? content, project }
}

/** The reviewer's waiting wording, merged with whatever was edited after they saved it. */
export function amendmentOf(
  now: Case,
): (Amendment & { isMerged?: true; clashes?: string[] }) | null {
  const { amendment } = now.proposal
  if (!amendment) return null
  const { content } = asProposed(now)
  if (amendment.replaces === contentHash(content)) return amendment
  if (!amendment.base) return null
  const { value, clashes } = mergeEdits(amendment.base, amendment.content, content)
  return { ...amendment, content: value, isMerged: true, clashes }
}

export function amended(now: Case, by: Pick<Amendment, 'content' | 'writerIds'>): Case {
  const base = asProposed(now).content
  const amendment = { ...by, base, replaces: contentHash(base) }
  return { ...now, proposal: { ...now.proposal, amendment } }
}

/** The fields in which approving would overwrite a text that its writer had not seen, and that text. */
export function clashesOf(now: Case): Clash[] {
  const all = [
    { fields: now.proposal.merged?.clashes ?? [], overwritten: now.learning.content },
    { fields: amendmentOf(now)?.clashes ?? [], overwritten: asProposed(now).content },
  ]
  return all.filter(({ fields }) => fields.length > 0)
}

/** Without a reviewer's waiting wording. */
export function asProposed(now: Case): Wording {
  return KINDS[now.proposal.kind].wording?.(now) ?? now.learning
}
