import type { Effect } from '@/lib/domain/confidence/tally'
import type { Content, ContentFields } from '@/lib/domain/content/content'
import type { Learning } from '@/lib/domain/learning/learning'
import { sampleContent, sampleLearning } from '@/lib/domain/testing/samples'

export const NPM_TRIGGER = { triggers: { commandPatterns: ['\\bnpm install\\b'] } }

export function effectOf(effect: Partial<Effect>): Effect {
  return { shown: 0, followed: 0, repeated: 0, blocked: 0, overridden: 0, ...effect }
}

/** An approved learning with these counts. */
export function withRecord(effect: Partial<Effect>, fields: ContentFields = {}): Learning {
  const learning = sampleLearning({ content: sampleContent(fields) })
  const tally = { ...learning.tally, effect: effectOf(effect), applied: effect.shown ?? 0 }
  return { ...learning, verdict: 'approved', tally }
}

export function lesson(
  mistake: string,
  correction: string,
  pattern: string | null,
  fields: ContentFields = {},
): Content {
  return sampleContent({
    language: 'en',
    text: { en: { rule: correction, mistake, correction } },
    triggers: { commandPatterns: pattern ? [pattern] : [] },
    ...fields,
  })
}
