import type { Content } from '@/lib/domain/content/content'
import { meaningsOf } from '@/lib/domain/language/concepts'
import { termStrengths, type Strengths } from './terms'
import { topicStrengths, type Reading } from './topics'

/** A task tends to describe the mistake, and hardly ever the correction. */
const WEIGHT = { rule: 1, taskWords: 1, mistake: 0.85, labels: 0.7, correction: 0.5 }
const EACH_FURTHER_FIELD = 0.15
const AS_A_LEARNING: Reading = { core: 0.55, hint: 0.2, agreement: 0.4 }
const WEAKEST_TOPIC = 0.15
const MAX_TEXT_LENGTH = 2000
const MAX_TERMS = 100

/** How strongly a learning is about each of its terms and topics. */
export function profileOf(content: Content): Strengths {
  const profile: Strengths = new Map()
  for (const { texts, weight } of weightedFields(content)) {
    const meanings = meaningsOf(texts.map((text) => text.slice(0, MAX_TEXT_LENGTH)).join('\n'))
    termStrengths(meanings).forEach((strength, term) => {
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

/** The most telling first. Both languages form one field, so that a translation adds no weight. */
function weightedFields(content: Content): { texts: string[]; weight: number }[] {
  const sides = [content.text.en, content.text.de].filter((side) => side !== undefined)
  return [
    { texts: sides.map((side) => side.rule), weight: WEIGHT.rule },
    { texts: content.taskWords, weight: WEIGHT.taskWords },
    { texts: sides.map((side) => side.mistake), weight: WEIGHT.mistake },
    { texts: [content.topic ?? '', ...content.tags], weight: WEIGHT.labels },
    { texts: sides.map((side) => side.correction), weight: WEIGHT.correction },
  ]
}
