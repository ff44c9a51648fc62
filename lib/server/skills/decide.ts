// What a reviewer does to a skill in the browser. A device token can do none of it.
import * as z from 'zod'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import { approve, dismiss, undo } from '@/lib/domain/refinement/decide'
import { rollBack } from '@/lib/domain/refinement/history'
import type { Skill } from '@/lib/domain/refinement/skill'
import { Refusal } from '@/lib/domain/refusal'
import type { ActingPerson, Actor } from '@/lib/server/access/actor'
import { requireRole } from '@/lib/server/access/guards'
import { recordAudit } from '@/lib/server/audit/record'
import { clockOf, inTransaction, type Context } from '@/lib/server/db/context'
import { readNote } from '@/lib/server/learnings/notes'
import { sendNotice, takeBackNotices } from '@/lib/server/proposals/notices'
import { REFINE } from '@/lib/server/proposals/views'
import { approvalProblem } from './permission'
import { rulesOf } from './rules'
import { findSkillToReview, liveClaim, saveSkill, type TeamSkill } from './store'
import type { SeenSkill } from './views'

type Decide = (ctx: Context, found: TeamSkill, reviewer: ActingPerson) => Promise<Skill> | Skill

export function approveSkill(ctx: Context, actor: Actor, { id, seen }: SeenSkill): Promise<void> {
  return decide(ctx, actor, id, 'approved', async (ctx, found, reviewer) => {
    const verdict = { seen, by: reviewer.name }
    const skill = approve(found.skill, verdict, await rulesOf(ctx, found), clockOf(ctx))
    const problem = await approvalProblem(ctx, reviewer, found)
    if (problem) throw new Refusal('forbidden', problem)
    return skill
  })
}

/** Whoever proposed it is told why. What Lehrgeld drafted needs no reason. */
export function dismissSkill(
  ctx: Context,
  actor: Actor,
  { id, seen, reason: given }: SeenSkill & { reason?: string },
): Promise<void> {
  return decide(ctx, actor, id, 'dismissed', (ctx, { skill }, { name }) => {
    const needsReason = skill.proposal !== null && skill.proposal.drafter !== 'lehrgeld'
    const reason = needsReason || given?.trim() ? readNote('reason', given) : undefined
    return dismiss(skill, { seen, by: name, reason }, clockOf(ctx))
  })
}

export function undoSkillDecision(
  ctx: Context,
  actor: Actor,
  { id, decisionId }: { id: string; decisionId: string },
): Promise<void> {
  return decide(ctx, actor, id, 'undone', (ctx, found) => {
    const by = liveClaim(ctx, found)?.by
    if (!by) return undo(found.skill, decisionId)
    throw new Refusal('stale', {
      de: `Der Laptop von ${by} schreibt die Änderung gerade. Danach kannst du sie zurückrollen.`,
      en: `${by}'s laptop is writing the change. You can roll it back afterwards.`,
    })
  })
}

/** No limit and no second person: like switching something off, it takes one reviewer. */
export function rollBackSkill(
  ctx: Context,
  actor: Actor,
  { id, to }: { id: string; to: number },
): Promise<void> {
  return decide(ctx, actor, id, 'rolled_back', (ctx, { skill }, { name }) =>
    rollBack(skill, { to: parseOrRefuse(z.int().min(1), to), by: name }, clockOf(ctx)),
  )
}

async function decide(ctx: Context, actor: Actor, id: string, verb: string, work: Decide) {
  const reviewer = requireRole(actor, 'reviewer')
  await inTransaction(ctx, async (ctx) => {
    const found = await findSkillToReview(ctx, actor, id)
    const skill = await work(ctx, found, reviewer)
    await saveSkill(ctx, { ...found, skill, claim: null })
    await tellProposer(ctx, found, skill, reviewer)
    const seen = (skill.approved ?? skill.decision)?.id ?? null
    await recordAudit(ctx, actor, {
      action: `skill.${verb}`,
      subjectId: found.id,
      detail: { name: skill.name, project: found.project, seen },
    })
  })
}

/** Tells the author of a proposal that was just decided, and takes that back when it is open again. */
async function tellProposer(ctx: Context, before: TeamSkill, after: Skill, reviewer: ActingPerson) {
  const { proposal, name } = before.skill
  if (after.proposal) return takeBackNotices(ctx, [after.proposal.id])
  const { decision } = after
  if (!proposal?.author || proposal.author.id === reviewer.id) return
  if (decision?.proposal?.id !== proposal.id) return
  await sendNotice(ctx, proposal.id, {
    id: clockOf(ctx).newId(),
    personId: proposal.author.id,
    learningId: null,
    skillId: before.id,
    slug: name,
    project: before.project,
    proposalKind: REFINE,
    ...(decision.state === 'approved' && { approval: 'approved' }),
    reason: decision.reason ?? '',
    by: reviewer.name,
    at: decision.at,
  })
}
