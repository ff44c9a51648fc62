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

export async function issuePasswordReset(
  ctx: Context,
  actor: Actor,
  who: { personId: string } | { email: string },
): Promise<IssuedLink> {
  requireAdmin(actor)
  return inTransaction(ctx, async (ctx) => {
    const { id, email } = await findActivePerson(ctx, who)
    await recordAudit(ctx, actor, {
      action: 'person.reset_issued',
      subjectId: id,
      detail: { email },
    })
    return issueLink(ctx, actor, { purpose: 'reset', email })
  })
}

/** Signs the person out of every browser. */
export async function resetPassword(
  ctx: Context,
  { token, password }: { token: string; password: string },
): Promise<{ email: string }> {
  await openLink(ctx, { purpose: 'reset', token })
  const passwordHash = await hashNewPassword(password)
  return inTransaction(ctx, async (ctx) => {
    const { email } = await openLink(ctx, { purpose: 'reset', token })
    await storePassword(ctx, ANONYMOUS, email, passwordHash)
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
