// Who may see a project, and who decides on its proposals. Admins may do both in every project.
import { Refusal } from '@/lib/domain/refusal'
import { atLeast } from '@/lib/domain/team/roles'
import type { Context } from '@/lib/server/db/context'
import type { ActingPerson, Actor, ProjectRights } from './actor'
import { requireRole } from './guards'

interface Limited {
  names: string
  restricted: boolean
  isNamed: number | bigint
  reviewerIds: string
}

/** For SQL: the named reviewers who can still review. A project without any is every reviewer's. */
const NAMED_REVIEWERS = `SELECT personId FROM ProjectPerson JOIN Person ON Person.id = personId
  WHERE projectId = Project.id AND namedAs = 'reviewer' AND role != 'member' AND deactivatedAt IS NULL`

/** With `null`, the rights of someone whom no project names, such as the readers of a chat channel. */
export async function projectRightsOf(
  ctx: Context,
  person: Pick<ActingPerson, 'id' | 'role'> | null,
): Promise<ProjectRights> {
  const rights: ProjectRights = { hidden: [], reviewedByOthers: [] }
  if (person?.role === 'admin') return rights
  const id = person?.id ?? ''
  const limited = await ctx.db.$queryRawUnsafe<Limited[]>(
    `SELECT restricted,
       (SELECT json_group_array(name) FROM ProjectName WHERE projectId = Project.id) AS names,
       EXISTS (SELECT 1 FROM ProjectPerson WHERE projectId = Project.id AND personId = ?) AS isNamed,
       (SELECT json_group_array(personId) FROM (${NAMED_REVIEWERS})) AS reviewerIds
     FROM Project WHERE restricted OR id IN (SELECT projectId FROM ProjectPerson)`,
    id,
  )
  for (const project of limited) {
    const names = JSON.parse(project.names) as string[]
    const reviewerIds = JSON.parse(project.reviewerIds) as string[]
    if (project.restricted && !project.isNamed) rights.hidden.push(...names)
    else if (reviewerIds.length > 0 && !reviewerIds.includes(id))
      rights.reviewedByOthers.push(...names)
  }
  return rights
}

/** The names of the projects that a query must leave out for this actor. */
export function hiddenFrom(actor: Actor): string[] {
  return 'projects' in actor ? actor.projects.hidden : []
}

/** Everyone sees global learnings, whose project is `null`. */
export function maySeeProject(actor: Actor, project: string | null): boolean {
  return project === null || !hiddenFrom(actor).includes(project)
}

/** For storing something in a project. Reading a hidden project finds nothing instead. */
export function requireProject(actor: Actor, project: string | null): void {
  if (!maySeeProject(actor, project)) throw restrictedRefusal()
}

export function restrictedRefusal(): Refusal {
  return new Refusal('forbidden', {
    de: 'Dieses Projekt ist auf bestimmte Personen beschränkt. Ein Admin kann dich hinzufügen.',
    en: 'This project is restricted to named people. An admin can add you.',
  })
}

/** The names of the projects whose proposals stay out of this reviewer's inbox. */
export function notReviewedBy(actor: Actor): string[] {
  return 'projects' in actor ? [...actor.projects.hidden, ...actor.projects.reviewedByOthers] : []
}

/** A device token never reviews, whoever holds it. */
export function reviewsIn(actor: Actor, project: string | null): boolean {
  if (actor.kind !== 'browser' || !atLeast(actor.person.role, 'reviewer')) return false
  return project === null || !notReviewedBy(actor).includes(project)
}

export const HAS_OWN_REVIEWERS = {
  de: 'Dieses Projekt hat eigene Reviewer, und nur sie oder ein Admin entscheiden darüber. Sie stehen auf der Seite des Projekts.',
  en: "This project has its own reviewers, and only they or an admin decide on it. The project's page names them.",
}

export function requireReviewerIn(actor: Actor, projects: (string | null)[]): void {
  requireRole(actor, 'reviewer')
  if (!projects.every((project) => reviewsIn(actor, project)))
    throw new Refusal('forbidden', HAS_OWN_REVIEWERS)
}

/** The ids of everyone who decides on this project's proposals. */
export async function reviewerIdsOf(ctx: Context, project: string | null): Promise<string[]> {
  const rows = await ctx.db.$queryRawUnsafe<{ id: string }[]>(
    `SELECT id FROM Person AS candidate WHERE deactivatedAt IS NULL AND (role = 'admin' OR (
       role = 'reviewer' AND NOT EXISTS (SELECT 1 FROM Project WHERE name = ? AND (
         (restricted AND candidate.id NOT IN (SELECT personId FROM ProjectPerson WHERE projectId = Project.id))
         OR (EXISTS (${NAMED_REVIEWERS}) AND candidate.id NOT IN (${NAMED_REVIEWERS}))))))`,
    project,
  )
  return rows.map(({ id }) => id)
}
