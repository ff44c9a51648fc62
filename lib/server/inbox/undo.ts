import type { Step } from '@/lib/domain/confidence/events'
import { applyChanges } from '@/lib/domain/learning/changes'
import { revise } from '@/lib/domain/learning/decisions'
import type { Learning } from '@/lib/domain/learning/learning'
import { reversed, standsAsLeft, type Outcome } from '@/lib/domain/proposals/reversal'
import { Refusal } from '@/lib/domain/refusal'
import type { Actor } from '@/lib/server/access/actor'
import { requireRole } from '@/lib/server/access/guards'
import { requireReviewerIn } from '@/lib/server/access/projects'
import { recordAudit } from '@/lib/server/audit/record'
import { clockOf, inTransaction, type Context } from '@/lib/server/db/context'
import { KINDS } from '@/lib/server/proposals/kinds/registry'
import { takeBackNotices } from '@/lib/server/proposals/notices'
import { findProposal } from '@/lib/server/proposals/open-case'
import { reconcile, regroup, saveRanked, withdraw } from '@/lib/server/proposals/reconcile'
import { examine } from '@/lib/server/proposals/relations'
import {
  loadProposal,
  openProposalsAbout,
  projectsOf,
  type DecisionRecord,
} from '@/lib/server/proposals/store'
import { storeChanges } from '@/lib/server/storage/apply'
import { loadLearnings } from '@/lib/server/storage/read'
import { updateLearning } from '@/lib/server/storage/store'

/** Puts the learnings back as they were, and the proposal back in the queue. */
export async function undoDecision(
  ctx: Context,
  actor: Actor,
  input: { id: string },
): Promise<void> {
  const reviewer = requireRole(actor, 'reviewer')
  await inTransaction(ctx, async (ctx) => {
    const { proposal, record } = await findProposal(ctx, actor, input.id)
    if (!record || proposal.leadId) {
      throw new Refusal('stale', {
        de: 'Zu diesem Vorschlag gibt es keine eigene Entscheidung, die sich zurücknehmen ließe.',
        en: 'This proposal has no decision of its own to undo.',
      })
    }
    requireReviewerIn(actor, projectsOf({ proposal, ...record.saw }))
    const untouched = await learningsAsLeft(ctx, record)
    if (!untouched) {
      throw new Refusal('stale', {
        de: 'Das Learning hat sich seit dieser Entscheidung geändert, deshalb bleibt sie bestehen. Ändere das Learning direkt.',
        en: 'The learning has changed since this decision, so it stands. Change the learning directly.',
      })
    }
    for (const learning of untouched) {
      const outcome = record.outcomes.find(({ after }) => after.id === learning.id)
      if (outcome) await putBack(ctx, learning, outcome, reviewer.name)
      else if (record.created.some(({ id }) => id === learning.id)) {
        const changes = KINDS[proposal.kind].undo?.(
          learning,
          { proposal, ...record.saw },
          clockOf(ctx),
        )
        await storeChanges(ctx, learning, changes ?? [])
      }
    }
    await reopen(ctx, record)
    await reconcile(
      ctx,
      untouched.map(({ id }) => id),
    )
    // Old words can contradict another rule again.
    for (const { before, after } of record.outcomes)
      if (before.revisionId !== after.revisionId) await examine(ctx, after.id)
    await recordAudit(ctx, actor, {
      action: 'proposal.undone',
      subjectId: proposal.id,
      detail: { kind: proposal.kind, learningId: record.saw.learning.id },
    })
  })
}

/** The learnings of a decision, or null if one has changed since and an undo would overwrite that. */
export async function learningsAsLeft(
  ctx: Context,
  { saw, outcomes, created, proposalsBefore, opened }: DecisionRecord,
): Promise<Learning[] | null> {
  const left = [saw.learning, ...saw.others, ...outcomes.map(({ after }) => after), ...created]
  const asLeft = new Map(left.map((learning) => [learning.id, learning]))
  const ids = [...asLeft.keys()]
  const learnings = await loadLearnings(ctx, ids)
  const isUntouched = (now: Learning) => standsAsLeft(now, asLeft.get(now.id) ?? now)
  const known = [...proposalsBefore.map(({ id }) => id), ...opened]
  const offeredAgain = (await openProposalsAbout(ctx, ids)).some(
    ({ id, kind }) => kind === 'publish' && !known.includes(id),
  )
  return !offeredAgain && learnings.length === ids.length && learnings.every(isUntouched)
    ? learnings
    : null
}

async function putBack(ctx: Context, now: Learning, outcome: Outcome, by: string): Promise<void> {
  const clock = clockOf(ctx)
  const at = clock.now().toISOString()
  const changes = revise(now, outcome.before.content, by, clock)
  const after = { ...reversed(applyChanges(now, changes), outcome), updatedAt: at }
  const points = { before: now.tally.points, after: after.tally.points }
  const step: Step = { id: clock.newId(), kind: 'undone', at, ...points }
  await updateLearning(ctx, now, after, {
    revisions: changes.flatMap((change) => (change.kind === 'revise' ? [change.revision] : [])),
    steps: points.before === points.after ? [] : [step],
    happenings: [],
  })
}

/** Reopens what the decision closed or regrouped, and removes what it opened. */
async function reopen(ctx: Context, record: DecisionRecord): Promise<void> {
  for (const id of record.opened) {
    const now = (await loadProposal(ctx, id))?.proposal
    if (now?.state === 'open') await withdraw(ctx, now)
  }
  for (const before of record.proposalsBefore) {
    const now = (await loadProposal(ctx, before.id))?.proposal
    if (!now || (now.state !== 'open' && !record.closed.includes(now.id))) continue
    const learningIds = [...new Set([...before.learningIds, ...now.learningIds])]
    const cameBack =
      before.leadId !== null &&
      record.closed.includes(before.leadId) &&
      (await loadProposal(ctx, before.leadId)) !== null
    const leadId = cameBack ? before.leadId : now.state === 'open' ? now.leadId : null
    // Groups are one level deep.
    if (cameBack) await regroup(ctx, now.id, null)
    await saveRanked(ctx, { ...now, learningIds, leadId, state: 'open', closed: null })
  }
  await takeBackNotices(ctx, record.closed)
}
