import { ClearFilters, FilterChip, SortChip } from '@/app/_components/filters'
import { facetChoices } from '@/app/_learning/facet-choices'
import type { Names } from '@/app/_page/names'
import { getLocale } from '@/app/_page/preferences'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import { learningsWords } from '@/lib/i18n/dashboard/learnings'
import { tidyingPageWords } from '@/lib/i18n/dashboard/tidying'
import { LEARNING_SORTS, type LearningList } from '@/lib/server/learnings/views'
import { ANY_STATUS, FACETS, GLOBAL, type Facet } from '@/lib/server/storage/facet-names'

export async function Facets({ facets, total }: Pick<LearningList, 'facets' | 'total'>) {
  const locale = await getLocale()
  const words = learningsWords[locale]
  const learning = learningWords[locale]
  const names: Partial<Record<Facet, Names>> = {
    project: { [GLOBAL]: learning.everywhere },
    category: learning.categories,
    type: learning.displayTypes,
    status: { ...learning.statuses, [ANY_STATUS]: words.anyStatus },
    audience: learning.audiences,
    confidence: words.bands,
    translation: learning.translations,
    tidying: { needed: learning.needsTidying, imported: tidyingPageWords[locale].filter },
  }
  const values = { ...facets, status: [...facets.status, { value: ANY_STATUS, count: null }] }
  return (
    <div className="flex flex-wrap items-center gap-1.5">
      {FACETS.map((facet) => (
        <FilterChip
          key={facet}
          name={facet}
          label={words.facets[facet]}
          choices={facetChoices(values[facet], names[facet])}
        />
      ))}
      <SortChip orders={LEARNING_SORTS.map((value) => ({ value, label: words.sorts[value] }))} />
      <ClearFilters names={['q', ...FACETS]} />
      <p role="status" className="ml-auto text-sm text-muted tabular-nums">
        {words.found(total.count.toLocaleString(locale) + (total.capped ? '+' : ''))}
      </p>
    </div>
  )
}
