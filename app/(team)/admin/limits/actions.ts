'use server'

import { act, ask } from '@/app/_page/act'
import { changeLimits, previewLimits } from '@/lib/server/skills/limits'
import type { LimitsInput } from '@/lib/server/skills/views'

export async function saveLimits(input: LimitsInput) {
  return act(({ ctx, actor }) => changeLimits(ctx, actor, input))
}

export async function affectedBy(input: LimitsInput) {
  return ask(({ ctx, actor }) => previewLimits(ctx, actor, input))
}
