import { nameOf, type Names } from '@/app/_page/names'
import type { FacetValue } from '@/lib/server/storage/facet-names'

/** A facet's values for `FilterChip`. */
export function facetChoices(values: FacetValue[], names: Names = {}) {
  return values.map(({ value, count }) => ({ value, count, label: nameOf(value, names) }))
}
