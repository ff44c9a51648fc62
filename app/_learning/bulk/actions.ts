'use server'

import { act } from '@/app/_page/act'
import { changeLearnings } from '@/lib/server/inbox/bulk'

export async function changeSeveral(input: Parameters<typeof changeLearnings>[2]) {
  return act(({ ctx, actor }) => changeLearnings(ctx, actor, input))
}
