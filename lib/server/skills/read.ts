import { breachesNow, cooldownEnd, type Rules } from '@/lib/domain/refinement/check'
import { canUndo } from '@/lib/domain/refinement/decide'
import { embeds } from '@/lib/domain/refinement/graduation'
import { driftPercent, effectOf } from '@/lib/domain/refinement/history'
import type { Skill } from '@/lib/domain/refinement/skill'
import { DAY_MS } from '@/lib/domain/time'
import type { Actor } from '@/lib/server/access/actor'
import { requireRole } from '@/lib/server/access/guards'
import { hiddenFrom, notReviewedBy, reviewsIn } from '@/lib/server/access/projects'
import type { Context } from '@/lib/server/db/context'
import type { Prisma } from '@/lib/server/db/generated/prisma/client'
import { loadStored } from '@/lib/server/storage/read'
import { reviews, visibleTo } from '@/lib/server/storage/readers'
import { configuredModel } from '@/lib/server/translation/model'
import { approvalProblem } from './permission'
import { adminLimits, obstacles, rulesOf, rulesUnder } from './rules'
import { findSkill, liveClaim, loadSkills, type TeamSkill } from './store'
import { STAGES, type SkillDetail, type SkillSummary, type Stage } from './views'

const DECIDED_SHOWN = 5

/** Those that need a person come first. */
export async function listSkills(
  ctx: Context,
  actor: Actor,
  { project }: { project?: string } = {},
): Promise<SkillSummary[]> {
  requireRole(actor, 'member')
  const all = await summaries(ctx, { project: { equals: project, notIn: hiddenFrom(actor) } })
  return all.sort((a, b) => STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage))
}

/** The inbox's share: for a reviewer every open proposal, for a member their own. */
export async function listSkillProposals(
  ctx: Context,
  actor: Actor,
  { decided }: { decided?: boolean } = {},
): Promise<SkillSummary[]> {
  const where = ownOrAll(actor)
  return decided
    ? summaries(
        ctx,
        { ...where, stage: { in: ['approved', 'decided'] } },
        { history: true, take: DECIDED_SHOWN },
      )
    : summaries(ctx, { ...where, stage: 'proposed' })
}

export async function countSkillProposals(ctx: Context, actor: Actor): Promise<number> {
  return ctx.db.skill.count({ where: { ...ownOrAll(actor), stage: 'proposed' } })
}

export async function getSkill(
  ctx: Context,
  actor: Actor,
  input: { id: string },
): Promise<SkillDetail> {
  const person = requireRole(actor, 'member')
  const found = await findSkill(ctx, actor, input.id)
  const { skill } = found
  const rules = await rulesOf(ctx, found)
  const summary = summaryOf(found, rules)
  const decides = reviewsIn(actor, found.project)
  const isOpen = summary.stage === 'proposed'
  const whyNot = decides && isOpen ? await approvalProblem(ctx, person, found) : null
  const write = decides && skill.text !== null && breachesNow(skill, null, rules).length === 0
  const claim = liveClaim(ctx, found)
  const ids = [...skill.learningIds, ...((skill.proposal ?? skill.approved)?.graduating ?? [])]
  const learnings = visibleTo(actor, await loadStored(ctx, [...new Set(ids)]))
  const edit = skill.proposal ?? skill.approved
  const left = summary.cooldownUntil ? Date.parse(summary.cooldownUntil) - ctx.now().getTime() : 0
  return {
    ...summary,
    skill,
    breaches: obstacles(skill, rules),
    claimedBy: claim?.by ?? null,
    learnings,
    editedOut: learnings
      .filter((each) => edit?.graduating.includes(each.id) && !embeds(edit.content, each))
      .map(({ id }) => id),
    driftPercent: driftPercent(skill),
    effect: effectOf(skill),
    cooldownDaysLeft: Math.ceil(left / DAY_MS),
    may: {
      approve: decides && isOpen && !whyNot,
      dismiss: decides && (skill.proposal !== null || summary.stage === 'ready'),
      write,
      askModel: write && (await configuredModel(ctx)) !== null,
      undo: decides && canUndo(skill) && !claim,
      rollBack: decides && !skill.approved,
    },
    whyNot,
  }
}

function ownOrAll(actor: Actor): Prisma.SkillWhereInput {
  const { id } = requireRole(actor, 'member')
  return reviews(actor)
    ? { project: { notIn: notReviewedBy(actor) } }
    : { authorId: id, project: { notIn: hiddenFrom(actor) } }
}

async function summaries(
  ctx: Context,
  where: Prisma.SkillWhereInput,
  options?: Parameters<typeof loadSkills>[2],
) {
  const skills = await loadSkills(ctx, where, { history: false, ...options })
  if (skills.length === 0) return []
  const limits = await adminLimits(ctx)
  return skills.map((each) => summaryOf(each, rulesUnder(ctx, limits, each)))
}

function summaryOf({ id, project, skill }: TeamSkill, rules: Rules): SkillSummary {
  return {
    id,
    project,
    seen: skill.proposal?.id ?? null,
    name: skill.name,
    stage: stageOf(skill, rules),
    corrections: skill.approved?.corrections || skill.corrections.length,
    changePercent: (skill.proposal ?? skill.approved)?.changePercent ?? null,
    cooldownUntil: cooldownEnd(skill, rules),
    limits: rules.limits,
    decidedAt: (skill.approved ?? skill.decision)?.at ?? null,
  }
}

function stageOf(skill: Skill, rules: Rules): Stage {
  if (skill.approved) return 'approved'
  const isFree = obstacles(skill, rules).length === 0
  if (skill.proposal) return isFree ? 'proposed' : 'held'
  if (isFree) return 'ready'
  return cooldownEnd(skill, rules) ? 'resting' : 'collecting'
}
