// What happens to projects without an admin: those that are plainly one are merged, and empty ones go.
import { isBareName, shortName } from '@/lib/domain/project'
import { unifyName } from '@/lib/domain/remote'
import { CONSOLE } from '@/lib/server/access/actor'
import { inTransaction, type Context } from '@/lib/server/db/context'
import type { Project } from '@/lib/server/db/generated/prisma/client'
import { linkedProjects } from '@/lib/server/devices/progress'
import { addProjectName, announceProjects, currentNames } from '@/lib/server/storage/project-names'
import { idsIn, isAllImported } from '@/lib/server/storage/read'
import { absorbProject } from './refile'

/**
 * An imported "webshop" joins the one repository of that name, and a name that release 0.1.0 took
 * from another form of a remote joins the usual form. `justLinked` are links that are not stored yet.
 */
export function mergeSplitProjects(ctx: Context, justLinked: string[] = []): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const all = await ctx.db.project.findMany({ include: { _count: true } })
    // What an admin has set up is never undone by a guess.
    const untouched = all.filter(
      ({ restricted, _count }) => !restricted && _count.people === 0 && _count.names === 1,
    )
    for (const from of untouched) {
      const name = isBareName(from.name)
        ? await repositoryFor(ctx, from, all, justLinked)
        : await usualFormOf(ctx, from)
      const into =
        name && name !== from.name && (await ctx.db.project.findUnique({ where: { name } }))
      if (into && !into.restricted) await absorbProject(ctx, CONSOLE, from, into)
    }
  })
}

async function repositoryFor(
  ctx: Context,
  { name }: Project,
  all: Project[],
  justLinked: string[],
) {
  const [only, ...more] = all.filter(
    (each) => !isBareName(each.name) && shortName(each.name) === name.toLowerCase(),
  )
  if (!only || more.length > 0) return undefined
  // A laptop that links the bare name has a repository of that name without a remote.
  const isLinked = [...justLinked, ...(await linkedProjects(ctx))].includes(name)
  return !isLinked && (await isAllImported(ctx, name)) ? only.name : undefined
}

/** If no project has the usual form, it becomes an alias, so that newer laptops find this one. */
async function usualFormOf(ctx: Context, { id, name }: Project): Promise<string | undefined> {
  const usual = unifyName(name)
  if (usual === name) return undefined
  const known = (await currentNames(ctx, [usual])).get(usual)
  if (!known) await addProjectName(ctx, id, usual)
  return known
}

/** Forgets a name under which nothing was ever stored, once no laptop links it any more. */
export function forgetUnusedProjects(ctx: Context): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const linked = await currentNames(ctx, await linkedProjects(ctx))
    const unused = await ctx.db.$queryRaw<{ id: string; name: string }[]>`
      SELECT id, name FROM Project WHERE NOT restricted
        AND name NOT IN (SELECT value FROM json_each(${JSON.stringify([...linked.values()])}))
        AND id NOT IN (SELECT projectId FROM ProjectPerson)
        AND id NOT IN (SELECT projectId FROM ProjectName GROUP BY 1 HAVING count(*) > 1)
        AND name NOT IN (SELECT project FROM DayCount UNION SELECT project FROM Skill
          UNION SELECT project FROM ProjectLimits)
        AND NOT EXISTS (SELECT 1 FROM Proposal WHERE place IN ('queued', 'grouped')
          AND data ->> '$.move.project' = Project.name)`
    for (const { id, name } of unused) {
      if ((await idsIn(ctx, name)).length > 0) continue
      await ctx.db.projectName.deleteMany({ where: { projectId: id } })
      await ctx.db.project.deleteMany({ where: { id } })
      await announceProjects(ctx)
    }
  })
}
