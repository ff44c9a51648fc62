import type { Meaning } from '@/lib/domain/language/concepts'
import { entryOfForm } from '@/lib/domain/language/lexicon'
import { wordsOf } from '@/lib/domain/language/words'
import questions from '@/lib/domain/words/knowledge-questions.json' with { type: 'json' }
import { listedWords } from '@/lib/domain/words/lists'
import { isHomonym, type Strengths } from './terms'
import { topicsOf } from './topics'

/** The signs for and against a text being a task at work, rather than small talk or a quiz. */
export interface Setting {
  forWork: number
  against: number
  /** Unknown and everyday terms. They speak against it, unless the learning has them too. */
  foreign: Strengths
}

const FOR_WORK = {
  atFirst: 0.45,
  technicalTerm: 1.1,
  workWord: 0.4,
  homonym: 0.2,
  code: 0.7,
  sharedWord: 0.3,
}
const AGAINST = { everydayWord: 1.8, unknownWord: 0.25, knowledgeQuestion: 2 }
const STEEPNESS = 1.7

const CODE = /[a-z][A-Z]|\w_\w|`|\w\(|\s--?[a-z]|\w\.[a-z]{1,4}\b|\/\w/

const KNOWLEDGE_QUESTIONS = listedWords(questions).map((phrase) =>
  `${phrase} `.replaceAll('-', ' ').replace('* ', ''),
)

export function settingOf(text: string, meanings: Meaning[]): Setting {
  const foreign: Strengths = new Map()
  let forWork = FOR_WORK.atFirst + (CODE.test(text) ? FOR_WORK.code : 0)
  for (const { term, parts, isKnown } of meanings) {
    for (const word of isKnown || parts.length === 0 ? [term] : parts) {
      const entry = entryOfForm(word)
      if (entry?.sphere === 'work') forWork += signOfWork(word, entry.family)
      else if (entry?.sphere === 'everyday') {
        foreign.set(entry.family, (foreign.get(entry.family) ?? 0) + AGAINST.everydayWord)
      } else if (!entry && word >= 'a') foreign.set(word, AGAINST.unknownWord)
    }
  }
  return { forWork, against: asksForKnowledge(text) ? AGAINST.knowledgeQuestion : 0, foreign }
}

/** From 0 to 1, how likely it is that the text is a work task in this learning's field. */
export function sameWorld({ forWork, against, foreign }: Setting, profile: Strengths): number {
  foreign.forEach((weight, term) => {
    if (profile.has(term)) forWork += FOR_WORK.sharedWord
    else against += weight
  })
  return (forWork / (forWork + against)) ** STEEPNESS
}

function signOfWork(concept: string, family: string): number {
  if (isHomonym(concept)) return FOR_WORK.homonym
  return topicsOf(family).some(({ isCore }) => isCore) ? FOR_WORK.technicalTerm : FOR_WORK.workWord
}

function asksForKnowledge(text: string): boolean {
  const words = ` ${wordsOf(text).join(' ')} `
  return KNOWLEDGE_QUESTIONS.some((opening) => words.includes(` ${opening}`))
}
