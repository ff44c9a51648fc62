// Invitations and password resets by e-mail.
import { otherLanguage } from '@/lib/domain/content/content'
import { Refusal } from '@/lib/domain/refusal'
import { HOUR_MS } from '@/lib/domain/time'
import { notificationWords } from '@/lib/i18n/notifications'
import { ANONYMOUS } from '@/lib/server/access/actor'
import { countAttempt, type RateLimit } from '@/lib/server/access/rate-limit'
import { recordAudit } from '@/lib/server/audit/record'
import { inTransaction, type Context } from '@/lib/server/db/context'
import { parseEmail } from '@/lib/server/people/fields'
import { issueLink, type IssuedLink } from '@/lib/server/people/links'
import { readSetting } from '@/lib/server/settings/settings'
import { languageOf } from './reader'
import { mailIsOn, sendMail, type MailResult } from './send'

const PER_ACCOUNT: RateLimit = { name: 'reset-account', attempts: 3, windowMs: HOUR_MS }
const PER_ADDRESS: RateLimit = { name: 'reset-address', attempts: 20, windowMs: HOUR_MS }

/** Sends a link that was just issued. Someone who is not on the team yet gets both languages. */
export async function mailLink(
  ctx: Context,
  link: IssuedLink,
  origin: string,
): Promise<MailResult> {
  const { purpose, email, path, expiresAt } = link
  if (purpose === 'setup' || !email) return { state: 'off' }
  const person = await ctx.db.person.findUnique({ where: { email } })
  const first = person
    ? await languageOf(ctx, person.id)
    : await readSetting(ctx, 'message_language')
  const until = expiresAt.toISOString().slice(0, 16).replace('T', ' ')
  const texts = (person ? [first] : [first, otherLanguage(first)]).map((language) => {
    const words = notificationWords[language]
    return [words[purpose].text, origin + path, words.linkEnds(until)].join('\n\n')
  })
  const { subject } = notificationWords[first][purpose]
  return sendMail(ctx, { to: email, subject, text: texts.join('\n\n* * *\n\n') })
}

/** It needs `public_url`, since a stranger's request must not choose the address in the link. */
export async function resetByMailIsOn(ctx: Context): Promise<boolean> {
  return (await mailIsOn(ctx)) && (await readSetting(ctx, 'public_url')) !== null
}

/**
 * "Forgot your password". It gives back the rest of the work, to be run after the answer, so that
 * neither the answer nor its time shows who is on the team.
 */
export async function askForReset(
  ctx: Context,
  input: { email: string; address: string },
): Promise<() => Promise<void>> {
  const origin = await readSetting(ctx, 'public_url')
  if (!origin || !(await mailIsOn(ctx))) {
    throw new Refusal('forbidden', {
      de: 'Dieser Server verschickt keine Links für neue Passwörter. Bitte einen Admin um einen.',
      en: 'This server sends no links for new passwords. Ask an admin for one.',
    })
  }
  const email = parseEmail(input.email)
  await countAttempt(ctx, PER_ADDRESS, input.address)
  await countAttempt(ctx, PER_ACCOUNT, email)
  return async () => {
    const link = await inTransaction(ctx, (ctx) => issueOwnReset(ctx, email))
    if (link) await mailLink(ctx, link, origin)
  }
}

/** Only an admin gives a password to someone who uses single sign-on alone, or was locked out. */
async function issueOwnReset(ctx: Context, email: string): Promise<IssuedLink | null> {
  const person = await ctx.db.person.findUnique({ where: { email } })
  if (!person?.passwordHash || person.deactivatedAt) return null
  await recordAudit(ctx, ANONYMOUS, {
    action: 'person.reset_issued',
    subjectId: person.id,
    detail: { email },
  })
  return issueLink(ctx, ANONYMOUS, { purpose: 'reset', email })
}
