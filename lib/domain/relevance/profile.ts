import type { Content } from '@/lib/domain/content/content'
import { meaningsOf } from '@/lib/domain/language/concepts'
import { SENTENCE_END } from './prompt'
import { raise, termStrengths, type Strengths } from './terms'
import { topicStrengths, type Reading } from './topics'

/** A task tends to describe the mistake, and hardly ever the correction. */
const WEIGHT = { rule: 1, taskWords: 1, mistake: 0.85, labels: 0.7, correction: 0.5 }
const EACH_FURTHER_FIELD = 0.15
/** A text is about the terms that it repeats, and about those in its first sentence. */
const EMPHASIS = { repeated: 0.6, laterSentence: 0.75 }
/** A long text mentions many things in passing, so each term counts less beyond this many words. */
const LENGTH = { usual: 8, power: 0.4 }
const AS_A_LEARNING: Reading = { core: 0.55, hint: 0.2, agreement: 0.4 }
const WEAKEST_TOPIC = 0.15
const MAX_TEXT_LENGTH = 2000
const MAX_TERMS = 100

/** How strongly a learning is about each of its terms and topics. */
export function profileOf(content: Content): Strengths {
  const profile: Strengths = new Map()
  for (const { texts, weight } of weightedFields(content)) {
    const strengths: Strengths = new Map()
    for (const text of texts)
      emphasisIn(text).forEach((strength, term) => raise(strengths, term, strength))
    strengths.forEach((strength, term) => {
      const earlier = profile.get(term)
      if (earlier !== undefined) profile.set(term, earlier + EACH_FURTHER_FIELD * strength)
      else if (profile.size < MAX_TERMS) profile.set(term, weight * strength)
    })
  }
  topicStrengths(profile, AS_A_LEARNING).forEach((strength, topic) => {
    if (strength >= WEAKEST_TOPIC) profile.set(topic, strength)
  })
  return profile
}

/** How much weight one text lays on each of its terms. */
function emphasisIn(text: string): Strengths {
  const sentences = text.slice(0, MAX_TEXT_LENGTH).split(SENTENCE_END).map(meaningsOf)
  const meanings = sentences.flat()
  const opening = termStrengths(sentences[0] ?? [])
  const mentions: Strengths = new Map()
  for (const meaning of meanings) {
    termStrengths([meaning]).forEach((strength, term) =>
      mentions.set(term, strength + (mentions.get(term) ?? 0)),
    )
  }
  const brevity = Math.min(1, LENGTH.usual / meanings.length) ** LENGTH.power
  const strengths = termStrengths(meanings)
  strengths.forEach((strength, term) => {
    const repeats = Math.min(1, Math.max(0, (mentions.get(term) ?? 0) - 1))
    const place = opening.has(term) ? 1 : EMPHASIS.laterSentence
    strengths.set(term, strength * (1 + EMPHASIS.repeated * repeats) * place * brevity)
  })
  return strengths
}

/** The most telling first. Both languages form one field, so that a translation adds no weight. */
function weightedFields(content: Content): { texts: string[]; weight: number }[] {
  const sides = [content.text.en, content.text.de].filter((side) => side !== undefined)
  return [
    { texts: sides.map((side) => side.rule), weight: WEIGHT.rule },
    { texts: content.taskWords, weight: WEIGHT.taskWords },
    { texts: sides.map((side) => side.mistake), weight: WEIGHT.mistake },
    { texts: [content.topic ?? '', ...content.tags], weight: WEIGHT.labels },
    // An imported rule is often repeated in its correction, which adds no evidence.
    {
      texts: sides.map((side) => side.correction.replace(side.rule, '')),
      weight: WEIGHT.correction,
    },
  ]
}
