import type { Role } from '@/lib/domain/team/roles'
import {
  actingPerson,
  CONSOLE,
  type BrowserActor,
  type DeviceActor,
} from '@/lib/server/access/actor'
import { projectRightsOf } from '@/lib/server/access/projects'
import { startSession } from '@/lib/server/access/sessions'
import { hashToken } from '@/lib/server/access/tokens'
import type { Context } from '@/lib/server/db/context'
import { actorOfToken, registerDevice } from '@/lib/server/devices/tokens'
import { setProjectAccess } from '@/lib/server/projects/people'
import { testContext } from './context'

/** Someone signed in as NAME@example.com, without a password, since hashing one is slow. */
export async function testPerson(
  ctx: Context,
  role: Role,
  name: string = role,
): Promise<BrowserActor> {
  const row = await ctx.db.person.create({
    data: { email: `${name.toLowerCase()}@example.com`, name, role, createdAt: ctx.now() },
  })
  return {
    kind: 'browser',
    person: actingPerson(row),
    projects: await projectRightsOf(ctx, actingPerson(row)),
    sessionId: hashToken(await startSession(ctx, row.id)),
  }
}

export async function testDevice(
  ctx: Context,
  { person }: BrowserActor,
): Promise<DeviceActor & { token: string }> {
  const { token } = await registerDevice(ctx, person.id, 'laptop')
  return {
    ...(await actorOfToken(ctx, token)),
    person,
    projects: await projectRightsOf(ctx, person),
    token,
  }
}

/** The actor as their next request finds them, after a project's people have changed. */
export async function afresh<Who extends BrowserActor | DeviceActor>(
  ctx: Context,
  actor: Who,
): Promise<Who> {
  return { ...actor, projects: await projectRightsOf(ctx, actor.person) }
}

/** A fresh database with one person of each role. */
export async function testTeam(options: { now?: Date } = {}) {
  const ctx = await testContext(options)
  return {
    ctx,
    admin: await testPerson(ctx, 'admin'),
    reviewer: await testPerson(ctx, 'reviewer'),
    member: await testPerson(ctx, 'member'),
  }
}

/** Restricts a project to these people, and gives its id. */
export async function restrictProject(ctx: Context, name: string, people: BrowserActor[] = []) {
  const { id } = await ctx.db.project.findUniqueOrThrow({ where: { name } })
  const personIds = people.map(({ person }) => person.id)
  await setProjectAccess(ctx, CONSOLE, { id, restricted: true, personIds })
  return id
}
