import { THRESHOLD } from '@/lib/domain/confidence/points'
import { translationState } from '@/lib/domain/content/content'
import { needsTidying } from '@/lib/domain/content/style'
import { isActive, statusOf, type Learning } from '@/lib/domain/learning/learning'
import { awaitsTidying } from '@/lib/domain/learning/tidying'
import { GLOBAL, type Facet } from './facet-names'

/** Not a facet that people choose: every learning that has not ended has it. */
export const ACTIVE = 'active:yes'

export function facetKey(facet: Facet | 'kind', value: string): string {
  return `${facet}:${value}`
}

export function splitFacetKey(key: string): [facet: string, value: string] {
  const colon = key.indexOf(':')
  return [key.slice(0, colon), key.slice(colon + 1)]
}

export function facetsOf(learning: Learning): string[] {
  const { content } = learning
  return [
    facetKey('status', statusOf(learning)),
    facetKey('project', learning.project ?? GLOBAL),
    facetKey('category', content.category),
    facetKey('type', content.type),
    facetKey('audience', learning.audience),
    facetKey('confidence', confidenceBand(learning.tally.points)),
    facetKey('translation', translationState(content)),
    ...(content.topic ? [facetKey('topic', content.topic)] : []),
    ...(content.appliesTo ?? []).map((glob) => facetKey('appliesTo', glob)),
    ...content.tags.map((tag) => facetKey('tag', tag)),
    ...(needsTidying(content) ? [facetKey('tidying', 'needed')] : []),
    ...(awaitsTidying(learning) ? [facetKey('tidying', 'imported')] : []),
    ...(isActive(learning) ? [ACTIVE] : []),
  ]
}

/** An ended learning counts only towards its status, as lists leave it out unless asked. */
export function countedFacets(facets: string[]): string[] {
  return facets.includes(ACTIVE) ? facets : facets.filter((key) => key.startsWith('status:'))
}

function confidenceBand(points: number): string {
  if (points >= THRESHOLD.high) return 'high'
  return points >= THRESHOLD.trigger ? 'medium' : 'low'
}
