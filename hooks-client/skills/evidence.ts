// Recording what speaks for changing a skill.
import { noteCheckout } from '@/hooks-client/learnings/checkouts'
import { meta } from '@/hooks-client/store/db/meta'
import { loadSkill, saveSkill } from '@/hooks-client/store/skills/records'
import { excerpt } from '@/lib/domain/redaction/excerpt'
import { refuseBreaches, switchedOff } from '@/lib/domain/refinement/check'
import { skillNameOf } from '@/lib/domain/refinement/name'
import {
  CORRECTION_TYPES,
  withCorrections,
  withLearnings,
  type Correction,
} from '@/lib/domain/refinement/skill'
import { Refusal } from '@/lib/domain/refusal'
import {
  findSkillFile,
  requireSkillFile,
  unlessRefused,
  type SkillFile,
  type SkillWorkspace,
} from './files'
import { rulesFor, sharesSkills } from './limits'
import { keepSkill, openSkill, type OpenSkill } from './refresh'
import { shareSkill } from './sharing'

const MAX_NOTE_LENGTH = 500
const MAX_ID_LENGTH = 300

export type GivenCorrection = Pick<Correction, 'type' | 'sessionId'> &
  Partial<Correction> & { learningIds?: string[] }

export function recordCorrection(
  workspace: SkillWorkspace,
  name: string,
  { learningIds = [], note, ...given }: GivenCorrection,
): OpenSkill {
  const { db, clock } = workspace.store
  const file = requireSkillFile(workspace, name)
  const correction = checked({
    ...given,
    id: given.id ?? clock.newId(),
    at: given.at ?? clock.now().toISOString(),
    ...(note && { note: excerpt(note, MAX_NOTE_LENGTH) }),
  })
  return db.write(() => {
    const open = openSkill(workspace, file)
    if (!open.rules.limits.enable_learning) refuseBreaches([switchedOff(open.rules)])
    noteCheckout(workspace)
    const skill = withLearnings(withCorrections(open.skill, [correction]), learningIds)
    return keepSkill(workspace, { ...open, skill })
  })
}

/** Fit to be sent to a server, whoever wrote it. */
function checked(correction: Correction): Correction {
  const { id, sessionId, type, at } = correction
  if (CORRECTION_TYPES.includes(type) && /^\d{4}-/.test(at) && !Number.isNaN(Date.parse(at))) {
    const [ownId, session] = [id, sessionId].map((text) => String(text).slice(0, MAX_ID_LENGTH))
    return {
      ...correction,
      id: ownId || at,
      sessionId: session ?? '',
      at: new Date(at).toISOString(),
    }
  }
  throw new Refusal('invalid', {
    en: `A correction needs a type (${CORRECTION_TYPES.join(', ')}) and a time such as 2026-03-02T09:00:00Z.`,
    de: `Eine Korrektur braucht eine Art (${CORRECTION_TYPES.join(', ')}) und eine Zeit wie 2026-03-02T09:00:00Z.`,
  })
}

/** The learning came from a correction of this skill, and so belongs in its draft. */
export function linkLearning(workspace: SkillWorkspace, name: string, learningId: string): void {
  workspace.store.db.write(() => {
    const open = unlessRefused(() => openSkill(workspace, requireSkillFile(workspace, name)))
    if (!open?.skill.corrections.length) return
    keepSkill(workspace, { ...open, skill: withLearnings(open.skill, [learningId]) })
  })
}

export function countUse(workspace: SkillWorkspace, file: SkillFile): void {
  const { store } = workspace
  store.db.write(() => {
    const skill = loadSkill(store.db, file)
    saveSkill(store.db, file.project, { ...skill, uses: skill.uses + 1 })
    if (sharesSkills(store, file.project)) shareSkill(workspace, file)
  })
}

/**
 * For corrections from a file, whose skill need not be in this checkout yet. `add` says whether one
 * is new; `save` stores them, once for each skill. Use it inside a transaction.
 */
export function correctionImport(workspace: SkillWorkspace) {
  const { store, checkout } = workspace
  const bySkill = new Map<string, { project: string; fresh: Correction[] }>()
  return {
    add(given: string, parsed: Correction): boolean {
      const name = skillNameOf(given)
      const correction = checked(parsed)
      let entry = bySkill.get(name)
      if (!entry) {
        const project = findSkillFile(workspace, name)?.project ?? checkout.project.name
        const rules = rulesFor(workspace, project)
        if (!rules.limits.enable_learning) refuseBreaches([switchedOff(rules)])
        bySkill.set(name, (entry = { project, fresh: [] }))
      }
      // A mark of its own, since a skill remembers only its latest used corrections.
      const mark = `${entry.project} ${name} ${correction.id}`
      if (meta.importedCorrection.has(store.db, mark)) return false
      meta.importedCorrection.add(store.db, mark)
      entry.fresh.push(correction)
      return true
    },
    save(): void {
      for (const [name, { project, fresh }] of bySkill) {
        saveSkill(store.db, project, withCorrections(loadSkill(store.db, { project, name }), fresh))
        noteCheckout(workspace)
      }
    },
  }
}
