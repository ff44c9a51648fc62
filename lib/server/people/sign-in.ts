import { Refusal } from '@/lib/domain/refusal'
import type { Role } from '@/lib/domain/team/roles'
import { MINUTE_MS } from '@/lib/domain/time'
import { ANONYMOUS } from '@/lib/server/access/actor'
import {
  countAttempt,
  forgetAttempts,
  refundAttempt,
  type RateLimit,
} from '@/lib/server/access/rate-limit'
import { startSession } from '@/lib/server/access/sessions'
import { inTransaction, type Context } from '@/lib/server/db/context'
import { nameOrFallback, normalEmail } from './fields'
import { join } from './joining'
import { passwordMatches } from './password-hash'

const windowMs = 15 * MINUTE_MS
const BY_ACCOUNT_AND_ADDRESS: RateLimit = { name: 'sign-in', attempts: 10, windowMs }
const BY_ADDRESS: RateLimit = { name: 'sign-in-address', attempts: 100, windowMs }
/** Higher, so that a stranger at one address cannot lock a person out. */
const BY_ACCOUNT: RateLimit = { name: 'sign-in-account', attempts: 50, windowMs }

/** Returns the new session's token. Only failures count towards the limits. */
export async function signInByPassword(
  ctx: Context,
  input: { email: string; password: string; address: string },
): Promise<string> {
  const email = normalEmail(input.email)
  const limits = [
    [BY_ADDRESS, input.address],
    [BY_ACCOUNT_AND_ADDRESS, `${input.address} ${email}`],
    [BY_ACCOUNT, email],
  ] as const
  for (const [limit, who] of limits) await countAttempt(ctx, limit, who)
  const person = await ctx.db.person.findUnique({ where: { email } })
  if (!(await passwordMatches(input.password, person?.passwordHash)) || !person) {
    throw new Refusal('unauthenticated', {
      de: 'E-Mail-Adresse oder Passwort stimmt nicht. Ein Admin kann dir einen Link zum Zurücksetzen geben.',
      en: 'The e-mail address or the password is not right. An admin can give you a link to reset it.',
    })
  }
  if (person.deactivatedAt) throw deactivated()
  return inTransaction(ctx, async (ctx) => {
    for (const [limit, who] of limits) await refundAttempt(ctx, limit, who)
    return startSession(ctx, person.id)
  })
}

/** For someone who has just chosen a password through a one-time link. The failures were with another. */
export async function forgetFailedSignIns(
  ctx: Context,
  { email, address }: { email: string; address: string },
): Promise<void> {
  await forgetAttempts(ctx, BY_ACCOUNT_AND_ADDRESS, `${address} ${email}`)
  await forgetAttempts(ctx, BY_ACCOUNT, email)
}

/** What a single sign-on provider vouches for. */
interface ProvenIdentity {
  provider: string
  subject: string
  name?: string | null
  verifiedEmails: string[]
}

/**
 * Returns the new session's token. The first sign-in ties the provider's account to the person or
 * invitation with a verified address; after that only that account gets in, whoever holds the address.
 */
export async function signInByIdentity(ctx: Context, identity: ProvenIdentity): Promise<string> {
  const { provider, subject } = identity
  return inTransaction(ctx, async (ctx) => {
    const tied = await ctx.db.identity.findUnique({
      where: { provider_subject: { provider, subject } },
    })
    const personId = tied?.personId ?? (await personToTie(ctx, identity))
    if (!tied) await ctx.db.identity.create({ data: { provider, subject, personId } })
    const person = await ctx.db.person.findUniqueOrThrow({ where: { id: personId } })
    if (person.deactivatedAt) throw deactivated()
    return startSession(ctx, personId)
  })
}

async function personToTie(ctx: Context, identity: ProvenIdentity): Promise<string> {
  const email = { in: identity.verifiedEmails.map(normalEmail) }
  const person = await ctx.db.person.findFirst({
    where: { email, isService: null, identities: { none: { provider: identity.provider } } },
  })
  if (person) return person.id
  const invitation = await ctx.db.oneTimeLink.findFirst({
    where: { purpose: 'invite', email, expiresAt: { gt: ctx.now() } },
  })
  if (!invitation?.email) {
    throw new Refusal('forbidden', {
      de: 'Zu diesem Konto gibt es keine Einladung, oder seine E-Mail-Adresse ist nicht bestätigt. Frage einen Admin.',
      en: 'There is no invitation for this account, or its e-mail address is not verified. Ask an admin.',
    })
  }
  const joined = await join(ctx, ANONYMOUS, {
    email: invitation.email,
    name: nameOrFallback(identity.name, invitation.email),
    role: invitation.role as Role,
    passwordHash: null,
  })
  return joined.id
}

function deactivated(): Refusal {
  return new Refusal('forbidden', {
    de: 'Dein Konto ist deaktiviert. Ein Admin kann es wieder aktivieren.',
    en: 'Your account is deactivated. An admin can activate it again.',
  })
}
