// Runs at the end of a sync: writes the skill changes that the team has approved.
import { checkoutRoots } from '@/hooks-client/store/learnings/checkouts'
import {
  loadSharing,
  loadSkill,
  saveSkill,
  skillsToSync,
  updateSharing,
  type SkillKey,
} from '@/hooks-client/store/skills/records'
import type { Store } from '@/hooks-client/store/store'
import { addNotice } from '@/hooks-client/store/sync/notices'
import { projectNamed } from '@/lib/domain/project'
import { breachesAtWriting } from '@/lib/domain/refinement/check'
import { written } from '@/lib/domain/refinement/history'
import type { Approved, Skill } from '@/lib/domain/refinement/skill'
import { isRefusal, type Sentence } from '@/lib/domain/refusal'
import { addDays } from '@/lib/domain/time'
import { skillNoticeWords } from '@/lib/i18n/skills/notices'
import type { OperationOf } from '@/lib/protocol/operations'
import { findSkillFile, textIn, writeText, type SkillFile, type SkillWorkspace } from './files'
import { rulesFor } from './limits'
import { reportStep, shareSkill } from './sharing'

const HEAD_START_DAYS = 1

interface Copy {
  workspace: SkillWorkspace
  file: SkillFile
  text: string
}

export function applyApprovedSkillChanges(store: Store, serverNow: string): void {
  for (const key of skillsToSync(store.db)) {
    const copies = copiesOf(store, key)
    if (copies[0]) shareSkill(copies[0].workspace, copies[0].file)
    const skill = loadSkill(store.db, key)
    if (skill.approved) deliver(store, key, { skill, change: skill.approved, copies }, serverNow)
  }
}

/** The skill's readable files in this machine's checkouts of the project, latest first. */
function copiesOf(store: Store, { project, name }: SkillKey): Copy[] {
  return checkoutRoots(store, project).flatMap((root) => {
    const workspace = { store, checkout: { root, project: projectNamed(project) } }
    try {
      const file = findSkillFile(workspace, name)
      return file?.project === project ? [{ workspace, file, text: textIn(file) }] : []
    } catch {
      // `skills list` names the cause.
      return []
    }
  })
}

/** One laptop writes the change: the first to claim it whose file is the one that was reviewed. */
function deliver(
  store: Store,
  key: SkillKey,
  { skill, change, copies }: { skill: Skill; change: Approved; copies: Copy[] },
  serverNow: string,
): void {
  const { db, clock } = store
  const { claim, lastStep } = loadSharing(db, key)
  const isClaimed = claim !== null && claim.until > serverNow
  if (isClaimed && !claim.yours) return
  const report = (step: OperationOf<'skillDelivery'>['step']): void => {
    // One that the server ignored is tried again in the next hour.
    const mark = [change.id, step, claim?.until, serverNow.slice(0, 13)].join(' ')
    if (mark === lastStep) return
    reportStep(store, key, change.id, step)
    updateSharing(db, key, { lastStep: mark })
  }
  const cannot = (cause: Sentence): void =>
    addNotice(store, { key: `skill unwritten ${change.id}` }, (_, language) =>
      skillNoticeWords[language].unwritten(key.name, cause[language]),
    )
  const breaches = ({ workspace, text }: Copy) =>
    breachesAtWriting(skill, text, rulesFor(workspace, key.project))
  const alreadySo = copies.find(({ text }) => text === change.content)
  const writable = copies.find((each) => each !== alreadySo && breaches(each).length === 0)
  // Check the checkout that has the change first. One that never got it would look rolled back.
  const isRollback = change.restores !== null
  const letsOthersFirst =
    isRollback && !isClaimed && serverNow < addDays(change.at, HEAD_START_DAYS)
  if (alreadySo && !writable && letsOthersFirst) return
  const copy = isRollback ? (writable ?? alreadySo) : (alreadySo ?? writable)
  if (!copy) {
    const [breach] = copies[0] ? breaches(copies[0]) : []
    if (breach) cannot(breach.sentence)
    return isClaimed ? report('release') : undefined
  }
  if (!isClaimed) return report('claim')
  try {
    if (copy.text !== change.content) writeText(copy.file, change.content)
  } catch (error) {
    return cannot(isRefusal(error) ? error.sentence : { de: String(error), en: String(error) })
  }
  const isNoted = skill.versions.some(({ id }) => id === change.id)
  const noted = written({ ...skill, approved: renumbered(change, skill) }, clock)
  saveSkill(db, key.project, isNoted ? { ...skill, approved: null } : noted)
  report('written')
  addNotice(store, { key: `skill written ${change.id}` }, (_, language) =>
    skillNoticeWords[language].written(key.name, copy.file.path),
  )
}

/** A laptop has only the versions that it wrote, so the server's numbers are not its own. */
function renumbered(change: Approved, { versions }: Skill): Approved {
  if (change.restores === null) return change
  const restores = versions.findLastIndex(({ content }) => content === change.content) + 1
  return { ...change, restores }
}
