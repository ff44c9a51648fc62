import { entryOfForm } from '@/lib/domain/language/lexicon'
import backend from '@/lib/domain/words/topics/backend.json' with { type: 'json' }
import business from '@/lib/domain/words/topics/business.json' with { type: 'json' }
import frontend from '@/lib/domain/words/topics/frontend.json' with { type: 'json' }
import operations from '@/lib/domain/words/topics/operations.json' with { type: 'json' }
import programming from '@/lib/domain/words/topics/programming.json' with { type: 'json' }
import versionControl from '@/lib/domain/words/topics/version-control.json' with { type: 'json' }
import type { Strengths } from './terms'

export const TOPICS = [backend, business, frontend, operations, programming, versionControl].flat()

/** Sets a topic's term apart from every word's. */
const TOPIC_MARK = '_'
/**
 * A concept in many topics is weaker evidence for each. Its weight is divided by their number to
 * this power.
 */
const DILUTION = 0.3

interface Membership {
  topic: string
  isCore: boolean
  share: number
}

/** The weights of a topic's core concepts and hints, and the bonus when several point at it. */
export interface Reading {
  core: number
  hint: number
  agreement: number
}

let table: string | undefined
const cache = new Map<string, Membership[]>()

export function isTopic(term: string): boolean {
  return term.startsWith(TOPIC_MARK)
}

/** The topics of a concept. Found by searching the text, so that nothing is parsed at start-up. */
export function topicsOf(concept: string): Membership[] {
  const known = cache.get(concept)
  if (known) return known
  if (entryOfForm(concept)?.family !== concept) return []
  table ??= `\n ${TOPICS.join(' \n ').replaceAll(',', ' ,')} `
  const memberships: Membership[] = []
  const needle = ` ${concept} `
  let cores = 0
  for (let at = table.indexOf(needle); at >= 0; at = table.indexOf(needle, at + 1)) {
    const lineStart = table.lastIndexOf('\n', at)
    const isCore = at < table.indexOf(',', lineStart)
    if (isCore) cores++
    memberships.push({ topic: TOPIC_MARK + lineStart.toString(36), isCore, share: 1 })
  }
  for (const membership of memberships) {
    membership.share = (membership.isCore ? cores : memberships.length) ** -DILUTION
  }
  cache.set(concept, memberships)
  return memberships
}

/** How strongly these terms point at each topic. */
export function topicStrengths(terms: Strengths, reading: Reading): Strengths {
  const signs = new Map<string, { together: number; surest: number }>()
  terms.forEach((strength, term) => {
    for (const { topic, isCore, share } of topicsOf(term)) {
      const sign = Math.min(1, strength * share * (isCore ? reading.core : reading.hint))
      const earlier = signs.get(topic)
      if (!earlier) signs.set(topic, { together: sign, surest: sign })
      else {
        earlier.together += sign * (1 - earlier.together)
        earlier.surest = Math.max(earlier.surest, sign)
      }
    }
  })
  const topics: Strengths = new Map()
  signs.forEach(({ together, surest }, topic) => {
    topics.set(topic, together + reading.agreement * (together - surest))
  })
  return topics
}
