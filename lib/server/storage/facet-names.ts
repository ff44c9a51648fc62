// What lists of learnings can be filtered by. Pages and client components may import this file.

export const FACETS = [
  'project',
  'appliesTo',
  'topic',
  'category',
  'type',
  'status',
  'audience',
  'tag',
  'confidence',
  'translation',
  'tidying',
] as const

export type Facet = (typeof FACETS)[number]

/** The value of the facet `project` for global rules. */
export const GLOBAL = '*'

/** The value of the facet `status` that includes archived and graduated learnings. */
export const ANY_STATUS = 'all'

/** Counting stops here, so that no answer takes longer as the team's learnings grow. */
export const COUNT_CAP = 100

/**
 * One value a facet. `confidence` is high, medium or low, `translation` a TranslationState, and
 * `tidying` is "needed" or "imported". Without a `status`, archived and graduated learnings are left out.
 */
export type Filters = Partial<Record<Facet, string>>

export interface FacetValue {
  value: string
  /** How many match once it is chosen as well; `null` where that was not counted. */
  count: number | null
}

export interface Total {
  count: number
  /** There are more than `count`. */
  capped: boolean
}
