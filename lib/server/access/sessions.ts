import { DAY_MS } from '@/lib/domain/time'
import { fromNow, type Context } from '@/lib/server/db/context'
import { actingPerson, ANONYMOUS, type Actor } from './actor'
import { projectRightsOf } from './projects'
import { hashToken, randomToken } from './tokens'

export const SESSION_LIFETIME_MS = 30 * DAY_MS

/** For a person whose identity has just been proven. Returns the token for the cookie. */
export async function startSession(ctx: Context, personId: string): Promise<string> {
  const token = randomToken()
  const session = { id: hashToken(token), expiresAt: fromNow(ctx, SESSION_LIFETIME_MS) }
  await ctx.db.person.update({
    where: { id: personId },
    data: { lastSignInAt: ctx.now(), sessions: { create: session } },
  })
  return token
}

export async function endSession(ctx: Context, token: string): Promise<void> {
  await ctx.db.browserSession.deleteMany({ where: { id: hashToken(token) } })
}

/** Reads the role and the active state afresh. */
export async function actorOfSession(ctx: Context, token: string): Promise<Actor> {
  const session = await ctx.db.browserSession.findUnique({
    where: { id: hashToken(token) },
    include: { person: true },
  })
  if (!session || session.expiresAt <= ctx.now() || session.person.deactivatedAt) return ANONYMOUS
  const person = actingPerson(session.person)
  return {
    kind: 'browser',
    person,
    projects: await projectRightsOf(ctx, person),
    sessionId: session.id,
  }
}

/** Housekeeping only: whatever reads these rows checks their time itself. */
export async function removeExpired(ctx: Context): Promise<void> {
  const where = { expiresAt: { lte: ctx.now() } }
  await ctx.db.browserSession.deleteMany({ where })
  await ctx.db.oneTimeLink.deleteMany({ where })
  await ctx.db.deviceRequest.deleteMany({ where })
  await ctx.db.rateWindow.deleteMany({ where: { endsAt: { lte: ctx.now().getTime() } } })
}
