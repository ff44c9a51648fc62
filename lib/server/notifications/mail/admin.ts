// What an admin sees of e-mail, and the test of its settings.
import type { Language } from '@/lib/domain/content/content'
import { Refusal } from '@/lib/domain/refusal'
import { DAY_MS } from '@/lib/domain/time'
import { notificationWords } from '@/lib/i18n/notifications'
import type { Actor } from '@/lib/server/access/actor'
import { requireAdmin, requireRole } from '@/lib/server/access/guards'
import { fromNow, type Context } from '@/lib/server/db/context'
import { sendMail } from './send'

const MAX_LISTED = 20
const KEPT_MS = 30 * DAY_MS

export async function listMailFailures(ctx: Context, actor: Actor) {
  requireAdmin(actor)
  return ctx.db.mailFailure.findMany({ orderBy: { at: 'desc' }, take: MAX_LISTED })
}

export async function forgetMailFailures(ctx: Context): Promise<void> {
  await ctx.db.mailFailure.deleteMany({ where: { at: { lt: fromNow(ctx, -KEPT_MS) } } })
}

export async function sendTestMail(
  ctx: Context,
  actor: Actor,
  { language }: { language: Language },
): Promise<void> {
  const { email: to } = requireRole(actor, 'admin')
  const result = await sendMail(ctx, { to, ...notificationWords[language].testMail })
  if (result.state === 'failed') {
    throw new Refusal('unavailable', {
      de: `Die E-Mail wurde nicht verschickt: ${result.cause}`,
      en: `The e-mail was not sent: ${result.cause}`,
    })
  }
  if (result.state === 'off') {
    throw new Refusal('invalid', {
      de: 'Speichere zuerst den SMTP-Server und die Absenderadresse.',
      en: 'Save the SMTP server and the sender address first.',
    })
  }
}
