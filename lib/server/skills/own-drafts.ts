// Lehrgeld's own draft for a skill of the team.
import type { Learning } from '@/lib/domain/learning/learning'
import { redraft } from '@/lib/domain/refinement/propose'
import { CONSOLE } from '@/lib/server/access/actor'
import { clockOf, inTransaction, type Context } from '@/lib/server/db/context'
import { loadStored } from '@/lib/server/storage/read'
import { isShared } from '@/lib/server/storage/readers'
import { rulesOf } from './rules'
import { findSkill, loadSkills, saveSkill, type TeamSkill } from './store'

/** Those that their authors have offered to the team. No other may reach a skill or its page. */
export async function sharedLearnings(ctx: Context, ids: string[]): Promise<Learning[]> {
  return (await loadStored(ctx, ids)).filter(isShared).map(({ learning }) => learning)
}

export async function redrafted(ctx: Context, of: TeamSkill): Promise<TeamSkill> {
  const learnings = await sharedLearnings(ctx, of.skill.learningIds)
  return { ...of, skill: redraft(of.skill, learnings, await rulesOf(ctx, of), clockOf(ctx)) }
}

/**
 * Drafts for skills that a looser limit or the end of a cooldown has freed. Open drafts are left
 * unchanged.
 */
export async function draftWhatIsDue(ctx: Context, project?: string): Promise<void> {
  const where = { project, stage: { in: ['collecting', 'decided'] } }
  const undrafted = await loadSkills(ctx, where, { history: false })
  for (const { id } of undrafted.filter(({ skill }) => skill.text !== null)) {
    await inTransaction(ctx, async (ctx) => {
      const found = await findSkill(ctx, CONSOLE, id)
      const drafted = await redrafted(ctx, found)
      if (!found.skill.proposal && drafted.skill.proposal) await saveSkill(ctx, drafted)
    })
  }
}
