// The limits in force for a skill on the server.
import {
  breachesAtWriting,
  breachesNow,
  type Breach,
  type Rules,
} from '@/lib/domain/refinement/check'
import { strictest, type Limits } from '@/lib/domain/refinement/limits'
import type { Skill } from '@/lib/domain/refinement/skill'
import type { Context } from '@/lib/server/db/context'
import { readSetting } from '@/lib/server/settings/settings'
import type { TeamSkill } from './store'

export interface AdminLimits {
  team: Limits
  projects: Map<string, Partial<Limits>>
}

export async function adminLimits(ctx: Context): Promise<AdminLimits> {
  const rows = await ctx.db.projectLimits.findMany()
  return {
    team: {
      max_change_percent: await readSetting(ctx, 'max_change_percent'),
      min_corrections: await readSetting(ctx, 'min_corrections'),
      cooldown_days: await readSetting(ctx, 'cooldown_days'),
      enable_learning: await readSetting(ctx, 'enable_learning'),
    },
    projects: new Map(rows.map((row) => [row.project, JSON.parse(row.limits) as Partial<Limits>])),
  }
}

export function rulesUnder(ctx: Context, { team, projects }: AdminLimits, of: TeamSkill): Rules {
  const limits = strictest(team, projects.get(of.project) ?? {}, of.checkoutLimits)
  return { limits, now: ctx.now() }
}

export async function rulesOf(ctx: Context, of: TeamSkill): Promise<Rules> {
  return rulesUnder(ctx, await adminLimits(ctx), of)
}

/** What stands against the skill's next step, whichever that is. */
export function obstacles(skill: Skill, rules: Rules): Breach[] {
  return skill.approved
    ? breachesAtWriting(skill, skill.approved.base, rules)
    : breachesNow(skill, skill.proposal, rules)
}
