// What the made-up laptops report beyond outcomes.
import { inTransaction, type Context } from '@/lib/server/db/context'
import { listInbox } from '@/lib/server/inbox/list'
import { addReplay, replayOf } from '@/lib/server/proposals/replays'
import type { DemoPeople } from './people'

const CALLS_BY_MACHINE = [1140, 790, 370]

export async function addDemoReplays(ctx: Context, people: DemoPeople): Promise<void> {
  const { items } = await listInbox(ctx, people.reviewer.browser)
  const keys = items.flatMap((item) => replayOf(item)?.key ?? [])
  await inTransaction(ctx, async (ctx) => {
    for (const [index, key] of keys.entries()) {
      for (const [machine, { device }] of Object.values(people).entries()) {
        const calls = CALLS_BY_MACHINE[machine]
        if (calls)
          await addReplay(ctx, device, key, { calls, fired: (index * 3 + machine * 2) % 7 })
      }
    }
  })
}
