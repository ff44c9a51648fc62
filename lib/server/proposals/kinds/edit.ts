import { fingerprintOf, sameContent } from '@/lib/domain/content/identity'
import type { Change } from '@/lib/domain/learning/changes'
import { findRevision } from '@/lib/server/storage/history'
import { endorse } from './endorse'
import type { Case, Kind, Wording } from './kind'

function wording({ proposal: { revision, move }, learning }: Case): Wording {
  return { content: (revision ?? learning).content, project: (move ?? learning).project }
}

/**
 * New text or a new scope. It stays open when the learning ends, since it may hold the only copy of
 * that text.
 */
export const edit: Kind = {
  value: 45,
  wording,

  stands(now) {
    const { content, project } = wording(now)
    return project !== now.learning.project || !sameContent(content, now.learning.content)
  },

  async approve(decision) {
    const { ctx, clock, learning, proposal } = decision
    const at = clock.now().toISOString()
    const first: Change[] = []
    if (proposal.move) first.push({ kind: 'move', project: proposal.move.project, at })
    if (proposal.revision) {
      // Keep the revision's id, since the proposer's laptop may have built on it. After an undo,
      // the id is already used.
      const taken = await findRevision(ctx, learning.id, proposal.revision.id)
      const id = taken ? clock.newId() : proposal.revision.id
      const revision = { ...proposal.revision, id, parentId: learning.revisionId, at }
      first.push({ kind: 'revise', revision, fingerprint: fingerprintOf(revision.content) })
    }
    return endorse(decision, { first })
  },
}

/** An edit of a text that has changed since. Approving takes it; rejecting keeps the present one. */
export const editConflict: Kind = { ...edit, value: 90, reveals: true }
