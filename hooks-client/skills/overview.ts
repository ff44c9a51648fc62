// Skills as the terminal, the agent and programs are shown them.
import { structuredPatch } from 'diff'
import { loadSkill, recordedNames } from '@/hooks-client/store/skills/records'
import { breachesNow, cooldownEnd } from '@/lib/domain/refinement/check'
import { driftPercent, effectOf, type RefinementEffect } from '@/lib/domain/refinement/history'
import type { Edit } from '@/lib/domain/refinement/skill'
import { isRefusal, type Sentence } from '@/lib/domain/refusal'
import {
  findSkillFile,
  IN_HOME,
  requireSkillFile,
  skillNames,
  type SkillFile,
  type SkillWorkspace,
} from './files'
import { keepSkill, openSkill, type OpenSkill } from './refresh'

const NO_FILE: Sentence = {
  en: 'Its file is not in this checkout.',
  de: 'Seine Datei liegt nicht in diesem Checkout.',
}

interface Unreadable {
  name: string
  corrections: number
  problem: Sentence
}

/** The skills here by name, and the agents that have been corrected or refined. */
export function listSkills(workspace: SkillWorkspace): (OpenSkill | Unreadable)[] {
  const { db } = workspace.store
  const project = workspace.checkout.project.name
  const recorded = recordedNames(db, project)
  const inHome = recordedNames(db, IN_HOME)
  const found = skillNames(workspace).filter((name) => !name.includes(':') || inHome.includes(name))
  return [...new Set([...found, ...recorded])].sort().flatMap<OpenSkill | Unreadable>((name) => {
    const corrections = loadSkill(db, { project, name }).corrections.length
    try {
      const file = findSkillFile(workspace, name)
      if (file) return [current(workspace, file)]
      return corrections > 0 ? [{ name, corrections, problem: NO_FILE }] : []
    } catch (error) {
      if (isRefusal(error)) return [{ name, corrections, problem: error.sentence }]
      throw error
    }
  })
}

export function showSkill(workspace: SkillWorkspace, name: string): OpenSkill {
  return current(workspace, requireSkillFile(workspace, name))
}

function current(workspace: SkillWorkspace, file: SkillFile): OpenSkill {
  return workspace.store.db.write(() => keepSkill(workspace, openSkill(workspace, file)))
}

/** The limits allow a change, but nothing on this machine says which. */
export function needsDraft({ skill, rules }: OpenSkill): boolean {
  return !skill.proposal && breachesNow(skill, null, rules).length === 0
}

/** The whole team's counts in a linked project, else this laptop's. */
export function shownEffect({ skill, teamEffect }: OpenSkill): RefinementEffect | null {
  return teamEffect === undefined ? effectOf(skill) : teamEffect
}

export function skillJson(open: OpenSkill, language: keyof Sentence) {
  const { file, skill, rules, isShared } = open
  const { proposal, corrections, versions } = skill
  return {
    name: file.name,
    path: file.path,
    scope: file.project === IN_HOME ? 'home' : 'project',
    decidedBy: isShared ? 'reviewer' : 'user',
    corrections: corrections.length,
    evidence: corrections,
    limits: rules.limits,
    cooldownUntil: cooldownEnd(skill, rules),
    proposal: proposal && {
      changePercent: proposal.changePercent,
      currentContent: proposal.base,
      proposedContent: proposal.content,
      drafter: proposal.drafter,
      createdAt: proposal.createdAt,
      blockedBy: breachesNow(skill, proposal, rules).map(({ rule, sentence }) => ({
        rule,
        cause: sentence[language],
      })),
    },
    needsDraft: needsDraft(open),
    approvedChangeWaits: skill.approved !== null,
    driftPercent: driftPercent(skill),
    effect: shownEffect(open),
    versions: versions.map(({ kind, changePercent, at }, index) => ({
      number: index + 1,
      kind,
      changePercent,
      at,
    })),
  }
}

/** The changed lines with their neighbours, each marked "+", "-" or " ". */
export function diffLines({ base, content }: Pick<Edit, 'base' | 'content'>): string[] {
  const { hunks } = structuredPatch('', '', base, content, '', '', { context: 2 })
  return hunks
    .flatMap(({ lines }, index) => (index > 0 ? [' …', ...lines] : lines))
    .filter((line) => !line.startsWith('\\'))
}
