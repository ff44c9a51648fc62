import { Refusal } from '@/lib/domain/refusal'
import type { Role } from '@/lib/domain/team/roles'
import type { Actor } from '@/lib/server/access/actor'
import { requireRole } from '@/lib/server/access/guards'
import { maySeeProject } from '@/lib/server/access/projects'
import type { Context } from '@/lib/server/db/context'
import type { Project } from '@/lib/server/db/generated/prisma/client'
import { listProjects } from './list'
import type { ProjectDetail } from './views'

export async function findProject(ctx: Context, actor: Actor, id: unknown): Promise<Project> {
  const project = await ctx.db.project.findUnique({ where: { id: String(id) } })
  if (project && maySeeProject(actor, project.name)) return project
  throw new Refusal('not_found', {
    de: 'Dieses Projekt gibt es nicht, oder es wurde mit einem anderen zusammengeführt.',
    en: 'There is no such project, or it was merged into another.',
  })
}

export async function getProject(
  ctx: Context,
  actor: Actor,
  input: { id: string },
): Promise<ProjectDetail> {
  const isAdmin = requireRole(actor, 'member').role === 'admin'
  const project = await findProject(ctx, actor, input.id)
  const where = { projectId: project.id }
  const names = await ctx.db.projectName.findMany({ where, orderBy: { name: 'asc' } })
  const named = await ctx.db.projectPerson.findMany({ where })
  const active = await ctx.db.person.findMany({
    where: { deactivatedAt: null },
    orderBy: { name: 'asc' },
  })
  const people = active.map(({ id, name, email, role }) => {
    const isNamedAs = (as: string) =>
      named.some((each) => each.personId === id && each.namedAs === as)
    const isReviewer = role !== 'member' && isNamedAs('reviewer')
    return {
      id,
      name,
      email: isAdmin ? email : null,
      role: role as Role,
      isMember: isNamedAs('member'),
      isReviewer,
    }
  })
  const all = await listProjects(ctx, actor)
  return {
    learnings: 0,
    waiting: 0,
    ...all.find(({ id }) => id === project.id),
    ...project,
    aliases: names.map(({ name }) => name).filter((name) => name !== project.name),
    people: isAdmin ? people : people.filter(({ isMember, isReviewer }) => isMember || isReviewer),
    others: isAdmin ? all.filter(({ id }) => id !== project.id) : [],
    mayChange: isAdmin,
  }
}
