import type { Sentence } from '@/lib/domain/refusal'
import { needsSecondPerson } from '@/lib/domain/team/publishing'
import type { ActingPerson } from '@/lib/server/access/actor'
import type { Context } from '@/lib/server/db/context'
import { hasSameWords, isSecondPerson, writersOf } from '@/lib/server/storage/writers'
import type { Case, Wording } from './kinds/kind'
import { KINDS } from './kinds/registry'
import { amendmentOf, putsTextInForce, wordingOf } from './wording'

const NEEDS_SECOND_PERSON: Sentence = {
  de: 'Eine Sperre, einen Halt, Text zum Sitzungsstart oder eine Regel für alle Projekte muss jemand freigeben, der nicht daran geschrieben hat. Bitte einen anderen Reviewer darum.',
  en: 'A guard, a hold, session-start text or a rule for all projects must be approved by someone who did not write or reword it. Ask another reviewer.',
}

/** Why this reviewer may not put `approved` in force, if they may not. */
export async function approvalProblem(
  ctx: Context,
  reviewer: ActingPerson,
  now: Case,
  approved: Wording = wordingOf(now),
): Promise<Sentence | null> {
  const changesOne = now.learning.audience === 'team' && needsSecondPerson(now.learning)
  if (!putsTextInForce(now) || !(changesOne || needsSecondPerson(approved))) return null
  const writerIds = await writersOfApproved(ctx, reviewer, now, approved)
  return (await isSecondPerson(ctx, reviewer.id, writerIds, approved.project))
    ? null
    : NEEDS_SECOND_PERSON
}

/** Those of the proposed words, and then the reviewer if `approved` has other words. */
export async function writersOfApproved(
  ctx: Context,
  reviewer: ActingPerson,
  now: Case,
  approved: Wording,
): Promise<string[]> {
  const { proposer, kind } = now.proposal
  const written: string[] = []
  for (const source of KINDS[kind].sources?.(now) ?? [now.learning])
    written.push(...(await writersOf(ctx, source)))
  const writers = [
    ...written,
    // Among equals, the proposer may be the author of a wording that was not chosen.
    ...(proposer && !KINDS[kind].amongEquals ? [proposer.id] : []),
  ]
  const amendment = amendmentOf(now)
  // An amendment that has taken in a later edit holds the words of that edit's writer too.
  const later = amendment?.isMerged ? writers.filter((id) => !amendment.writerIds.includes(id)) : []
  const proposed = amendment ? [...amendment.writerIds, ...later] : writers
  return hasSameWords(wordingOf(now).content, approved.content)
    ? proposed
    : [...proposed, reviewer.id]
}
