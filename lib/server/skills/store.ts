// The only reader and writer of skills. Write inside a transaction.
import type { Limits } from '@/lib/domain/refinement/limits'
import { newSkill, type Skill } from '@/lib/domain/refinement/skill'
import { Refusal } from '@/lib/domain/refusal'
import type { Actor } from '@/lib/server/access/actor'
import { maySeeProject, requireReviewerIn } from '@/lib/server/access/projects'
import { clockOf, type Context } from '@/lib/server/db/context'
import type { Prisma } from '@/lib/server/db/generated/prisma/client'
import { touch } from '@/lib/server/storage/feed'
import type { Claim } from './views'

export interface TeamSkill {
  id: string
  project: string
  skill: Skill
  /** From the integration.json of the checkout that sent the text. */
  checkoutLimits: Partial<Limits>
  claim: Claim | null
  updatedAt: string
}

type State = Pick<TeamSkill, 'checkoutLimits' | 'claim'> & { skill: Partial<Skill> }

export async function findSkill(ctx: Context, actor: Actor, id: unknown): Promise<TeamSkill> {
  const [found] = await loadSkills(ctx, { id: String(id) })
  if (found && maySeeProject(actor, found.project)) return found
  throw new Refusal('not_found', {
    de: 'Diesen Skill gibt es hier nicht.',
    en: 'There is no such skill here.',
  })
}

/** For a decision or a draft, which only the project's reviewers make. */
export async function findSkillToReview(
  ctx: Context,
  actor: Actor,
  id: unknown,
): Promise<TeamSkill> {
  const found = await findSkill(ctx, actor, id)
  requireReviewerIn(actor, [found.project])
  return found
}

/** A new one, if the server has not heard of it. */
export async function skillNamed(
  ctx: Context,
  { project, name }: { project: string; name: string },
): Promise<TeamSkill> {
  const [found] = await loadSkills(ctx, { project, name })
  const updatedAt = ctx.now().toISOString()
  const id = clockOf(ctx).newId()
  return found ?? { id, project, skill: newSkill(name), checkoutLimits: {}, claim: null, updatedAt }
}

/** Latest first. Without its history a skill is only for reading. */
export async function loadSkills(
  ctx: Context,
  where: Prisma.SkillWhereInput,
  { history = true, take }: { history?: boolean; take?: number } = {},
): Promise<TeamSkill[]> {
  const orderBy = { updatedAt: 'desc' } as const
  const rows = await ctx.db.skill.findMany({ where, omit: { history: !history }, orderBy, take })
  return rows.map((row) => {
    const state = JSON.parse(row.state) as State
    const past = JSON.parse('history' in row ? String(row.history) : '{}') as Partial<Skill>
    const skill = { ...newSkill(row.name), ...state.skill, ...past }
    return {
      ...state,
      id: row.id,
      project: row.project,
      skill,
      updatedAt: row.updatedAt.toISOString(),
    }
  })
}

/** `quietly` is for mere counts, which no laptop needs and which make nothing more recent. */
export async function saveSkill(
  ctx: Context,
  { id, project, skill, checkoutLimits, claim, updatedAt }: TeamSkill,
  { quietly = false } = {},
): Promise<void> {
  const { decision, versions, ...present } = skill
  const state: State = { skill: present, checkoutLimits, claim: skill.approved && claim }
  const columns = {
    stage: skill.proposal
      ? 'proposed'
      : skill.approved
        ? 'approved'
        : decision
          ? 'decided'
          : 'collecting',
    authorId: (skill.proposal ?? decision?.proposal)?.author?.id ?? null,
    updatedAt: quietly ? new Date(updatedAt) : ctx.now(),
    state: JSON.stringify(state),
    history: JSON.stringify({ decision, versions }),
  }
  const create = { id, project, name: skill.name, ...columns }
  await ctx.db.skill.upsert({ where: { id }, create, update: columns, select: { id: true } })
  if (!quietly) await touch(ctx, { kind: 'skill', key: id, project })
}

/** While it holds, one laptop may be writing the change. */
export function liveClaim(ctx: Context, { claim }: TeamSkill): Claim | null {
  return claim && claim.until > ctx.now().toISOString() ? claim : null
}
