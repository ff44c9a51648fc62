'use server'

import { act } from '@/app/_page/act'
import { promoteRule } from '@/lib/server/projects/promotion'

export async function promote(input: Parameters<typeof promoteRule>[2]) {
  return act(({ ctx, actor }) => promoteRule(ctx, actor, input))
}
