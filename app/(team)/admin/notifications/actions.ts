'use server'

import { act } from '@/app/_page/act'
import { getLocale } from '@/app/_page/preferences'
import { sendTestMail } from '@/lib/server/notifications/mail/admin'
import {
  renewWebhookSecret,
  retryWebhook,
  sendTestWebhook,
} from '@/lib/server/notifications/webhook/admin'

export async function testWebhook() {
  return act(({ ctx, actor }) => sendTestWebhook(ctx, actor))
}

export async function retryDeliveries() {
  return act(({ ctx, actor }) => retryWebhook(ctx, actor))
}

export async function renewSecret() {
  return act(({ ctx, actor }) => renewWebhookSecret(ctx, actor))
}

export async function testMail() {
  return act(async ({ ctx, actor }) => sendTestMail(ctx, actor, { language: await getLocale() }))
}
