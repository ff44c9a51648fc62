import { Refusal } from '@/lib/domain/refusal'
import { MINUTE_MS } from '@/lib/domain/time'
import { ANONYMOUS, type Actor } from '@/lib/server/access/actor'
import { requireAdmin, requireBrowser } from '@/lib/server/access/guards'
import { countAttempt, type RateLimit } from '@/lib/server/access/rate-limit'
import { recordAudit } from '@/lib/server/audit/record'
import { inTransaction, type Context } from '@/lib/server/db/context'
import { issueLink, openLink, type IssuedLink } from './links'
import { hashNewPassword, passwordMatches } from './password-hash'
import { findActivePerson } from './records'

const CHANGES: RateLimit = { name: 'password', attempts: 10, windowMs: 15 * MINUTE_MS }

/** False for someone who only uses single sign-on. */
export async function hasPassword(ctx: Context, actor: Actor): Promise<boolean> {
  const { person } = requireBrowser(actor)
  return (await findActivePerson(ctx, { personId: person.id })).passwordHash !== null
}

/** Signs the person out of every other browser. */
export async function changePassword(
  ctx: Context,
  actor: Actor,
  input: { current: string; password: string },
): Promise<void> {
  const { person, sessionId } = requireBrowser(actor)
  await countAttempt(ctx, CHANGES, person.id)
  const stored = await findActivePerson(ctx, { personId: person.id })
  if (!(await passwordMatches(input.current, stored.passwordHash))) {
    throw new Refusal('invalid', {
      de: 'Das bisherige Passwort stimmt nicht. Ein Admin kann dir einen Link zum Zurücksetzen geben.',
      en: 'The current password is not right. An admin can give you a link to reset it.',
    })
  }
  const passwordHash = await hashNewPassword(input.password)
  await inTransaction(ctx, (ctx) =>
    storePassword(ctx, actor, person.email, passwordHash, sessionId),
  )
}

/** `signOut` is for a stolen password or laptop: it ends the person's access until they use the link. */
export async function issuePasswordReset(
  ctx: Context,
  actor: Actor,
  who: { personId: string } | { email: string },
  { signOut = false } = {},
): Promise<IssuedLink> {
  requireAdmin(actor)
  return inTransaction(ctx, async (ctx) => {
    const { id, email } = await findActivePerson(ctx, who)
    await recordAudit(ctx, actor, {
      action: 'person.reset_issued',
      subjectId: id,
      detail: { email },
    })
    if (signOut) await lockOut(ctx, actor, { id, email })
    return issueLink(ctx, actor, { purpose: 'reset', email })
  })
}

/** The admin's own session stays, or they could not read the link that resets their own password. */
async function lockOut(ctx: Context, actor: Actor, { id, email }: { id: string; email: string }) {
  const kept = actor.kind === 'browser' ? actor.sessionId : undefined
  await ctx.db.person.update({ where: { id }, data: { passwordHash: null } })
  await ctx.db.browserSession.deleteMany({ where: { personId: id, id: { not: kept } } })
  await recordAudit(ctx, actor, { action: 'person.locked_out', subjectId: id, detail: { email } })
  await disconnectDevices(ctx, actor, { id, email })
}

/** Also those that are confirmed and have not fetched their token yet. */
async function disconnectDevices(
  ctx: Context,
  actor: Actor,
  { id, email }: { id: string; email: string },
) {
  const where = { personId: id, revokedAt: null }
  for (const { id: subjectId, name: device } of await ctx.db.device.findMany({ where }))
    await recordAudit(ctx, actor, {
      action: 'device.revoked',
      subjectId,
      detail: { device, email },
    })
  await ctx.db.device.updateMany({ where, data: { revokedAt: ctx.now() } })
  await ctx.db.deviceRequest.deleteMany({ where: { personId: id } })
}

/** Signs the person out of every browser, and with `disconnect` revokes their devices too. */
export async function resetPassword(
  ctx: Context,
  { token, password, disconnect }: { token: string; password: string; disconnect?: boolean },
): Promise<{ email: string }> {
  await openLink(ctx, { purpose: 'reset', token })
  const passwordHash = await hashNewPassword(password)
  return inTransaction(ctx, async (ctx) => {
    const { email } = await openLink(ctx, { purpose: 'reset', token })
    await storePassword(ctx, ANONYMOUS, email, passwordHash)
    if (disconnect) await disconnectDevices(ctx, ANONYMOUS, await findActivePerson(ctx, { email }))
    return { email }
  })
}

async function storePassword(
  ctx: Context,
  actor: Actor,
  email: string,
  passwordHash: string,
  keptSessionId?: string,
): Promise<void> {
  const { id } = await ctx.db.person.update({ where: { email }, data: { passwordHash } })
  await ctx.db.browserSession.deleteMany({ where: { personId: id, id: { not: keptSessionId } } })
  await ctx.db.oneTimeLink.deleteMany({ where: { email } })
  await recordAudit(ctx, actor, {
    action: 'person.password_changed',
    subjectId: id,
    detail: { email },
  })
}
