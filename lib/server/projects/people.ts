// Naming who sees a project and who reviews it. access/projects.ts says what follows from that.
import * as z from 'zod'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import { Refusal } from '@/lib/domain/refusal'
import type { Actor } from '@/lib/server/access/actor'
import { requireAdmin } from '@/lib/server/access/guards'
import { recordAudit } from '@/lib/server/audit/record'
import { inTransaction, type Context } from '@/lib/server/db/context'
import type { Project } from '@/lib/server/db/generated/prisma/client'
import { findProject } from './detail'
import { applyRestriction } from './refile'

const peopleSchema = z.object({ personIds: z.array(z.string()) })
const accessSchema = peopleSchema.extend({ restricted: z.boolean() })

export async function setProjectAccess(
  ctx: Context,
  actor: Actor,
  input: { id: string } & z.input<typeof accessSchema>,
): Promise<void> {
  requireAdmin(actor)
  const { restricted, personIds } = parseOrRefuse(accessSchema, input)
  await inTransaction(ctx, async (ctx) => {
    const project = await findProject(ctx, actor, input.id)
    await ctx.db.project.updateMany({ where: { id: project.id }, data: { restricted } })
    const people = await name(ctx, project, 'member', restricted ? personIds : [])
    if (!restricted && !project.restricted) return
    await applyRestriction(ctx, { ...project, restricted })
    await recordAudit(ctx, actor, {
      action: restricted ? 'project.restricted' : 'project.opened',
      subjectId: project.id,
      detail: { project: project.name, people },
    })
  })
}

/** With nobody named, every reviewer who sees the project decides on it. */
export async function setProjectReviewers(
  ctx: Context,
  actor: Actor,
  input: { id: string } & z.input<typeof peopleSchema>,
): Promise<void> {
  requireAdmin(actor)
  const { personIds } = parseOrRefuse(peopleSchema, input)
  await inTransaction(ctx, async (ctx) => {
    const project = await findProject(ctx, actor, input.id)
    const people = await name(ctx, project, 'reviewer', personIds)
    // A named reviewer sees the project too.
    if (project.restricted) await applyRestriction(ctx, project)
    const detail = { project: project.name, people }
    await recordAudit(ctx, actor, {
      action: 'project.reviewers_named',
      subjectId: project.id,
      detail,
    })
  })
}

/** Replaces the people who are named so, and returns their addresses for the audit log. */
async function name(
  ctx: Context,
  { id: projectId }: Project,
  namedAs: 'member' | 'reviewer',
  ids: string[],
) {
  const people = await ctx.db.person.findMany({ where: { id: { in: ids }, deactivatedAt: null } })
  if (people.length < new Set(ids).size) {
    throw new Refusal('stale', {
      de: 'Eine dieser Personen gehört nicht mehr zum Team. Lade die Seite neu.',
      en: 'One of these people is no longer on the team. Reload the page.',
    })
  }
  const member = namedAs === 'reviewer' && people.find(({ role }) => role === 'member')
  if (member) {
    throw new Refusal('invalid', {
      de: `${member.name} ist kein Reviewer. Ändere zuerst die Rolle in der Verwaltung.`,
      en: `${member.name} is not a reviewer. Change their role under Admin first.`,
    })
  }
  await ctx.db.projectPerson.deleteMany({ where: { projectId, namedAs } })
  await ctx.db.projectPerson.createMany({
    data: people.map(({ id: personId }) => ({ projectId, personId, namedAs })),
  })
  return people.map(({ email }) => email).join(', ')
}
