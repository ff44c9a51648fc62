import type { Operation } from '@/lib/protocol/operations'
import type { Context } from '@/lib/server/db/context'
import { loadStored } from '@/lib/server/storage/read'

/** An edit from a client of release 0.1.0 keeps the fields that the client does not know. */
export async function operationFromVersion1(ctx: Context, sent: Operation): Promise<Operation> {
  if (sent.kind !== 'change' || sent.change.kind !== 'revise') return sent
  const [stored] = await loadStored(ctx, [sent.learningId])
  const { revision } = sent.change
  // Every field of version 1 is required, so only later ones are left of the stored content.
  const content = { ...stored?.learning.content, ...revision.content }
  return { ...sent, change: { ...sent.change, revision: { ...revision, content } } }
}
