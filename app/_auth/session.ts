import { cache } from 'react'
import { ANONYMOUS, type Actor } from '@/lib/server/access/actor'
import { actorOfSession } from '@/lib/server/access/sessions'
import type { Context } from '@/lib/server/db/context'
import { serverContext } from '@/lib/server/runtime/server-context'
import { nextAuth } from './next-auth'

/** Who is behind this page or server action, read from the database once per request. */
const currentActor = cache(async (): Promise<Actor> => {
  const token = (await nextAuth.auth())?.user?.id
  return token ? actorOfSession(await serverContext(), token) : ANONYMOUS
})

/** The first two arguments of every operation. */
export async function currentCall(): Promise<{ ctx: Context; actor: Actor }> {
  // The actor first: reading its cookie stops `next build` before it would open a database.
  const actor = await currentActor()
  return { ctx: await serverContext(), actor }
}
