// Which operations a token may send.
import { Refusal } from '@/lib/domain/refusal'
import type { Operation } from '@/lib/protocol/operations'
import type { DeviceActor } from '@/lib/server/access/actor'
import { readOnlyRefusal } from '@/lib/server/access/guards'

/**
 * A client sends counts and reports by itself, so those that its token may not send are only
 * ignored. A learning or an edit is refused, so that its author hears of it.
 */
export function isAccepted({ access }: DeviceActor, operation: Operation): boolean {
  if (access === 'write') return true
  const change = operation.kind === 'change' ? operation.change : null
  if (change?.kind === 'event' && ['approved', 'rejected'].includes(change.event.kind)) return false
  if (change?.kind === 'event' || operation.kind === 'sessionCounts') return access !== 'read'
  if (operation.kind !== 'share' && (!change || change.kind === 'locate')) return false
  if (access === 'propose') return true
  if (access === 'read') throw readOnlyRefusal()
  throw new Refusal('forbidden', {
    de: 'Dieses Token darf nichts vorschlagen. Ein Admin kann das unter Verwaltung → Dienste erlauben.',
    en: 'This token may not propose anything. An admin can allow that under Admin → Services.',
  })
}
