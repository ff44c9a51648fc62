import { randomBytes } from 'node:crypto'
import { GLOBAL_SCOPE } from '@/lib/domain/project'
import type { Role } from '@/lib/domain/team/roles'
import type { DemoAccount } from '@/lib/protocol/server-entry'
import { PROTOCOL_VERSION } from '@/lib/protocol/sync-terms'
import { CONSOLE, type BrowserActor, type DeviceActor } from '@/lib/server/access/actor'
import { requireBrowser } from '@/lib/server/access/guards'
import { projectRightsOf } from '@/lib/server/access/projects'
import { actorOfSession, startSession } from '@/lib/server/access/sessions'
import type { Context } from '@/lib/server/db/context'
import { connectDevice } from '@/lib/server/devices/devices'
import { noteSync } from '@/lib/server/devices/progress'
import { join } from '@/lib/server/people/joining'
import { hashNewPassword } from '@/lib/server/people/password-hash'
import { VERSION } from '@/lib/server/runtime/installation'
import { feedHead } from '@/lib/server/storage/feed'

interface DemoPerson {
  account: DemoAccount
  browser: BrowserActor
  device: DeviceActor
}

export type DemoPeople = Awaited<ReturnType<typeof addDemoPeople>>

/** Made-up people with one laptop each. Their password is new on every start. */
export async function addDemoPeople(ctx: Context) {
  const password = `demo-${randomBytes(4).toString('hex')}`
  const passwordHash = await hashNewPassword(password)

  async function add(firstName: string, role: Role): Promise<DemoPerson> {
    const name = `${firstName} (Demo)`
    const email = `${firstName.toLowerCase()}@example.com`
    const person = await join(ctx, CONSOLE, { name, email, role, passwordHash })
    const { deviceId } = await connectDevice(
      ctx,
      CONSOLE,
      person,
      `${firstName.toLowerCase()}-laptop`,
    )
    return {
      account: { name, email, role, password },
      browser: requireBrowser(await actorOfSession(ctx, await startSession(ctx, person.id))),
      device: {
        kind: 'device',
        person,
        projects: await projectRightsOf(ctx, person),
        deviceId,
        access: 'write',
        isService: false,
      },
    }
  }

  return {
    admin: await add('Ada', 'admin'),
    reviewer: await add('Rafael', 'reviewer'),
    member: await add('Mia', 'member'),
    otherMember: await add('Noah', 'member'),
  }
}

/** Comes last, so that every laptop but one holds the current rules. */
export async function addDemoSyncs(ctx: Context, people: DemoPeople): Promise<void> {
  const progress = {
    read: { upTo: await feedHead(ctx), scopes: [GLOBAL_SCOPE] },
    clientVersion: VERSION,
  }
  const on = (title: string, guardsOff = false) => ({ title, guardsOff })
  for (const [{ device }, hosts] of [
    [people.admin, [on('Claude Code')]],
    [people.reviewer, [on('Claude Code'), on('Copilot CLI')]],
    [people.member, [on('Codex CLI', true), on('Gemini CLI')]],
  ] as const) {
    await noteSync(ctx, device, { ...progress, protocol: PROTOCOL_VERSION, hosts: [...hosts] })
  }
}
