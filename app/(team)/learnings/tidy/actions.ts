'use server'

import { act, ask } from '@/app/_page/act'
import { getLocale } from '@/app/_page/preferences'
import { applyTidying, suggestTidying } from '@/lib/server/translation/tidy'

export async function suggest(ids: string[]) {
  const language = await getLocale()
  return ask(({ ctx, actor }) => suggestTidying(ctx, actor, { ids, language }))
}

export async function apply(input: Parameters<typeof applyTidying>[2]) {
  return act(({ ctx, actor }) => applyTidying(ctx, actor, input))
}
