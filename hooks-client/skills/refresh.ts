// Updates a skill's record from its file, its learnings and the limits.
import { listLearnings, type Filter } from '@/hooks-client/store/learnings/list'
import { loadSharing, loadSkill, saveSkill } from '@/hooks-client/store/skills/records'
import type { Store } from '@/hooks-client/store/store'
import { STATUSES, type Learning } from '@/lib/domain/learning/learning'
import { scopesOf } from '@/lib/domain/project'
import { breachesNow, type Rules } from '@/lib/domain/refinement/check'
import type { RefinementEffect } from '@/lib/domain/refinement/history'
import { targetOf } from '@/lib/domain/refinement/name'
import { redraft } from '@/lib/domain/refinement/propose'
import { withLearnings, type Skill } from '@/lib/domain/refinement/skill'
import { textIn, type SkillFile, type SkillWorkspace } from './files'
import { rulesFor, sharesSkills } from './limits'
import { shareSkill } from './sharing'

export interface OpenSkill {
  file: SkillFile
  skill: Skill
  rules: Rules
  /** The team decides on it, in the browser. */
  isShared: boolean
  /** As the dashboard shows it. Missing if the skill is not shared, or the server has not said. */
  teamEffect?: RefinementEffect | null
}

/** Saves nothing. Call it in the transaction that does. */
export function openSkill(workspace: SkillWorkspace, file: SkillFile): OpenSkill {
  const { store } = workspace
  const isShared = sharesSkills(store, file.project)
  const stored = loadSkill(store.db, file)
  return {
    file,
    // After a project is unlinked, the team's approved change no longer blocks it.
    skill: { ...stored, text: textIn(file), approved: isShared ? stored.approved : null },
    rules: rulesFor(workspace, file.project),
    isShared,
    teamEffect: isShared ? loadSharing(store.db, file).teamEffect : undefined,
  }
}

/** Saves it, with a fresh draft if one is due; in a linked project the server drafts. */
export function keepSkill(workspace: SkillWorkspace, open: OpenSkill): OpenSkill {
  const { store } = workspace
  const { file, rules, isShared } = open
  let { skill } = open
  if (breachesNow(skill, null, rules).length === 0) {
    skill = withLearnings(skill, taggedFor(workspace, file.name))
    if (!isShared) skill = redraft(skill, linkedLearnings(store, skill), rules, store.clock)
  }
  saveSkill(store.db, file.project, skill)
  if (isShared) shareSkill(workspace, file)
  return { ...open, skill }
}

export function linkedLearnings(store: Store, { learningIds }: Skill): Learning[] {
  return listLearnings(store, { ids: learningIds, statuses: STATUSES }, 'firstStored')
}

function taggedFor({ store, checkout }: SkillWorkspace, name: string): string[] {
  const filter: Filter = {
    scopes: scopesOf(checkout.project),
    statuses: ['pending', 'approved'],
    tag: targetOf(name),
  }
  return listLearnings(store, filter, 'firstStored').map(({ id }) => id)
}
