// Announces new proposals. It looks for them every few seconds, so storing one costs nothing extra.
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@/lib/domain/time'
import { clockOf, fromNow, inTransaction, type Context } from '@/lib/server/db/context'
import type { WebhookDelivery } from '@/lib/server/db/generated/prisma/client'
import {
  arrivalTimes,
  newestProposalRow,
  newProposals,
  type Span,
} from '@/lib/server/notifications/new-proposals'
import { readSetting } from '@/lib/server/settings/settings'
import { configuredWebhook, postAnnouncement, type Webhook } from './post'

export const ANNOUNCE_EVERY_MS = 5000
/** A burst is over when nothing has arrived for this long, or when its first proposal is this old. */
const QUIET_MS = 15_000
const MAX_WAIT_MS = 45_000
const RETRY_AFTER_MS = [
  15_000,
  MINUTE_MS,
  5 * MINUTE_MS,
  30 * MINUTE_MS,
  2 * HOUR_MS,
  6 * HOUR_MS,
  12 * HOUR_MS,
]
const KEPT_MS = 30 * DAY_MS

/** Makes one request at most, first attempts first, so a slow receiver delays no new message for long. */
export async function announceProposals(ctx: Context): Promise<void> {
  const webhook = await configuredWebhook(ctx)
  if (!webhook) return
  // Looking first keeps an idle server from taking the write lock.
  if (await endedBurst(ctx)) await inTransaction(ctx, queueBurst)
  const due = await ctx.db.webhookDelivery.findFirst({
    where: { dueAt: { lte: ctx.now() } },
    orderBy: [{ attempts: 'asc' }, { row: 'asc' }],
  })
  if (due) await attempt(ctx, webhook, due)
}

/** What has arrived since the last delivery, once it is time to announce it. */
async function endedBurst(ctx: Context): Promise<Span | null> {
  const last = await ctx.db.webhookDelivery.findFirst({ orderBy: { row: 'desc' } })
  const span = {
    afterRow: last?.upToRow ?? 0,
    upToRow: Math.max(await newestProposalRow(ctx), last?.upToRow ?? 0),
    since: last?.createdAt ?? new Date(0),
    until: ctx.now(),
  }
  // A time in the future comes from a clock that ran ahead, and is not waited for.
  const ages = (await arrivalTimes(ctx, span)).map((at) => Math.abs(+span.until - Date.parse(at)))
  if (ages.length === 0) return null
  return Math.min(...ages) >= QUIET_MS || Math.max(...ages) >= MAX_WAIT_MS ? span : null
}

async function queueBurst(ctx: Context): Promise<void> {
  const span = await endedBurst(ctx)
  if (!span) return
  const { until, ...start } = span
  const { count } = await newProposals(ctx, span, 'en')
  await ctx.db.webhookDelivery.deleteMany({ where: { createdAt: { lt: fromNow(ctx, -KEPT_MS) } } })
  await ctx.db.webhookDelivery.createMany({
    data: {
      ...start,
      id: clockOf(ctx).newId(),
      createdAt: until,
      count,
      state: 'pending',
      attempts: 0,
      dueAt: until,
    },
  })
}

async function attempt(ctx: Context, webhook: Webhook, delivery: WebhookDelivery): Promise<void> {
  const { id, attempts, createdAt } = delivery
  // One process of many wins this claim. If it dies, another tries again a minute later.
  const claim = await ctx.db.webhookDelivery.updateMany({
    where: { id, attempts },
    data: { attempts: attempts + 1, dueAt: fromNow(ctx, MINUTE_MS) },
  })
  if (claim.count === 0) return
  const record = (data: Partial<WebhookDelivery>) =>
    ctx.db.webhookDelivery.updateMany({
      where: { id },
      data: { dueAt: null, cause: null, ...data },
    })

  const language = await readSetting(ctx, 'message_language')
  const open = await newProposals(ctx, { ...delivery, until: createdAt }, language)
  if (open.count === 0) return void (await record({ state: 'unneeded' }))
  const announcement = { type: 'proposals.opened', at: createdAt, language, ...open } as const
  const failure = await postAnnouncement(ctx, webhook, id, announcement)
  if (!failure) return void (await record({ state: 'delivered' }))

  ctx.log.warn({ delivery: id, cause: failure.cause.en }, 'webhook failed')
  const cause = JSON.stringify(failure.cause)
  const wait = RETRY_AFTER_MS[attempts]
  if (wait === undefined) return void (await record({ state: 'failed', cause }))
  await record({
    cause,
    dueAt: fromNow(ctx, Math.max(wait, Math.min(failure.retryAfterMs, HOUR_MS))),
  })
}
