// A team's move: an admin imports our own export into a server that has no learnings yet. Only then
// does the server believe what a file says about authors, publication and projects.
import type { LearningWithHistory } from '@/lib/domain/learning/changes'
import { cleanProject } from '@/lib/domain/project'
import type { ExportedTeam } from '@/lib/formats/exported-team'
import type { ImportEntry } from '@/lib/formats/reading'
import type { ActingPerson } from '@/lib/server/access/actor'
import { insertRows } from '@/lib/server/db/bulk'
import type { Context } from '@/lib/server/db/context'
import { emailHash } from '@/lib/server/people/reserved-ids'
import {
  addProjectName,
  announceProjects,
  currentNames,
  registerProjects,
} from '@/lib/server/storage/project-names'

type Person = ExportedTeam['people'][number]

/** A person's id here, by their id in the file. */
export type PersonIds = Map<string, string>

/** For an admin's export. With `only`, the other projects are left out. */
export async function describeTeam(ctx: Context, only?: string): Promise<ExportedTeam> {
  const projects = await ctx.db.project.findMany({
    where: { name: only },
    include: { names: { orderBy: { name: 'asc' } }, people: true },
    orderBy: { name: 'asc' },
  })
  return {
    people: await knownPeople(ctx),
    projects: projects.map(({ name, names, restricted, people }) => ({
      name,
      aliases: names.map((each) => each.name).filter((alias) => alias !== name),
      restricted,
      people: people.map(({ personId, namedAs }) => ({
        personId,
        namedAs: namedAs === 'reviewer' ? 'reviewer' : 'member',
      })),
    })),
  }
}

/** The people here, if this person's upload can be a move. */
export async function peopleIfMovable(
  ctx: Context,
  { role }: ActingPerson,
): Promise<Person[] | null> {
  const isEmpty = role === 'admin' && !(await ctx.db.learning.findFirst({ select: { id: true } }))
  return isEmpty ? knownPeople(ctx) : null
}

async function knownPeople(ctx: Context): Promise<Person[]> {
  const people = await ctx.db.person.findMany({ orderBy: { id: 'asc' } })
  const reserved = await ctx.db.reservedId.findMany({ orderBy: { personId: 'asc' } })
  return [
    ...people.map(({ id, email }) => ({ id, emailHash: emailHash(email) })),
    ...reserved.map(({ personId, emailHash }) => ({ id: personId, emailHash })),
  ]
}

/** The files' teams as one, with the ids that its people have here or will get. */
export function arrivingTeam(
  teams: ExportedTeam[],
  here: Person[],
): { team: ExportedTeam; ids: PersonIds } {
  const idsHere = new Map(here.map(({ id, emailHash }) => [emailHash, id]))
  const people = teams.flatMap((team) => team.people)
  const ids = new Map(people.map(({ id, emailHash }) => [id, idsHere.get(emailHash) ?? id]))
  const projects = teams
    .flatMap((team) => team.projects)
    .map((project) => ({
      ...project,
      people: project.people.map((each) => ({
        ...each,
        personId: ids.get(each.personId) ?? each.personId,
      })),
    }))
  return { ids, team: { people: people.filter((each) => !idsHere.has(each.emailHash)), projects } }
}

/** Puts back into a sanitized row what the old server knew. `given` is the same row before that. */
export function asMoved(
  clean: LearningWithHistory,
  given: LearningWithHistory,
  { authorAccount }: ImportEntry,
  ids: PersonIds,
): LearningWithHistory {
  const idHere = (id: string): string => ids.get(id) ?? id
  const { audience, origin, tally } = given.learning
  // Without an account, as in an export of release 0.1.0, the admin looks after what is unpublished.
  const fallback = audience === 'team' ? null : clean.learning.origin.authorId
  const verdicts = Object.entries(tally.verdicts).map(([key, points]) => [
    key.split(':').map(idHere).join(':'),
    points,
  ])
  const authors = new Map(given.revisions.map(({ id, author }) => [id, author]))
  return {
    learning: {
      ...clean.learning,
      audience,
      tally: { ...clean.learning.tally, verdicts: Object.fromEntries(verdicts) },
      origin: {
        ...clean.learning.origin,
        author: origin.author ?? (fallback && clean.learning.origin.author),
        authorId: authorAccount ? idHere(authorAccount) : fallback,
      },
    },
    revisions: clean.revisions.map((revision) => ({
      ...revision,
      author: authors.get(revision.id) ?? null,
      ...(revision.writerIds && { writerIds: revision.writerIds.map(idHere) }),
    })),
    steps: clean.steps,
  }
}

/** Runs before the first learning is stored, so that a restricted project is never open. */
export async function settleTeam(ctx: Context, { people, projects }: ExportedTeam): Promise<void> {
  const taken = new Set((await knownPeople(ctx)).flatMap(({ id, emailHash }) => [id, emailHash]))
  const reserved = people
    .filter(({ id, emailHash }) => !taken.has(id) && !taken.has(emailHash))
    .map(({ id, emailHash }) => ({ personId: id, emailHash }))
  await insertRows(ctx, 'ReservedId', reserved, 'ON CONFLICT DO NOTHING')
  for (const project of projects) {
    const given = cleanProject(project.name)
    const name = given && (await registerProjects(ctx, [given])).get(given)
    if (!name) continue
    const data = project.restricted ? { restricted: true } : {}
    const { id: projectId } = await ctx.db.project.update({ where: { name }, data })
    for (const alias of project.aliases.flatMap((each) => cleanProject(each) || []))
      if ((await currentNames(ctx, [alias])).size === 0) await addProjectName(ctx, projectId, alias)
    const named = project.people.map((each) => ({ ...each, projectId }))
    await insertRows(ctx, 'ProjectPerson', named, 'ON CONFLICT DO NOTHING')
  }
  await announceProjects(ctx)
}
