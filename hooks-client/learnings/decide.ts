// What the user decides about a learning, from the terminal or the host's dialog.
import { changeLearning } from '@/hooks-client/store/learnings/changes'
import { findLearning, findStored } from '@/hooks-client/store/learnings/find'
import { setMuted } from '@/hooks-client/store/learnings/write'
import type { Change } from '@/lib/domain/learning/changes'
import {
  approveAsAuthor,
  archive,
  graduate,
  rejectAsAuthor,
  restore,
} from '@/lib/domain/learning/decisions'
import { happened } from '@/lib/domain/learning/happened'
import { isActive, isApproved, type Learning } from '@/lib/domain/learning/learning'
import { nameSchema } from '@/lib/domain/learning/schema'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import { Refusal } from '@/lib/domain/refusal'
import { keepKnowledgeEntry } from './knowledge-base'
import { requireReason } from './reason'
import type { Workspace } from './workspace'

function decide(
  { store }: Workspace,
  name: string,
  changesFor: (learning: Learning) => Change[],
): Learning {
  return store.db.write(() => {
    const learning = findLearning(store, name)
    return changeLearning(store, learning.id, changesFor(learning))
  })
}

function active(learning: Learning): Learning {
  if (isActive(learning)) return learning
  const { slug } = learning
  throw new Refusal('stale', {
    en: `${slug} is archived or graduated. Bring it back first: lehrgeld restore ${slug}`,
    de: `${slug} ist archiviert oder in einen Skill übernommen. Hole es zuerst zurück: lehrgeld restore ${slug}`,
  })
}

/** What the team has published is past its author's verdict. */
function unpublished(learning: Learning): Learning {
  if (learning.audience === 'author') return learning
  const { slug } = learning
  throw new Refusal('forbidden', {
    en: `${slug} is published for the team. Switch it off for yourself with \`lehrgeld mute ${slug}\`, or propose to retire it with \`lehrgeld archive\`.`,
    de: `${slug} ist für das Team veröffentlicht. Schalte es mit \`lehrgeld mute ${slug}\` für dich aus, oder schlage mit \`lehrgeld archive\` vor, es auszumustern.`,
  })
}

export function approveLearning(workspace: Workspace, name: string): Learning {
  const { store } = workspace
  return decide(workspace, name, (learning) => {
    keepKnowledgeEntry(workspace, active(learning))
    const settled = learning.audience === 'team' && !learning.awaitsApproval
    return settled ? [] : approveAsAuthor(learning, store.clock)
  })
}

export function rejectLearning(workspace: Workspace, name: string, reason: string): Learning {
  requireReason(reason)
  return decide(workspace, name, (learning) =>
    rejectAsAuthor(unpublished(active(learning)), reason, workspace.store.clock),
  )
}

export function archiveLearning(workspace: Workspace, name: string, reason: string): Learning {
  requireReason(reason)
  return decide(workspace, name, () => [archive(reason, workspace.store.clock)])
}

export function graduateLearning(workspace: Workspace, name: string, target: string): Learning {
  parseOrRefuse(nameSchema, target)
  return decide(
    workspace,
    name,
    (learning) => active(learning) && [graduate(target, workspace.store.clock)],
  )
}

export function restoreLearning(workspace: Workspace, name: string): Learning {
  return decide(workspace, name, () => [restore(workspace.store.clock)])
}

/** `points` replaces the usual step. */
export function rateLearning(
  workspace: Workspace,
  name: string,
  kind: 'helped' | 'failed',
  points?: number,
): Learning {
  return decide(workspace, name, () => [happened(kind, workspace.store.clock, { points })])
}

/** Switches a learning off or on for this machine alone. */
export function muteLearning({ store }: Workspace, name: string, muted: boolean): Learning {
  return store.db.write(() => {
    const stored = findStored(store, name)
    setMuted(store.db, stored, muted)
    return stored.learning
  })
}

/** Settles a contradiction. The rule that stays is approved, so that the user is not left with none. */
export function keepOnly(
  workspace: Workspace,
  kept: Learning,
  group: Learning[],
  reason: string,
): void {
  workspace.store.db.write(() => {
    for (const { id } of group) if (id !== kept.id) archiveLearning(workspace, id, reason)
    if (!isApproved(kept)) approveLearning(workspace, kept.id)
  })
}
