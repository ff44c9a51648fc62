import { findLearning } from '@/hooks-client/store/learnings/find'
import { addOverride } from '@/hooks-client/store/sessions/overrides'
import { blocks, type Learning } from '@/lib/domain/learning/learning'
import { redact } from '@/lib/domain/redaction/redact'
import { Refusal } from '@/lib/domain/refusal'
import { requireReason } from './reason'
import type { Workspace } from './workspace'

export function findBlocking({ store }: Workspace, name: string): Learning {
  const learning = findLearning(store, name)
  if (blocks(learning)) return learning
  throw new Refusal('invalid', {
    en: `${learning.slug} is no approved guard or hold, so it blocks nothing.`,
    de: `${learning.slug} ist keine bestätigte Sperre und kein Halt und blockiert daher nichts.`,
  })
}

/** Lets the next call through that this guard would stop. Only the user may ask for it. */
export function overrideGuard(workspace: Workspace, name: string, reason: string): Learning {
  const learning = findBlocking(workspace, name)
  addOverride(workspace.store, learning, redact(requireReason(reason)))
  return learning
}
