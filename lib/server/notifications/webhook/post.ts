// The one request that the webhook makes.
import { createHmac } from 'node:crypto'
import type { Sentence } from '@/lib/domain/refusal'
import type { Context } from '@/lib/server/db/context'
import { VERSION } from '@/lib/server/runtime/installation'
import { generatedSecret } from '@/lib/server/settings/secrets'
import { readSetting } from '@/lib/server/settings/settings'
import { bodyOf, formatOfAddress, type Announcement, type WebhookFormat } from './formats'

const TIMEOUT_SECONDS = 8

export interface Webhook {
  url: string
  format: WebhookFormat
}

export interface Failure {
  /** Never holds the address, which is a secret. */
  cause: Sentence
  retryAfterMs: number
}

export async function configuredWebhook(ctx: Context): Promise<Webhook | null> {
  const url = await readSetting(ctx, 'webhook_url')
  if (!url) return null
  const chosen = await readSetting(ctx, 'webhook_format')
  return { url, format: chosen === 'auto' ? formatOfAddress(url) : chosen }
}

export async function signingKey(ctx: Context): Promise<Buffer> {
  return Buffer.from(await generatedSecret(ctx, 'webhook'), 'hex')
}

/** Signs it as the Standard Webhooks specification says. `id` stays the same when it is sent again. */
export async function postAnnouncement(
  ctx: Context,
  { url, format }: Webhook,
  id: string,
  announcement: Omit<Announcement, 'origin'>,
): Promise<Failure | null> {
  const origin = await readSetting(ctx, 'public_url')
  const body = JSON.stringify(bodyOf(format, { ...announcement, origin }))
  const timestamp = String(Math.floor(ctx.now().getTime() / 1000))
  const signature = createHmac('sha256', await signingKey(ctx))
    .update(`${id}.${timestamp}.${body}`)
    .digest('base64')
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        'user-agent': `Lehrgeld/${VERSION}`,
        'webhook-id': id,
        'webhook-timestamp': timestamp,
        'webhook-signature': `v1,${signature}`,
      },
      body,
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000),
    })
    await response.body?.cancel()
    if (response.ok) return null
    const seconds = Number(response.headers.get('retry-after')) || 0
    return { cause: causeOfStatus(response.status), retryAfterMs: seconds * 1000 }
  } catch (error) {
    return { cause: causeOfError(error), retryAfterMs: 0 }
  }
}

function causeOfStatus(status: number): Sentence {
  const hint =
    status === 400
      ? { de: ' Prüfe das Format.', en: ' Check the format.' }
      : status < 500 && status !== 429
        ? { de: ' Prüfe die Adresse.', en: ' Check the address.' }
        : { de: '', en: '' }
  return {
    de: `Der Empfänger hat mit dem Status ${status} geantwortet.${hint.de}`,
    en: `The receiver answered with status ${status}.${hint.en}`,
  }
}

function causeOfError(error: unknown): Sentence {
  const { name, cause } = error as Error & { cause?: { code?: unknown } }
  if (name === 'TimeoutError') {
    return {
      de: `Der Empfänger hat nicht innerhalb von ${TIMEOUT_SECONDS} Sekunden geantwortet.`,
      en: `The receiver did not answer within ${TIMEOUT_SECONDS} seconds.`,
    }
  }
  const code = cause?.code ? ` (${String(cause.code)})` : ''
  return {
    de: `Der Empfänger war nicht erreichbar${code}.`,
    en: `The receiver could not be reached${code}.`,
  }
}
