// Proposing and deciding on this machine. In a linked project, proposals go to the team instead.
import { noteCheckout } from '@/hooks-client/learnings/checkouts'
import { changeLearning } from '@/hooks-client/store/learnings/changes'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { storedById } from '@/hooks-client/store/learnings/rows'
import { isShared } from '@/hooks-client/store/learnings/sharing'
import { saveSkill } from '@/hooks-client/store/skills/records'
import { breachesAtWriting, refuseBreaches } from '@/lib/domain/refinement/check'
import { approve, dismiss, type Verdict } from '@/lib/domain/refinement/decide'
import { graduationOffer, graduationsAfter } from '@/lib/domain/refinement/graduation'
import { rollBack, written } from '@/lib/domain/refinement/history'
import { propose, type Offer } from '@/lib/domain/refinement/propose'
import type { Edit, Skill } from '@/lib/domain/refinement/skill'
import { Refusal } from '@/lib/domain/refusal'
import { requireSkillFile, textIn, writeText, type SkillWorkspace } from './files'
import { keepSkill, openSkill, type OpenSkill } from './refresh'
import { reportStep, shareOffer } from './sharing'

export function proposeText(
  workspace: SkillWorkspace,
  name: string,
  content: string,
  drafter: 'agent' | 'person',
): OpenSkill {
  return offer(workspace, name, () => ({ content, drafter, author: null }))
}

/** Proposes to embed a learning. It graduates when the change is written. */
export function proposeGraduation(workspace: SkillWorkspace, ref: string, name: string): OpenSkill {
  return offer(workspace, name, (open) => {
    const learning = findLearning(workspace.store, ref)
    if (open.isShared && !isShared(workspace.store.db, learning.id)) {
      throw new Refusal('invalid', {
        en: `The team does not have ${learning.slug} yet. Approve or share it first.`,
        de: `Das Team hat ${learning.slug} noch nicht. Bestätige oder teile es zuerst.`,
      })
    }
    return graduationOffer(open.skill, learning, open.rules)
  })
}

/** The caller has a person's yes: for the proposal `shown`, or else for the one that is open. */
export function applyProposal(
  workspace: SkillWorkspace,
  name: string,
  shown?: Pick<Edit, 'content'>,
): OpenSkill {
  return inSkill(workspace, name, (found) => {
    const open = ownToDecide(found).skill.proposal ? found : keepSkill(workspace, found)
    const verdict = verdictOn(open, shown)
    return write(workspace, open, approve(open.skill, verdict, open.rules, workspace.store.clock))
  })
}

export function dismissProposal(
  workspace: SkillWorkspace,
  name: string,
  shown?: Pick<Edit, 'content'>,
): OpenSkill {
  return inSkill(workspace, name, (open) => {
    const skill = dismiss(ownToDecide(open).skill, verdictOn(open, shown), workspace.store.clock)
    return keepSkill(workspace, { ...open, skill })
  })
}

/** To the version before the last refinement, or to the one with the number `to`. */
export function rollBackSkill(workspace: SkillWorkspace, name: string, to?: number): OpenSkill {
  return inSkill(workspace, name, (open) => {
    const { store } = workspace
    const skill = rollBack(open.skill, { to, by: null }, store.clock)
    const undone = skill.versions[skill.approved?.restores ?? -1]
    if (open.isShared && undone) reportStep(store, open.file, undone.id, 'rolledBack')
    return write(workspace, open, skill)
  })
}

/** An answer holds only for the text that was shown. */
function verdictOn({ skill: { proposal } }: OpenSkill, shown?: Pick<Edit, 'content'>): Verdict {
  const isOther = shown !== undefined && shown.content !== proposal?.content
  return { seen: isOther ? 'another' : (proposal?.id ?? null), by: null }
}

function inSkill(
  workspace: SkillWorkspace,
  name: string,
  work: (open: OpenSkill) => OpenSkill,
): OpenSkill {
  const file = requireSkillFile(workspace, name)
  return workspace.store.db.write(() => work(openSkill(workspace, file)))
}

function offer(workspace: SkillWorkspace, name: string, make: (open: OpenSkill) => Offer) {
  return inSkill(workspace, name, (open) => {
    const skill = propose(open.skill, make(open), open.rules, workspace.store.clock)
    const kept = keepSkill(workspace, { ...open, skill })
    noteCheckout(workspace)
    if (open.isShared && skill.proposal) shareOffer(workspace, open.file, skill.proposal)
    return kept
  })
}

export function ownToDecide(open: OpenSkill): OpenSkill {
  if (!open.isShared) return open
  const { name } = open.file
  throw new Refusal('forbidden', {
    en: `This project is linked to a team, so a reviewer decides on ${name} in the dashboard, under Skills.`,
    de: `Dieses Projekt ist mit einem Team verknüpft. Über ${name} entscheidet deshalb ein Reviewer im Dashboard, unter Skills.`,
  })
}

/** The file comes last, so that a failure before it leaves both it and the record as they were. */
function write(workspace: SkillWorkspace, open: OpenSkill, decided: Skill): OpenSkill {
  const { store } = workspace
  const { file, rules } = open
  const skill = written(decided, store.clock)
  saveSkill(store.db, file.project, skill)
  const load = (id: string) => storedById(store.db, id)?.learning
  for (const { learning, changes } of graduationsAfter(skill, load, store.clock))
    changeLearning(store, learning.id, changes)
  refuseBreaches(breachesAtWriting(decided, textIn(file), rules))
  if (decided.approved) writeText(file, decided.approved.content)
  return { ...open, skill }
}
