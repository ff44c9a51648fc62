// What a person has chosen about their e-mail.
import type { Language } from '@/lib/domain/content/content'
import type { Actor } from '@/lib/server/access/actor'
import { requireRole } from '@/lib/server/access/guards'
import type { Context } from '@/lib/server/db/context'
import type { MailReader } from '@/lib/server/db/generated/prisma/client'
import { readSetting } from '@/lib/server/settings/settings'
import { mailIsOn } from './send'

/** Null while the team sends no e-mail. */
export async function wantsDigest(ctx: Context, actor: Actor): Promise<boolean | null> {
  const { id } = requireRole(actor, 'member')
  return (await mailIsOn(ctx)) ? ((await readerOf(ctx, id))?.wantsDigest ?? true) : null
}

export async function chooseDigest(
  ctx: Context,
  actor: Actor,
  { wanted }: { wanted: boolean },
): Promise<void> {
  await updateReader(ctx, requireRole(actor, 'member').id, { wantsDigest: wanted })
}

/** E-mails follow the language in which a person last used the dashboard. */
export async function noteLanguage(
  ctx: Context,
  actor: Actor,
  { language }: { language: Language },
): Promise<void> {
  const { id } = requireRole(actor, 'member')
  if ((await readerOf(ctx, id))?.language !== language) await updateReader(ctx, id, { language })
}

export async function languageOf(ctx: Context, personId: string): Promise<Language> {
  const used = (await readerOf(ctx, personId))?.language as Language | null | undefined
  return used ?? readSetting(ctx, 'message_language')
}

function readerOf(ctx: Context, personId: string) {
  return ctx.db.mailReader.findUnique({ where: { personId } })
}

export async function updateReader(
  ctx: Context,
  personId: string,
  changes: Partial<MailReader>,
): Promise<void> {
  await ctx.db.mailReader.upsert({
    where: { personId },
    create: { ...changes, personId },
    update: changes,
  })
}
