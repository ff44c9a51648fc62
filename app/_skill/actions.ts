'use server'

import { act, ask } from '@/app/_page/act'
import { textOf } from '@/app/_page/fields'
import {
  approveSkill,
  dismissSkill,
  rollBackSkill,
  undoSkillDecision,
} from '@/lib/server/skills/decide'
import {
  editSkillProposal,
  embedLearning,
  measureSkillDraft,
  rebaseSkillDraft,
} from '@/lib/server/skills/drafts'
import { getSkill } from '@/lib/server/skills/read'
import type { SeenSkill } from '@/lib/server/skills/views'

export async function approve(seen: SeenSkill) {
  return act(({ ctx, actor }) => approveSkill(ctx, actor, seen))
}

export async function dismiss(seen: SeenSkill, form: FormData) {
  return act(({ ctx, actor }) =>
    dismissSkill(ctx, actor, { ...seen, reason: textOf(form, 'reason') }),
  )
}

/** Answers with the skill as it is afterwards, as `saveDraft` does. */
export async function undo(id: string, decisionId: string) {
  return act(async ({ ctx, actor }) => {
    await undoSkillDecision(ctx, actor, { id, decisionId })
    return getSkill(ctx, actor, { id })
  })
}

export async function rollBack(id: string, to: number) {
  return act(({ ctx, actor }) => rollBackSkill(ctx, actor, { id, to }))
}

export async function saveDraft(seen: SeenSkill, form: FormData) {
  return act(async ({ ctx, actor }) => {
    await editSkillProposal(ctx, actor, { ...seen, content: textOf(form, 'content') })
    return getSkill(ctx, actor, seen)
  })
}

export async function measure(input: { id: string; content: string }) {
  return ask(({ ctx, actor }) => measureSkillDraft(ctx, actor, input))
}

export async function rebaseDraft(input: Parameters<typeof rebaseSkillDraft>[2]) {
  return ask(({ ctx, actor }) => rebaseSkillDraft(ctx, actor, input))
}

/** Answers with the skill's id. */
export async function embed(ref: string, form: FormData) {
  const id = textOf(form, 'skill')
  return act(({ ctx, actor }) => embedLearning(ctx, actor, { id, ref }).then(() => id))
}
