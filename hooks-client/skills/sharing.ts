// What the team hears about a skill in a linked project's checkout. Callers hold a transaction.
import { isShared } from '@/hooks-client/store/learnings/sharing'
import {
  loadSharing,
  loadSkill,
  updateSharing,
  type SkillKey,
} from '@/hooks-client/store/skills/records'
import type { Store } from '@/hooks-client/store/store'
import { enqueue } from '@/hooks-client/store/sync/outbox'
import { breachesNow } from '@/lib/domain/refinement/check'
import type { Skill, SkillProposal } from '@/lib/domain/refinement/skill'
import type { OperationOf } from '@/lib/protocol/operations'
import { textIn, type SkillFile, type SkillWorkspace } from './files'
import { checkoutLimits, rulesFor } from './limits'

type Evidence = OperationOf<'skillEvidence'>

/** Queues what the server lacks: counts, and the text once the skill is up for refinement. */
export function shareSkill(workspace: SkillWorkspace, file: SkillFile): void {
  const skill = loadSkill(workspace.store.db, file)
  shareEvidence(workspace.store, file, skill)
  if (breachesNow(skill, null, rulesFor(workspace, file.project)).length === 0)
    shareText(workspace, file, skill)
}

export function shareOffer(
  workspace: SkillWorkspace,
  file: SkillFile,
  { base, content, drafter, graduating }: SkillProposal,
): void {
  const offer = { content, graduating, drafter: drafter === 'agent' ? drafter : 'person' } as const
  queueText(workspace, file, base, offer)
}

export function reportStep(
  store: Store,
  { project, name }: SkillKey,
  changeId: string,
  step: OperationOf<'skillDelivery'>['step'],
): void {
  enqueue(store, { kind: 'skillDelivery', project, name, changeId, step }, { scope: project })
}

function shareEvidence(store: Store, key: SkillKey, skill: Skill): void {
  const { db } = store
  const { project, name } = key
  const { sentIds, sentUses } = loadSharing(db, key)
  const sent = new Set(sentIds)
  const shared = skill.learningIds.filter((id) => isShared(db, id))
  const news: Evidence = {
    kind: 'skillEvidence',
    project,
    name,
    uses: skill.uses - sentUses,
    corrections: skill.corrections
      .filter(({ id }) => !sent.has(id))
      .map(({ id, sessionId, type, at }) => ({ id, sessionId, type, at })),
    learningIds: shared.filter((id) => !sent.has(id)),
  }
  const onlyUses = news.corrections.length + news.learningIds.length === 0
  if (onlyUses && news.uses === 0) return
  const add = (earlier: Evidence): Evidence => ({ ...earlier, uses: earlier.uses + news.uses })
  enqueue(store, news, { scope: project, bundle: onlyUses ? { key: name, add } : undefined })
  updateSharing(db, key, {
    sentUses: skill.uses,
    sentIds: [...skill.corrections.map(({ id }) => id), ...shared],
  })
}

/**
 * Sends the text only if the server has none, or has this file's previous text. A laptop on another
 * branch then cannot replace the text under review.
 */
function shareText(workspace: SkillWorkspace, file: SkillFile, skill: Skill): void {
  const { db } = workspace.store
  const { teamText, lastText, lastEvidence, lastLimits } = loadSharing(db, file)
  const text = textIn(file)
  const evidence = skill.corrections[0]?.id ?? null
  const isWanted =
    teamText === null ? lastEvidence !== evidence || lastText !== text : lastText === teamText
  if (text !== teamText && !isWanted) return
  const limits = JSON.stringify(checkoutLimits(workspace))
  if (text !== teamText || (lastLimits ?? limits) !== limits) queueText(workspace, file, text)
  updateSharing(db, file, { lastText: text, lastEvidence: evidence, lastLimits: limits })
}

function queueText(
  workspace: SkillWorkspace,
  { project, name }: SkillKey,
  text: string,
  offer?: OperationOf<'skillText'>['offer'],
): void {
  const limits = checkoutLimits(workspace)
  const operation = { kind: 'skillText', project, name, text, limits, offer } as const
  enqueue(workspace.store, operation, { scope: project })
}
