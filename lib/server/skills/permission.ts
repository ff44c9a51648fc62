import type { Sentence } from '@/lib/domain/refusal'
import type { ActingPerson } from '@/lib/server/access/actor'
import type { Context } from '@/lib/server/db/context'
import { loadLearnings } from '@/lib/server/storage/read'
import { isSecondPerson, writersOf } from '@/lib/server/storage/writers'
import type { TeamSkill } from './store'

const NEEDS_SECOND_PERSON: Sentence = {
  de: 'Die Änderung eines Skills muss jemand freigeben, der sie nicht selbst geschrieben hat, auch nicht als Learning. Bitte einen anderen Reviewer darum.',
  en: 'A change to a skill must be approved by someone who did not write it, or a learning in it. Ask another reviewer.',
}

/** Why this reviewer may not approve the skill's proposal, if they may not. */
export async function approvalProblem(
  ctx: Context,
  reviewer: ActingPerson,
  { project, skill: { proposal } }: TeamSkill,
): Promise<Sentence | null> {
  const writerIds: string[] = []
  for (const learning of await loadLearnings(ctx, proposal?.learningIds ?? []))
    writerIds.push(...(await writersOf(ctx, learning)))
  writerIds.push(...(proposal?.coauthorIds ?? []))
  if (proposal?.author) writerIds.push(proposal.author.id)
  return (await isSecondPerson(ctx, reviewer.id, writerIds, project)) ? null : NEEDS_SECOND_PERSON
}
