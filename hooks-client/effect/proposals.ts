// Proposals from evidence where the user is the whole team. They are worked out when asked for.
import { asShown } from '@/hooks-client/learnings/as-shown'
import { approveLearning, archiveLearning } from '@/hooks-client/learnings/decide'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { meta } from '@/hooks-client/store/db/meta'
import { changeLearning } from '@/hooks-client/store/learnings/changes'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { listLearnings } from '@/hooks-client/store/learnings/list'
import type { Store } from '@/hooks-client/store/store'
import type { Content } from '@/lib/domain/content/content'
import {
  findingFromGonePaths,
  findingFromIdleness,
  findingFromOutcomes,
  type Declined,
  type Finding,
} from '@/lib/domain/effect/findings'
import { revise } from '@/lib/domain/learning/decisions'
import type { Learning } from '@/lib/domain/learning/learning'
import { DECISION_REASONS } from '@/lib/domain/learning/reasons'
import { scopeOf } from '@/lib/domain/learning/scope'
import { scopesOf } from '@/lib/domain/project'
import { hardened, softened } from '@/lib/domain/proposals/strictness'
import { Refusal } from '@/lib/domain/refusal'
import { withGonePaths } from './gone-paths'

export interface OwnProposal extends Finding {
  learning: Learning
}

/** For this project's and the global rules that the user has approved. Published ones are decided in the dashboard. */
export function ownProposals(workspace: Workspace): OwnProposal[] {
  const learnings = listLearnings(
    workspace.store,
    { scopes: scopesOf(workspace.checkout.project), statuses: ['approved'], audience: 'author' },
    'firstStored',
  )
  return proposalsFor(workspace, learnings)
}

export function findProposal(workspace: Workspace, name: string): OwnProposal {
  const learning = findLearning(workspace.store, name)
  const { slug } = learning
  if (learning.audience === 'team') {
    throw new Refusal('forbidden', {
      en: `${slug} is published for the team, so proposals about it are decided in the dashboard's inbox.`,
      de: `${slug} ist für das Team veröffentlicht, daher wird über Vorschläge dazu im Dashboard entschieden.`,
    })
  }
  const [proposal] = proposalsFor(workspace, [learning])
  if (proposal) return proposal
  throw new Refusal('not_found', {
    en: `Nothing is proposed for ${slug}. \`lehrgeld audit\` lists what is.`,
    de: `Für ${slug} ist nichts vorgeschlagen. \`lehrgeld audit\` zeigt, was ansteht.`,
  })
}

/** The content that accepting puts in force; `null` for a retirement. */
export function proposedContent({
  kind,
  hardenTo,
  learning: { content },
}: OwnProposal): Content | null {
  if (kind === 'retire') return null
  return kind === 'harden' ? hardened(content, hardenTo) : softened(content)
}

export function acceptProposal(workspace: Workspace, proposal: OwnProposal): Learning {
  const { learning } = proposal
  const content = proposedContent(proposal)
  if (content) return approveAs(workspace, learning, content)
  return asShown(workspace, learning, ({ id }) =>
    archiveLearning(workspace, id, DECISION_REASONS.retired.en),
  )
}

/** The user has seen this content and said yes to it. */
export function approveAs(workspace: Workspace, seen: Learning, content: Content): Learning {
  const { store } = workspace
  return asShown(workspace, seen, (learning) => {
    changeLearning(store, learning.id, revise(learning, content, null, store.clock))
    return approveLearning(workspace, learning.id)
  })
}

/** It is not proposed again without new evidence. */
export function declineProposal(store: Store, { learning, evidence }: OwnProposal): void {
  store.db.write(() => {
    const others = meta.declinedProposals
      .get(store.db, learning.id)
      .filter((each) => each.evidence.cause !== evidence.cause)
    const declined: Declined[] = [...others, { evidence, at: store.clock.now().toISOString() }]
    meta.declinedProposals.set(store.db, declined, learning.id)
  })
}

function proposalsFor({ store, checkout }: Workspace, learnings: Learning[]): OwnProposal[] {
  const now = store.clock.now().toISOString()
  const scopes = scopesOf(checkout.project)
  const here = learnings.filter((learning) => scopes.includes(scopeOf(learning)))
  const gone = new Set(withGonePaths(checkout.root, here))
  return learnings.flatMap((learning) => {
    const declined = meta.declinedProposals.get(store.db, learning.id)
    const finding =
      (gone.has(learning) ? findingFromGonePaths(learning, declined) : null) ??
      findingFromIdleness(learning, declined, now) ??
      findingFromOutcomes(learning, declined)
    return finding ? [{ ...finding, learning }] : []
  })
}
