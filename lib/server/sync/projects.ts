// A laptop may call a project by any of its names, and is answered in the name that it uses.
import { createHash } from 'node:crypto'
import { GLOBAL_SCOPE, isProjectName, projectOfScope } from '@/lib/domain/project'
import type { ProjectList } from '@/lib/protocol/projects'
import type { Row } from '@/lib/protocol/rows'
import type { Position, SyncRequest } from '@/lib/protocol/sync'
import type { DeviceActor } from '@/lib/server/access/actor'
import { hiddenFrom } from '@/lib/server/access/projects'
import type { Context } from '@/lib/server/db/context'
import { lastScopes } from '@/lib/server/devices/progress'
import { mergeSplitProjects } from '@/lib/server/projects/tidy'
import { feedScope, scopesOfEntries } from '@/lib/server/storage/feed'
import {
  currentNames,
  projectsAnnouncedAfter,
  registerProjects,
} from '@/lib/server/storage/project-names'

const isName = (scope: string): boolean => scope !== GLOBAL_SCOPE && projectOfScope(scope) === scope

/** A linked project that the team does not have yet becomes one of its projects. */
export async function noteLinks(ctx: Context, positions: Position[]): Promise<void> {
  const names = positions
    .filter(({ scope, after }) => after === 0 && isProjectName(scope))
    .map(({ scope }) => scope)
  if (names.length === 0) return
  await registerProjects(ctx, names)
  await mergeSplitProjects(ctx, names)
}

/** The positions as the feed knows them: under each project's current name. */
export async function underCurrentNames(ctx: Context, positions: Position[]): Promise<Position[]> {
  const names = await currentNames(ctx, positions.map(({ scope }) => scope).filter(isName))
  return positions.map(({ scope, after }) => ({ scope: names.get(scope) ?? scope, after }))
}

/** The rows with their projects under the names that this laptop has linked. */
export async function inLaptopsNames(
  ctx: Context,
  device: DeviceActor,
  request: SyncRequest,
  rows: Row[],
): Promise<Row[]> {
  if (!rows.some(projectOf)) return rows
  const linked =
    request.pull.length > 0
      ? request.pull.map(({ scope }) => scope)
      : [...(await lastScopes(ctx, device)), ...request.operations.flatMap(sharedUnder)]
  const current = [...(await currentNames(ctx, linked.filter(isName)))]
  if (current.every(([used, name]) => used === name)) return rows
  const filedUnder = await scopesOfEntries(
    ctx,
    rows.flatMap((row) => (row.kind === 'learning' ? row.learning.id : [])),
  )
  return rows.flatMap((row): Row[] => {
    const name = projectOf(row)
    const used = current.filter(([, each]) => each === name).map(([each]) => each)
    const [first] = used
    if (!first) return [row]
    if (row.kind !== 'learning') return used.map((project) => ({ ...row, project }) as Row)
    // A 0.1.0 laptop can have linked both halves of a merge, and holds a learning in only one of
    // them. It stays in the half where it was before, so that no checkout loses a rule.
    const scopes = filedUnder.get(row.learning.id) ?? []
    const before = used.find((each) => each !== name && scopes.includes(feedScope(each)))
    const project = before ?? used.find((each) => each === name) ?? first
    return [{ ...row, learning: { ...row.learning, project } }]
  })
}

/** `undefined` if the laptop has this list already. */
export async function projectsFor(
  ctx: Context,
  device: DeviceActor,
  { projectsStamp: known, cursor }: SyncRequest,
): Promise<ProjectList | undefined> {
  const hidden = JSON.stringify(hiddenFrom(device))
  // The list changes when a project does, or with what this person may see.
  const seesTheSame = known?.startsWith(shortHash(hidden))
  if (seesTheSame && cursor && !(await projectsAnnouncedAfter(ctx, cursor.seq))) return undefined
  const [found] = await ctx.db.$queryRaw<{ list: string }[]>`
    SELECT json_group_array(json_object('name', name, 'aliases', json(aliases))) AS list FROM (
      SELECT name, (SELECT json_group_array(name) FROM ProjectName
        WHERE projectId = Project.id AND ProjectName.name != Project.name) AS aliases
      FROM Project WHERE name NOT IN (SELECT value FROM json_each(${hidden}))
      ORDER BY name)`
  const list = found?.list ?? '[]'
  const stamp = shortHash(hidden) + shortHash(list)
  return stamp === known ? undefined : { stamp, list: JSON.parse(list) as ProjectList['list'] }
}

function shortHash(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16)
}

function projectOf(row: Row): string | null {
  return row.kind === 'learning' ? row.learning.project : 'project' in row ? row.project : null
}

/** The operation has not been validated, and may have been refused. */
function sharedUnder(operation: Record<string, unknown>): string[] {
  const project: unknown = (operation.learning as { project?: unknown } | null | undefined)?.project
  return typeof project === 'string' ? [project] : []
}
