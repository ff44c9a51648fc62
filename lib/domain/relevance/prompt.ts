import { meaningsOf, type Meaning } from '@/lib/domain/language/concepts'
import { entryOfForm } from '@/lib/domain/language/lexicon'
import { settingOf, type Setting } from './setting'
import { isHomonym, termStrengths, type Strengths } from './terms'
import { topicsOf, topicStrengths, type Reading } from './topics'

/** A stretch of a prompt that is judged on its own, so that a long prompt does not drown its task. */
export interface Passage {
  terms: Strengths
  topics: Strengths
  /** Terms that no topic speaks for, such as a project's own names. Each is its own subject. */
  names: Strengths
  wordCount: number
  /** The passage's total weight. The higher it is, the less a single match counts. */
  mass: number
  setting: Setting
}

const READ_FROM_START = 1500
const READ_FROM_END = 700
const WORDS_IN_A_PASSAGE = 14
export const SENTENCE_END = /[.!?]\s|\n/

/** How much a term says about a subject, before any learning has been seen. */
const SPECIFICITY = { core: 1, hint: 0.7, unknown: 0.7, plain: 0.65, kin: 0.5, general: 0.25 }
const AS_A_NAME = { unknown: 1, known: 0.4 }
const HOMONYM = { asTerm: 0.6, asSign: 0.8 }
const UNKNOWN_MASS = 0.5
const AS_A_PROMPT: Reading = { core: 0.45, hint: 0.4, agreement: 1.1 }

export function passagesOf(prompt: string): Passage[] {
  const stretches: { text: string; meanings: Meaning[] }[] = []
  for (const text of readablePart(prompt).split(SENTENCE_END)) {
    const meanings = [...meaningsOf(text)]
    const open = stretches.at(-1)
    if (open && open.meanings.length + meanings.length <= WORDS_IN_A_PASSAGE) {
      open.text += `\n${text}`
      open.meanings.push(...meanings)
      continue
    }
    while (meanings.length > 0) {
      stretches.push({ text, meanings: meanings.splice(0, 2 * WORDS_IN_A_PASSAGE) })
    }
  }
  return stretches.map(({ text, meanings }) => passageOf(text, meanings))
}

/** In a very long prompt the task stands at the start or the end, and pasted material between. */
function readablePart(prompt: string): string {
  if (prompt.length <= READ_FROM_START + READ_FROM_END) return prompt
  return `${prompt.slice(0, READ_FROM_START)}\n${prompt.slice(-READ_FROM_END)}`
}

function passageOf(text: string, meanings: Meaning[]): Passage {
  const terms: Strengths = new Map()
  const signs: Strengths = new Map()
  const names: Strengths = new Map()
  termStrengths(meanings).forEach((strength, term) => {
    const isAmbiguous = isHomonym(term)
    terms.set(term, strength * specificity(term) * (isAmbiguous ? HOMONYM.asTerm : 1))
    signs.set(term, strength * (isAmbiguous ? HOMONYM.asSign : 1))
    if (asAName(term) > 0) names.set(term, strength * asAName(term))
  })
  let mass = 0
  for (const { term, isKnown } of meanings) {
    mass += isKnown ? specificity(entryOfForm(term)?.family ?? term) : UNKNOWN_MASS
  }
  return {
    terms,
    topics: topicStrengths(signs, AS_A_PROMPT),
    names,
    wordCount: new Set(meanings.map(({ term }) => term)).size,
    mass,
    setting: settingOf(text, meanings),
  }
}

function specificity(term: string): number {
  const entry = entryOfForm(term)
  if (!entry) return isTrifle(term) ? SPECIFICITY.general : SPECIFICITY.unknown
  if (entry.sphere === 'general') return SPECIFICITY.general
  if (entry.family !== term) return SPECIFICITY.kin
  const memberships = topicsOf(term)
  if (memberships.length === 0) return SPECIFICITY.plain
  return memberships.some(({ isCore }) => isCore) ? SPECIFICITY.core : SPECIFICITY.hint
}

function asAName(term: string): number {
  const entry = entryOfForm(term)
  if (!entry) return isTrifle(term) || /^\d+$/.test(term) ? 0 : AS_A_NAME.unknown
  return entry.sphere !== 'general' && topicsOf(entry.family).length === 0 ? AS_A_NAME.known : 0
}

/** A letter or two, or a small number. */
function isTrifle(term: string): boolean {
  return term.length <= 2
}
