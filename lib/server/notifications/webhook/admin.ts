// What an admin sees of the webhook, and does with it.
import { Refusal, type Sentence } from '@/lib/domain/refusal'
import type { Actor } from '@/lib/server/access/actor'
import { requireAdmin } from '@/lib/server/access/guards'
import { recordAudit } from '@/lib/server/audit/record'
import { clockOf, inTransaction, type Context } from '@/lib/server/db/context'
import { readSetting } from '@/lib/server/settings/settings'
import type { WebhookFormat } from './formats'
import { configuredWebhook, postAnnouncement, signingKey } from './post'

const MAX_LISTED = 10

export interface Delivery {
  id: string
  createdAt: Date
  count: number
  state: 'pending' | 'delivered' | 'failed' | 'unneeded'
  attempts: number
  dueAt: Date | null
  cause: Sentence | null
}

export interface WebhookStatus {
  /** The rest of the address is a secret. */
  host: string
  format: WebhookFormat
  secret: string
  /** The latest, and those that have not got through. Newest first. */
  deliveries: Delivery[]
}

export async function getWebhookStatus(ctx: Context, actor: Actor): Promise<WebhookStatus | null> {
  requireAdmin(actor)
  const webhook = await configuredWebhook(ctx)
  if (!webhook) return null
  const newest = (where: object) =>
    ctx.db.webhookDelivery.findMany({ where, orderBy: { row: 'desc' }, take: MAX_LISTED })
  const rows = [...(await newest({ cause: { not: null } })), ...(await newest({ cause: null }))]
  return {
    host: new URL(webhook.url).host,
    format: webhook.format,
    secret: `whsec_${(await signingKey(ctx)).toString('base64')}`,
    deliveries: rows
      .sort((a, b) => b.row - a.row)
      .map((row) => ({
        ...row,
        state: row.state as Delivery['state'],
        cause: JSON.parse(row.cause ?? 'null') as Sentence | null,
      })),
  }
}

export async function sendTestWebhook(ctx: Context, actor: Actor): Promise<void> {
  requireAdmin(actor)
  const webhook = await configuredWebhook(ctx)
  if (!webhook) {
    throw new Refusal('invalid', {
      de: 'Speichere zuerst die Adresse des Webhooks.',
      en: "Save the webhook's address first.",
    })
  }
  const language = await readSetting(ctx, 'message_language')
  const test = { type: 'test', at: ctx.now(), language, count: 0 } as const
  const failure = await postAnnouncement(ctx, webhook, clockOf(ctx).newId(), {
    ...test,
    entries: [],
  })
  if (failure) throw new Refusal('unavailable', failure.cause)
}

/** Makes every delivery that has not got through due now. */
export async function retryWebhook(ctx: Context, actor: Actor): Promise<void> {
  requireAdmin(actor)
  await ctx.db.webhookDelivery.updateMany({
    where: { cause: { not: null } },
    data: { state: 'pending', dueAt: ctx.now() },
  })
}

export async function renewWebhookSecret(ctx: Context, actor: Actor): Promise<void> {
  requireAdmin(actor)
  await inTransaction(ctx, async (ctx) => {
    await ctx.db.secret.deleteMany({ where: { name: 'webhook' } })
    const key = 'webhook_secret'
    await recordAudit(ctx, actor, { action: 'setting.changed', subjectId: key, detail: { key } })
  })
}
