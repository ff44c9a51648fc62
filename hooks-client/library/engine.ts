import * as z from 'zod'
import { recordCorrection } from '@/hooks-client/skills/evidence'
import type { SkillWorkspace } from '@/hooks-client/skills/files'
import { limitWarnings } from '@/hooks-client/skills/limits'
import { listSkills } from '@/hooks-client/skills/overview'
import {
  applyProposal,
  dismissProposal,
  proposeText,
  rollBackSkill,
} from '@/hooks-client/skills/refine'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import { CORRECTION_TYPES, type Skill } from '@/lib/domain/refinement/skill'
import { Refusal } from '@/lib/domain/refusal'
import type * as api from './api'
import { readOptions, requireTexts } from './arguments'
import { inWorkspace } from './workspace'

const eventSchema = z.object({
  skill_name: z.string(),
  session_id: z.string(),
  correction_type: z.enum(CORRECTION_TYPES),
  timestamp: z.union([z.string(), z.date().transform((date) => date.toISOString())]).optional(),
  note: z.string().optional(),
  id: z.string().optional(),
} satisfies Record<keyof api.GivenCorrection, z.ZodType>)

export class LearningEngine implements api.LearningEngine {
  readonly #options: api.Options
  readonly #warned = new Set<string>()

  constructor(options: api.Options = {}) {
    this.#options = readOptions(options)
  }

  recordCorrection(event: api.GivenCorrection) {
    const { skill_name, session_id, correction_type, timestamp, note, id } = parseOrRefuse(
      eventSchema,
      event,
    )
    const correction = { id, sessionId: session_id, type: correction_type, at: timestamp, note }
    const { skill, rules } = this.#run((it) => recordCorrection(it, skill_name, correction))
    return { corrections: skill.corrections.length, needed: rules.limits.min_corrections }
  }

  getPendingProposals(): api.RefinementProposal[] {
    return this.#run(listSkills).flatMap((each) =>
      'skill' in each && each.skill.proposal && each.rules.limits.enable_learning
        ? [proposalOf(each.skill)]
        : [],
    )
  }

  propose(skillName: string, content: string): api.RefinementProposal {
    requireTexts({ content })
    return proposalOf(this.#run((it) => proposeText(it, skillName, content, 'person')).skill)
  }

  applyRefinement(skillName: string, confirmation?: api.Confirmation): api.RefinementProposal {
    if (confirmation?.confirmed !== true) {
      throw new Refusal('forbidden', {
        en: "A skill changes only with a person's confirmation. Pass { confirmed: true } once they have approved the proposal.",
        de: 'Ein Skill ändert sich nur, wenn ein Mensch es bestätigt. Übergib { confirmed: true }, sobald der Vorschlag freigegeben ist.',
      })
    }
    const seen = confirmation.proposal && { content: confirmation.proposal.proposed_content }
    const { skill } = this.#run((it) => applyProposal(it, skillName, seen))
    return proposalOf({ ...skill, ...skill.decision })
  }

  dismiss(skillName: string): void {
    this.#run((it) => dismissProposal(it, skillName))
  }

  rollback(skillName: string): void {
    this.#run((it) => rollBackSkill(it, skillName))
  }

  #run<Result>(work: (workspace: SkillWorkspace) => Result): Result {
    return inWorkspace(this.#options, (workspace) => {
      for (const { en } of limitWarnings(workspace)) {
        if (!this.#warned.has(en)) process.emitWarning(en, 'Lehrgeld')
        this.#warned.add(en)
      }
      return work(workspace)
    })
  }
}

function proposalOf({ name, proposal, corrections }: Skill): api.RefinementProposal {
  if (!proposal) throw new Error(`${name} has no proposal.`)
  return {
    skill_name: name,
    current_content: proposal.base,
    proposed_content: proposal.content,
    change_percent: proposal.changePercent,
    evidence: corrections.map(({ sessionId, type, at }) => ({
      skill_name: name,
      session_id: sessionId,
      correction_type: type,
      timestamp: at,
    })),
    created_at: proposal.createdAt,
  }
}
