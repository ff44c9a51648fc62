// The names by which people, files and laptops call a project, and the one under which it is stored.
import { cleanProject } from '@/lib/domain/project'
import type { Actor } from '@/lib/server/access/actor'
import { requireProject } from '@/lib/server/access/projects'
import { jsonForSql } from '@/lib/server/db/bulk'
import { clockOf, type Context } from '@/lib/server/db/context'
import { repeatFeed, touch } from './feed'
import { idsIn } from './read'

/** The current name for each of these that means a project, in any letter case. */
export async function currentNames(
  ctx: Context,
  names: (string | null)[],
): Promise<Map<string, string>> {
  const wanted = [...new Set(names)].filter(Boolean)
  if (wanted.length === 0) return new Map()
  // Release 0.1.0 kept names apart that differ only in case, so the exact one comes last and wins.
  const [found] = await ctx.db.$queryRaw<{ pairs: string }[]>`
    SELECT json_group_array(json_array(given, name)) AS pairs FROM (
      SELECT value AS given, Project.name FROM json_each(${jsonForSql(wanted)})
      CROSS JOIN ProjectName ON ProjectName.key = lower(value) CROSS JOIN Project ON Project.id = projectId
      ORDER BY ProjectName.name = value)`
  return new Map(JSON.parse(found?.pairs ?? '[]') as [string, string][])
}

/** For a filter: the current name, or the given one if it means no project. */
export async function currentName<Name extends string | null | undefined>(
  ctx: Context,
  name: Name,
): Promise<Name | string> {
  return (name && (await currentNames(ctx, [name])).get(name)) || name
}

/** Like `currentNames`, and a name that means no project yet becomes one. Inside a transaction. */
export async function registerProjects(
  ctx: Context,
  names: (string | null)[],
): Promise<Map<string, string>> {
  const known = await currentNames(ctx, names)
  for (const name of new Set(names)) {
    if (name && !known.has(name))
      known.set(name, (await currentNames(ctx, [name])).get(name) ?? (await create(ctx, name)))
  }
  return known
}

/** The name under which this actor may store something in that project. Inside a transaction. */
export async function fileUnder<Name extends string | null>(
  ctx: Context,
  actor: Actor,
  given: Name,
): Promise<Name | string> {
  const name = cleanProject(given)
  if (!name) return given
  const project = (await registerProjects(ctx, [name])).get(name) ?? name
  requireProject(actor, project)
  return project
}

/** The caller has checked that no project has this name. */
export async function addProjectName(ctx: Context, projectId: string, name: string): Promise<void> {
  await ctx.db.$executeRaw`
    INSERT INTO ProjectName (name, key, projectId) VALUES (${name}, lower(${name}), ${projectId})`
  await announceProjects(ctx)
}

/** Moves the feed on, so that each laptop's next sync compares its list of projects. */
export function announceProjects(ctx: Context): Promise<void> {
  return touch(ctx, { kind: 'push', key: 'projects', project: null })
}

export async function projectsAnnouncedAfter(ctx: Context, seq: number): Promise<boolean> {
  const entries = await ctx.db.$queryRaw<unknown[]>`
    SELECT 1 FROM FeedEntry WHERE kind = 'push' AND key = 'projects' AND scope = '' AND seq > ${seq}`
  return entries.length > 0
}

/**
 * After a change to who may see a project: its laptops read it again, and everyone else's are told
 * to drop its learnings, even if they no longer link it.
 */
export async function announceAccess(ctx: Context, project: string): Promise<void> {
  await repeatFeed(ctx, project, project)
  const ids = await idsIn(ctx, project)
  await touch(
    ctx,
    ids.map((key) => ({ kind: 'access', key, project: null })),
  )
  await announceProjects(ctx)
}

export async function restrictedProjects(ctx: Context): Promise<string[]> {
  const rows = await ctx.db.project.findMany({ where: { restricted: true } })
  return rows.map(({ name }) => name)
}

async function create(ctx: Context, name: string): Promise<string> {
  const id = clockOf(ctx).newId()
  await ctx.db.project.createMany({ data: { id, name, restricted: false } })
  await addProjectName(ctx, id, name)
  return name
}
