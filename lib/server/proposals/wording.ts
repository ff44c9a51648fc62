import type { Content } from '@/lib/domain/content/content'
import { textAt } from '@/lib/domain/content/differences'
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

/** The fields in which approving would overwrite a text that the proposal's writer had not seen. */
export function clashesOf(now: Case): Clash[] {
  const within = (content: Content, fields: string[] = []): Clash[] =>
    fields.map((field) => ({ field, overwritten: textAt(content, field) }))
  return [
    ...within(now.learning.content, now.proposal.merged?.clashes),
    ...within(asProposed(now).content, amendmentOf(now)?.clashes),
  ]
}

/** Without a reviewer's waiting wording. */
export function asProposed(now: Case): Wording {
  return KINDS[now.proposal.kind].wording?.(now) ?? now.learning
}
