// Carries out a decision inside a transaction, and notes all that it takes to undo it.
import { firstRevision } from '@/lib/domain/learning/create'
import type { Learning } from '@/lib/domain/learning/learning'
import type { Closed, Proposal } from '@/lib/domain/proposals/proposal'
import { outcomeOf } from '@/lib/domain/proposals/outcome'
import type { Outcome } from '@/lib/domain/proposals/reversal'
import type { BrowserActor } from '@/lib/server/access/actor'
import { recordAudit } from '@/lib/server/audit/record'
import { clockOf, type Context } from '@/lib/server/db/context'
import { caseOf, loadCases, seenHash } from '@/lib/server/proposals/cases'
import type { Case, Decision, Wording } from '@/lib/server/proposals/kinds/kind'
import { reconcile, regroup } from '@/lib/server/proposals/reconcile'
import { examine } from '@/lib/server/proposals/relations'
import {
  followersOf,
  linkToRecord,
  openProposalsAbout,
  saveProposal,
  type DecisionRecord,
} from '@/lib/server/proposals/store'
import { wordingOf } from '@/lib/server/proposals/wording'
import { storeChanges } from '@/lib/server/storage/apply'
import { insertLearnings } from '@/lib/server/storage/store'
import { tellApproval, tellOverruled, tellRejection } from './tell'

interface Verdict {
  state: 'approved' | 'rejected'
  reason?: string
  wording?: Wording
  writerIds?: string[]
  keepsAll?: boolean
  /** Other proposals that it settles, as it does those grouped under it. */
  along?: Case[]
  /** Changes the learnings, as the proposal's kind does it. */
  act(decision: Decision): Promise<unknown> | undefined
}

export async function applyDecision(
  ctx: Context,
  actor: BrowserActor,
  now: Case,
  verdict: Verdict,
): Promise<void> {
  const { proposal, learning, others } = now
  const { id, name } = actor.person
  const closed: Closed = {
    at: ctx.now().toISOString(),
    by: { id, name },
    reason: verdict.reason ?? null,
    ...(verdict.keepsAll && { keptApart: [learning, ...others].map((each) => each.id) }),
  }
  const close = (open: Proposal): Proposal => ({ ...open, state: verdict.state, closed })
  const { decision, outcomes, created } = journaled(ctx, actor, now, verdict)
  await verdict.act(decision)

  const touched = [...outcomes.keys(), ...created.map((each) => each.id)]
  const involved = [learning.id, ...others.map((other) => other.id), ...touched]
  const proposalsBefore = (await openProposalsAbout(ctx, involved)).map(
    ({ id, learningIds, leadId }) => ({ id, learningIds, leadId }),
  )
  const record = {
    saw: { learning, others },
    wording: verdict.wording,
    outcomes: [...outcomes.values()],
    created,
  }

  // Ungroup the duplicates that the reviewer found to be different rules.
  const leavesFollowers = proposal.kind === 'merge' && verdict.state === 'rejected'
  const followers = leavesFollowers
    ? []
    : await loadCases(ctx, await followersOf(ctx, [proposal.id]))
  const { along = [] } = verdict
  for (const follower of [...followers, ...along]) {
    const own = [learning, ...others].find((each) => each.id === follower.learning.id)
    const saw = { learning: own ?? follower.learning, others: [] }
    const settled = { ...close(follower.proposal), leadId: proposal.id }
    const outcome = outcomes.get(follower.learning.id)
    await saveProposal(ctx, { ...follower, proposal: settled }, followerRecord(saw, outcome))
  }
  for (const each of along) await regroup(ctx, each.proposal.id, null)
  const decided = caseOf(close(proposal), learning, others)
  await saveProposal(ctx, decided)
  await regroup(ctx, proposal.id, null)
  await reconcile(ctx, involved)
  for (const each of touched) await examine(ctx, each)

  const before = proposalsBefore.map((open) => open.id)
  const after = (await openProposalsAbout(ctx, involved)).map((open) => open.id)
  await linkToRecord(ctx, proposal.id, involved)
  await saveProposal(ctx, decided, {
    ...record,
    proposalsBefore,
    closed: before.filter((each) => !after.includes(each)),
    opened: after.filter((each) => !before.includes(each)),
  })

  for (const each of [now, ...followers, ...along]) {
    const subject = [learning, ...others].find((it) => it.id === each.proposal.learningIds[0])
    const about = caseOf(each.proposal, subject ?? learning)
    if (verdict.state === 'rejected') await tellRejection(ctx, actor.person, about, verdict.reason)
    else await tellApproval(ctx, actor.person, about, outcomes.get(about.learning.id)?.after)
  }
  await recordAudit(ctx, actor, {
    action: `proposal.${outcomeOf(decided.proposal, outcomes.get(learning.id)?.after ?? learning)}`,
    subjectId: proposal.id,
    detail: { kind: proposal.kind, learningId: learning.id, seen: seenHash(now) },
  })
}

function journaled(ctx: Context, actor: BrowserActor, now: Case, verdict: Verdict) {
  const outcomes = new Map<string, Outcome>()
  const created: Learning[] = []
  const { writerIds = [] } = verdict
  const decision: Decision = {
    ...now,
    ctx,
    clock: clockOf(ctx),
    reviewer: actor.person,
    wording: verdict.wording ?? wordingOf(now),
    writerIds,
    keepsAll: verdict.keepsAll ?? false,
    async change(learning, changes, audience) {
      const { before, after: latest } = outcomes.get(learning.id) ?? {
        before: learning,
        after: learning,
      }
      const after = await storeChanges(ctx, latest, changes, audience)
      outcomes.set(learning.id, { before, after })
      return after
    },
    async update(updates) {
      for (const { learning, changes } of updates) await decision.change(learning, changes)
    },
    async create(learning) {
      const revisions = [{ ...firstRevision(learning), writerIds }]
      const entry = { learning, proposed: false, revisions, steps: [] }
      created.push(...(await insertLearnings(ctx, [entry])))
    },
    tellAuthor: (learning, kept) => tellOverruled(ctx, actor.person, { ...now, learning }, kept),
  }
  return { decision, outcomes, created }
}

/** It shows the proposer what became of their learning. Only the group's head can be undone. */
function followerRecord(saw: DecisionRecord['saw'], outcome: Outcome | undefined): DecisionRecord {
  const outcomes = outcome ? [outcome] : []
  return { saw, outcomes, created: [], proposalsBefore: [], closed: [], opened: [] }
}
