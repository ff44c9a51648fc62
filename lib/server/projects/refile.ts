// Moves all that is stored under a project's name to another name. Call it inside a transaction.
import { strictest, type Limits } from '@/lib/domain/refinement/limits'
import { withCorrections, withLearnings, type Skill } from '@/lib/domain/refinement/skill'
import type { Actor } from '@/lib/server/access/actor'
import { recordAudit } from '@/lib/server/audit/record'
import type { Context } from '@/lib/server/db/context'
import type { Project } from '@/lib/server/db/generated/prisma/client'
import { leaveRule, recurringAmong } from '@/lib/server/proposals/recurrence'
import { examine } from '@/lib/server/proposals/relations'
import { refileNotices } from '@/lib/server/proposals/notices'
import { refileProposals } from '@/lib/server/proposals/store'
import { loadSkills, saveSkill } from '@/lib/server/skills/store'
import { moveDailyCounts } from '@/lib/server/storage/daily-counts'
import { repeatFeed, touch } from '@/lib/server/storage/feed'
import { announceAccess, announceProjects } from '@/lib/server/storage/project-names'
import { idsIn, loadLearnings } from '@/lib/server/storage/read'
import { moveSessionCounts } from '@/lib/server/storage/session-counts'
import { updateLearning } from '@/lib/server/storage/store'

const PAGE = 500

/** `into` takes over the names and contents of `from`, and keeps its own people. */
export async function absorbProject(
  ctx: Context,
  by: Actor,
  from: Project,
  into: Project,
): Promise<void> {
  const moved = await idsIn(ctx, from.name)
  await ctx.db.projectName.updateMany({
    where: { projectId: from.id },
    data: { projectId: into.id },
  })
  await ctx.db.projectPerson.deleteMany({ where: { projectId: from.id } })
  await ctx.db.project.deleteMany({ where: { id: from.id } })
  await refile(ctx, from.name, into.name)
  // Laptops that linked `from` have yet to read what `into` had before.
  await repeatFeed(ctx, into.name, into.name)
  // A rule that recurred in the two projects is now a duplicate within one.
  for (const id of await recurringAmong(ctx, moved)) await examine(ctx, id)
  if (into.restricted) await applyRestriction(ctx, into)
  const detail = { formerName: from.name, project: into.name }
  await recordAudit(ctx, by, { action: 'project.merged', subjectId: into.id, detail })
}

/** After a change to who may see the project. A restricted one takes no part in promotions. */
export async function applyRestriction(ctx: Context, { name, restricted }: Project): Promise<void> {
  await announceAccess(ctx, name)
  if (!restricted) return
  for (const id of await recurringAmong(ctx, await idsIn(ctx, name))) await leaveRule(ctx, id)
}

export async function refile(ctx: Context, from: string, to: string): Promise<void> {
  const ids = await idsIn(ctx, from)
  for (let start = 0; start < ids.length; start += PAGE) {
    for (const learning of await loadLearnings(ctx, ids.slice(start, start + PAGE))) {
      const history = { revisions: [], steps: [], happenings: [] }
      await updateLearning(ctx, learning, { ...learning, project: to }, history)
    }
  }
  await refileProposals(ctx, from, to)
  await refileNotices(ctx, from, to)
  await moveDailyCounts(ctx, from, to)
  await moveSessionCounts(ctx, from, to)
  await refileSkills(ctx, from, to)
  await refileLimits(ctx, from, to)
  // A laptop that is behind still has to hear of what left the project or was purged.
  await repeatFeed(ctx, from, to)
  await announceProjects(ctx)
}

/** Of two skills with one name, the one that has come further stays and takes the other's evidence. */
async function refileSkills(ctx: Context, from: string, to: string): Promise<void> {
  const progress = ({ approved, proposal, versions }: Skill): number =>
    (approved ? 4 : 0) + (proposal ? 2 : 0) + Math.sign(versions.length)
  for (const moved of await loadSkills(ctx, { project: from })) {
    const [there] = await loadSkills(ctx, { project: to, name: moved.skill.name })
    const [kept, other] =
      there && progress(there.skill) >= progress(moved.skill) ? [there, moved] : [moved, there]
    let { skill } = kept
    if (other) {
      await ctx.db.skill.deleteMany({ where: { id: other.id } })
      const { uses, corrections, learningIds } = other.skill
      skill = withLearnings(
        withCorrections({ ...skill, uses: skill.uses + uses }, corrections),
        learningIds,
      )
    }
    await ctx.db.skill.updateMany({ where: { id: kept.id }, data: { project: to } })
    await saveSkill(ctx, { ...kept, project: to, skill })
  }
}

/** The stricter value wins, as it does everywhere. */
async function refileLimits(ctx: Context, from: string, to: string): Promise<void> {
  const where = { project: { in: [from, to] } }
  const rows = await ctx.db.projectLimits.findMany({ where })
  if (rows.length === 0) return
  const all = rows.map(({ limits }) => JSON.parse(limits) as Partial<Limits>)
  const set = Object.entries(strictest(...all)).filter(([key]) => all.some((each) => key in each))
  await ctx.db.projectLimits.deleteMany({ where })
  await ctx.db.projectLimits.create({
    data: { project: to, limits: JSON.stringify(Object.fromEntries(set)) },
  })
  await ctx.db.feedEntry.deleteMany({ where: { kind: 'limits', key: from } })
  await touch(ctx, { kind: 'limits', key: to, project: to })
}
