import { createTransport } from 'nodemailer'
import { cut } from '@/lib/domain/text'
import type { Context } from '@/lib/server/db/context'
import { readSetting } from '@/lib/server/settings/settings'

const USUAL_PORTS = { starttls: 587, tls: 465, none: 25 }
const TIMEOUT_MS = 8000
const MAX_CAUSE_LENGTH = 300

/** Always plain text, so nothing that a user wrote can become markup. */
export interface Mail {
  to: string
  subject: string
  text: string
  /** The page on which the reader switches such e-mails off. */
  unsubscribeUrl?: string
}

export type MailResult =
  | { state: 'sent' | 'off' }
  /** `isFinal`: the mail server refused this recipient or this e-mail for good. */
  | { state: 'failed'; cause: string; isFinal: boolean }

export async function mailIsOn(ctx: Context): Promise<boolean> {
  return Boolean((await readSetting(ctx, 'smtp_host')) && (await readSetting(ctx, 'smtp_from')))
}

/** Call it outside a transaction. A failure is kept for the admins until an e-mail reaches that address. */
export async function sendMail(
  ctx: Context,
  { to, subject, text, unsubscribeUrl }: Mail,
): Promise<MailResult> {
  if (!(await mailIsOn(ctx))) return { state: 'off' }
  const transport = await transportOf(ctx)
  const from = { name: 'Lehrgeld', address: (await readSetting(ctx, 'smtp_from')) ?? '' }
  const where = { recipient: to }
  try {
    await transport.sendMail({
      from,
      to: { name: '', address: to },
      subject,
      text,
      headers: { 'Auto-Submitted': 'auto-generated' },
      list: unsubscribeUrl ? { unsubscribe: unsubscribeUrl } : undefined,
    })
  } catch (error) {
    const {
      message,
      command,
      responseCode = 0,
    } = error as Error & { command?: string; responseCode?: number }
    const failure = { at: ctx.now(), cause: cut(message, MAX_CAUSE_LENGTH) }
    ctx.log.warn({ command, responseCode }, 'e-mail failed')
    await ctx.db.mailFailure.upsert({ where, create: { ...where, ...failure }, update: failure })
    const isFinal = responseCode >= 500 && (command === 'RCPT TO' || command === 'DATA')
    return { state: 'failed', cause: failure.cause, isFinal }
  }
  await ctx.db.mailFailure.deleteMany({ where })
  return { state: 'sent' }
}

async function transportOf(ctx: Context) {
  const security = await readSetting(ctx, 'smtp_security')
  const user = await readSetting(ctx, 'smtp_user')
  return createTransport({
    host: (await readSetting(ctx, 'smtp_host')) ?? '',
    port: (await readSetting(ctx, 'smtp_port')) ?? USUAL_PORTS[security],
    secure: security === 'tls',
    requireTLS: security === 'starttls',
    ignoreTLS: security === 'none',
    auth: user ? { user, pass: (await readSetting(ctx, 'smtp_password')) ?? '' } : undefined,
    dnsTimeout: TIMEOUT_MS,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: 2 * TIMEOUT_MS,
  })
}
