// Rows for clients of release 0.1.0. They ignore fields that they do not know, and report a
// row of an unknown kind as unreadable.
import type { Row, RowOf } from '@/lib/protocol/rows'
import type { DeviceActor } from '@/lib/server/access/actor'
import { isAuthor } from '@/lib/server/storage/readers'

const NEEDS_UPGRADE =
  'It now applies to some folders only. Upgrade Lehrgeld to get it back. / Es gilt jetzt nur in einigen Ordnern. Aktualisiere Lehrgeld, um es zurückzubekommen.'

/** The row as such a client may have it, or `null` if it gets none. */
export function rowForVersion1(row: Row, device: DeviceActor): Row | null {
  switch (row.kind) {
    case 'learning':
      return withoutFolderScope(row, device)
    case 'replay':
      return row.appliesTo ? null : row
    case 'counts':
    case 'withheld':
    case 'purged':
    case 'rejection':
    case 'skill':
    case 'limits':
      return row
    default:
      return null
  }
}

/** Such a client would apply a learning with `appliesTo` in every folder. */
function withoutFolderScope(row: RowOf<'learning'>, device: DeviceActor): Row {
  const { ruleFile, ...learning } = row.learning
  const revisions = row.revisions.filter(({ content }) => !content.appliesTo)
  if (!learning.content.appliesTo) return { ...row, learning, revisions }
  const last = revisions.at(-1)
  if (!last || !isAuthor(device, learning)) return { kind: 'withheld', id: learning.id }
  // A laptop keeps its user's own learning when it is withheld, so it gets the old text as archived.
  const end = learning.end ?? { status: 'archived', at: learning.updatedAt, reason: NEEDS_UPGRADE }
  return {
    ...row,
    learning: { ...learning, revisionId: last.id, content: last.content, end },
    revisions,
  }
}
