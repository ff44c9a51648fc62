// What a reviewer chooses along with an approval: the rule that stays, the wording, or to keep all.
import type { Learning } from '@/lib/domain/learning/learning'
import { typesAmong } from '@/lib/domain/proposals/best-of-copies'
import { Refusal, type Sentence } from '@/lib/domain/refusal'
import type { ActingPerson } from '@/lib/server/access/actor'
import type { Context } from '@/lib/server/db/context'
import { caseOf } from '@/lib/server/proposals/cases'
import { KEEP_BOTH, type Case } from '@/lib/server/proposals/kinds/kind'
import { KINDS } from '@/lib/server/proposals/kinds/registry'
import { approvalProblem } from '@/lib/server/proposals/permission'
import { openProposalsAbout } from '@/lib/server/proposals/store'
import type { Approval } from '@/lib/server/proposals/views'
import { amendmentOf } from '@/lib/server/proposals/wording'
import { unknownLearning } from '@/lib/server/storage/read'

export const NEEDS_A_CHOICE: Sentence = {
  de: 'Diese Regeln widersprechen sich. Wähle, welche bleibt, oder behalte alle.',
  en: 'These rules contradict each other. Choose the one that stays, or keep them all.',
}

type Choice = Pick<Approval, 'keep' | 'type'>

/** The case with the chosen learning as its subject. A promotion also notes the choice in its proposal. */
export function asChosen(shown: Case, { keep, type }: Choice, reviewer: ActingPerson): Case {
  const { proposal } = shown
  if (proposal.kind === 'conflict' && !keep) throw new Refusal('invalid', NEEDS_A_CHOICE)
  if (!(keep || type) || keep === KEEP_BOTH || !KINDS[proposal.kind].amongEquals) return shown
  const all = [shown.learning, ...shown.others]
  const learning = keep ? all.find(({ id }) => id === keep) : shown.learning
  if (!learning) throw unknownLearning(String(keep))
  const others = all.filter((other) => other !== learning)
  // A reviewer's waiting edit belongs to the choice that they made.
  const afresh = { ...proposal, amendment: undefined }
  if (proposal.kind !== 'promote')
    return caseOf(learning === shown.learning ? proposal : afresh, learning, others)

  const types = typesAmong(all)
  if (type && !types.includes(type)) {
    throw new Refusal('invalid', {
      de: 'Keine der Fassungen hat diese Art.',
      en: 'None of the copies has that type.',
    })
  }
  const earlier = proposal.choice
  const isAsBefore = learning === shown.learning && (!type || type === (earlier?.type ?? types[0]))
  const by = { id: reviewer.id, name: reviewer.name }
  // The strictest type is not noted, so that a stricter copy which comes later still counts.
  const softer = type ? (type === types[0] ? undefined : type) : earlier?.type
  const choice = earlier && isAsBefore ? earlier : { by, type: softer }
  const learningIds = [learning, ...others].map(({ id }) => id)
  return caseOf({ ...(isAsBefore ? proposal : afresh), learningIds, choice }, learning, others)
}

/**
 * The publications that this approval settles besides its own: that of the rule which wins a
 * contradiction. It refuses unless the reviewer may publish all that the choice puts in force.
 */
export async function publishedAlong(
  ctx: Context,
  reviewer: ActingPerson,
  { proposal, learning, others }: Case,
  keepsAll: boolean,
): Promise<Case[]> {
  if (proposal.kind === 'publish' && keepsAll) {
    for (const other of others)
      await requireRight(ctx, reviewer, caseOf({ ...proposal, amendment: undefined }, other))
  }
  if (proposal.kind !== 'conflict' || keepsAll || learning.audience === 'team') return []
  const publication = await publicationAsItReads(ctx, learning)
  await requireRight(ctx, reviewer, publication)
  return [publication]
}

/** For a decision on a screen that shows the learning, and not a reviewer's waiting edit of it. */
export async function publicationAsItReads(ctx: Context, learning: Learning): Promise<Case> {
  const { slug } = learning
  const open = await openProposalsAbout(ctx, [learning.id])
  const proposal = open.find(({ kind }) => kind === 'publish')
  if (!proposal) {
    throw new Refusal('invalid', {
      de: `„${slug}“ wartet nicht auf die Freigabe.`,
      en: `"${slug}" does not wait to be published.`,
    })
  }
  if (!amendmentOf(caseOf(proposal, learning))) return caseOf(proposal, learning)
  throw new Refusal('invalid', {
    de: `Ein Reviewer hat „${slug}“ umformuliert. Entscheide im Eingang zuerst über diesen Wortlaut.`,
    en: `A reviewer has reworded "${slug}". Decide on that wording in the inbox first.`,
  })
}

async function requireRight(ctx: Context, reviewer: ActingPerson, now: Case): Promise<void> {
  const problem = await approvalProblem(ctx, reviewer, now)
  if (!problem) return
  const { slug } = now.learning
  throw new Refusal('forbidden', {
    de: `Damit würde „${slug}“ veröffentlicht. ${problem.de}`,
    en: `This would publish "${slug}". ${problem.en}`,
  })
}
