// Renaming and merging. Every former name stays an alias, so laptops that use it keep syncing.
import * as z from 'zod'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import { cleanProject, isBareName, isProjectName, MAX_NAME_LENGTH } from '@/lib/domain/project'
import { Refusal } from '@/lib/domain/refusal'
import type { Actor, DeviceActor } from '@/lib/server/access/actor'
import { requireAdmin } from '@/lib/server/access/guards'
import { recordAudit } from '@/lib/server/audit/record'
import { inTransaction, type Context } from '@/lib/server/db/context'
import type { Project } from '@/lib/server/db/generated/prisma/client'
import { linkedProjects } from '@/lib/server/devices/progress'
import { addProjectName, announceProjects, currentNames } from '@/lib/server/storage/project-names'
import { findProject } from './detail'
import { absorbProject, refile } from './refile'

const MAX_NAMES = 100

export async function renameProject(
  ctx: Context,
  actor: Actor,
  input: { id: string; name: string },
): Promise<void> {
  requireAdmin(actor)
  const name = readName(input.name)
  await inTransaction(ctx, async (ctx) => {
    const project = await findProject(ctx, actor, input.id)
    if (name === project.name) return
    await claimName(ctx, project, name)
    await ctx.db.project.updateMany({ where: { id: project.id }, data: { name } })
    await refile(ctx, project.name, name)
    const detail = { formerName: project.name, project: name }
    await recordAudit(ctx, actor, { action: 'project.renamed', subjectId: project.id, detail })
  })
}

/** Project `id` becomes part of project `into`. */
export async function mergeProjects(
  ctx: Context,
  actor: Actor,
  input: { id: string; into: string },
): Promise<void> {
  requireAdmin(actor)
  await inTransaction(ctx, async (ctx) => {
    const from = await findProject(ctx, actor, input.id)
    const into = await findProject(ctx, actor, input.into)
    if (from.id === into.id) {
      throw new Refusal('invalid', {
        de: 'Wähle ein anderes Projekt, mit dem dieses zusammengeführt wird.',
        en: 'Choose another project to merge this one into.',
      })
    }
    if (from.restricted && !into.restricted) {
      throw new Refusal('invalid', {
        de: `${from.name} ist beschränkt und ${into.name} nicht, also würden alle seine Learnings sehen. Beschränke zuerst ${into.name}, oder hebe die Beschränkung hier auf.`,
        en: `${from.name} is restricted and ${into.name} is not, so everyone would see its learnings. Restrict ${into.name} first, or lift the restriction here.`,
      })
    }
    await absorbProject(ctx, actor, from, into)
  })
}

/** For a repository's other address, so that its checkouts find the project. */
export async function addProjectAlias(
  ctx: Context,
  actor: Actor,
  input: { id: string; name: string },
): Promise<void> {
  requireAdmin(actor)
  const alias = readName(input.name)
  await inTransaction(ctx, async (ctx) => {
    const project = await findProject(ctx, actor, input.id)
    if (await claimName(ctx, project, alias)) await auditAlias(ctx, actor, 'added', project, alias)
  })
}

export async function removeProjectAlias(
  ctx: Context,
  actor: Actor,
  input: { id: string; name: string },
): Promise<void> {
  requireAdmin(actor)
  const alias = parseOrRefuse(z.string(), input.name)
  await inTransaction(ctx, async (ctx) => {
    const project = await findProject(ctx, actor, input.id)
    if (alias === project.name) return
    if ((await linkedProjects(ctx)).includes(alias)) {
      throw new Refusal('invalid', {
        de: `Ein Laptop gleicht noch unter ${alias} ab und bekäme keine Regeln mehr. Warte, bis er sich aktualisiert hat, oder trenne ihn auf der Seite „Geräte“.`,
        en: `A laptop still syncs under ${alias}, and would get no more rules. Wait until it is up to date, or disconnect it on the Devices page.`,
      })
    }
    const where = { name: alias, projectId: project.id }
    if ((await ctx.db.projectName.deleteMany({ where })).count === 0) return
    await announceProjects(ctx)
    await auditAlias(ctx, actor, 'removed', project, alias)
  })
}

/** Takes the remotes of a linked checkout as aliases. Says whether any was new. */
export async function addReportedNames(
  ctx: Context,
  device: DeviceActor,
  name: string,
  reported: string[],
): Promise<boolean> {
  const project = await ctx.db.project.findUniqueOrThrow({
    where: { name },
    include: { _count: true },
  })
  const names = new Set(reported.map((each) => cleanProject(each)?.toLowerCase() ?? ''))
  const taken = await currentNames(ctx, [...names])
  const free = [...names]
    .filter((each) => isProjectName(each) && !isBareName(each) && !taken.has(each))
    .slice(0, Math.max(0, MAX_NAMES - project._count.names))
  for (const alias of free) {
    await addProjectName(ctx, project.id, alias)
    await auditAlias(ctx, device, 'added', project, alias)
  }
  return free.length > 0
}

/** Says whether the name is new to the project. */
async function claimName(ctx: Context, project: Project, name: string): Promise<boolean> {
  const holder = (await currentNames(ctx, [name])).get(name)
  if (holder && holder !== project.name) {
    throw new Refusal('duplicate', {
      de: `So heißt schon das Projekt ${holder}. Ist es dasselbe, führe die beiden zusammen.`,
      en: `The project ${holder} already has this name. If it is the same one, merge the two.`,
    })
  }
  if (await ctx.db.projectName.findUnique({ where: { name } })) return false
  await addProjectName(ctx, project.id, name)
  return true
}

function readName(given: unknown): string {
  const name = cleanProject(parseOrRefuse(z.string(), given).trim()) ?? ''
  if (isProjectName(name)) return name
  throw new Refusal('invalid', {
    de: `Ein Projektname hat 1 bis ${MAX_NAME_LENGTH} Zeichen, beginnt nicht mit ~ und ist weder * noch „global“.`,
    en: `A project's name has 1 to ${MAX_NAME_LENGTH} characters, does not begin with ~, and is neither * nor "global".`,
  })
}

function auditAlias(
  ctx: Context,
  by: Actor,
  verb: 'added' | 'removed',
  { id, name }: Project,
  alias: string,
) {
  const detail = { project: name, alias }
  return recordAudit(ctx, by, { action: `project.alias_${verb}`, subjectId: id, detail })
}
