import { fingerprintOf, sameContent } from '@/lib/domain/content/identity'
import type { Change } from '@/lib/domain/learning/changes'
import { findWritten, keepAsWritten } from '@/lib/server/storage/history'
import { endorse } from './endorse'
import type { Case, Kind, Wording } from './kind'

function wording({ proposal: { revision, merged, move }, learning }: Case): Wording {
  const content = merged?.value ?? (revision ?? learning).content
  return { content, project: (move ?? learning).project }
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
      const { content } = wording(decision)
      if (!sameContent(content, proposal.revision.content))
        await keepAsWritten(ctx, learning.id, proposal.revision)
      // Keep the revision's id, since the proposer's laptop may have built on it. After a merge or
      // an undo, the id is already used.
      const taken = await findWritten(ctx, learning.id, proposal.revision.id)
      const id = taken ? clock.newId() : proposal.revision.id
      const revision = { ...proposal.revision, id, parentId: learning.revisionId, content, at }
      first.push({ kind: 'revise', revision, fingerprint: fingerprintOf(content) })
    }
    return endorse(decision, { first })
  },
}

/** An edit of a field that has changed since. Approving takes it; rejecting keeps the present text. */
export const editConflict: Kind = { ...edit, value: 90, reveals: true }
