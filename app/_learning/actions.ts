'use server'

import { ask } from '@/app/_page/act'
import { checkLearning, testTriggers } from '@/lib/server/learnings/check'

export async function checkDraft(input: Parameters<typeof checkLearning>[2]) {
  return ask(async ({ ctx, actor }) => checkLearning(ctx, actor, input))
}

export async function tryTriggers(input: Parameters<typeof testTriggers>[2]) {
  return ask(async ({ ctx, actor }) => testTriggers(ctx, actor, input))
}
