// The admin's limits, for the team and for each project.
import * as z from 'zod'
import { nameSchema } from '@/lib/domain/learning/schema'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import { BASELINE, readLimits, strictest, type Limits } from '@/lib/domain/refinement/limits'
import { Refusal } from '@/lib/domain/refusal'
import type { Actor } from '@/lib/server/access/actor'
import { requireAdmin } from '@/lib/server/access/guards'
import { recordAudit } from '@/lib/server/audit/record'
import { inTransaction, type Context } from '@/lib/server/db/context'
import { changedValues, labelOf } from '@/lib/server/settings/form-values'
import { changeSetting } from '@/lib/server/settings/settings'
import { touch } from '@/lib/server/storage/feed'
import { draftWhatIsDue } from './own-drafts'
import { adminLimits, obstacles, rulesUnder, type AdminLimits } from './rules'
import { loadSkills } from './store'
import type { AffectedSkill, LimitsInput } from './views'

const inputSchema = z.object({
  project: nameSchema.nullable(),
  values: z.record(z.string(), z.unknown()),
  shown: z.record(z.string(), z.unknown()).optional(),
})

/** `projects` names every project that has a skill or limits of its own. */
export async function listLimits(ctx: Context, actor: Actor) {
  requireAdmin(actor)
  const { team, projects } = await adminLimits(ctx)
  const withSkills = await ctx.db.skill.groupBy({ by: ['project'] })
  const none = withSkills.map(({ project }) => [project, {}] as const)
  return { team, projects: new Map<string, Partial<Limits>>([...none, ...projects]) }
}

/** The open proposals and unwritten changes that these values would stop or let through. */
export async function previewLimits(
  ctx: Context,
  actor: Actor,
  input: LimitsInput,
): Promise<AffectedSkill[]> {
  requireAdmin(actor)
  const before = await adminLimits(ctx)
  const { project, limits } = tightening(before, input)
  const after = project
    ? { ...before, projects: new Map([...before.projects, [project, limits]]) }
    : { ...before, team: strictest(limits) }
  const open = await loadSkills(
    ctx,
    { stage: { in: ['proposed', 'approved'] } },
    { history: false },
  )
  return open.flatMap((each) => {
    const under = (limits: AdminLimits) => obstacles(each.skill, rulesUnder(ctx, limits, each))
    const [now, then] = [under(before), under(after)]
    const isSame = now.map(({ rule }) => rule).join() === then.map(({ rule }) => rule).join()
    return isSame
      ? []
      : [{ id: each.id, name: each.skill.name, project: each.project, breaches: then }]
  })
}

export async function changeLimits(ctx: Context, actor: Actor, input: LimitsInput): Promise<void> {
  requireAdmin(actor)
  await inTransaction(ctx, async (ctx) => {
    const { project, limits } = tightening(await adminLimits(ctx), input)
    if (project) await saveProjectLimits(ctx, project, limits, actor)
    else {
      for (const [key, value] of Object.entries(strictest(limits)))
        await changeSetting(ctx, actor, { key, value })
    }
    await draftWhatIsDue(ctx, project ?? undefined)
  })
}

/**
 * The limits with the admin's changes. A project's new values are held to the team's, and the team's
 * to the baseline. An unchanged value may be looser than the team's by now; the strictest wins.
 */
function tightening({ team, projects }: AdminLimits, input: LimitsInput) {
  const { project, values, shown } = parseOrRefuse(inputSchema, input)
  const stored = { enable_learning: true, ...(project ? projects.get(project) : team) }
  const changed = changedValues(
    shown ? { enable_learning: true, ...shown } : stored,
    values,
    stored,
  )
  const { problems } = readLimits(changed, project ? team : BASELINE, labelOf)
  const { limits } = readLimits({ ...stored, ...changed })
  if (problems.length === 0) return { project, limits }
  throw new Refusal('invalid', {
    de: problems.map(({ de }) => de).join('\n'),
    en: problems.map(({ en }) => en).join('\n'),
  })
}

async function saveProjectLimits(
  ctx: Context,
  project: string,
  limits: Partial<Limits>,
  actor: Actor,
): Promise<void> {
  const update = { limits: JSON.stringify(limits) }
  await ctx.db.projectLimits.upsert({ where: { project }, create: { project, ...update }, update })
  await touch(ctx, { kind: 'limits', key: project, project })
  const values = Object.entries(limits).map((entry) => entry.join(' '))
  await recordAudit(ctx, actor, {
    action: 'setting.limits_changed',
    subjectId: project,
    detail: { project, values: values.join(', ') },
  })
}
