import { Sparkles } from 'lucide-react'
import { EmptyState } from '@/app/_components/empty-state'
import { FilterChip } from '@/app/_components/filters'
import { Page } from '@/app/_components/page'
import { OlderPaging } from '@/app/_components/paging'
import { facetChoices } from '@/app/_learning/facet-choices'
import { numberOf, paramOf, type PageProps } from '@/app/_page/fields'
import { getLocale, titleFrom } from '@/app/_page/preferences'
import { viewer } from '@/app/_page/viewer'
import { MAX_TIDYING_BATCH } from '@/lib/domain/learning/tidying'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import { learningsWords } from '@/lib/i18n/dashboard/learnings'
import { tidyingPageWords } from '@/lib/i18n/dashboard/tidying'
import { listLearnings } from '@/lib/server/learnings/list'
import { GLOBAL } from '@/lib/server/storage/facet-names'
import { translationAvailable } from '@/lib/server/translation/translate'
import { Batches } from './batches'

export const generateMetadata = titleFrom(tidyingPageWords, (words) => words.title)

export default async function TidyPage({ searchParams }: PageProps) {
  const params = await searchParams
  const { ctx, actor } = await viewer()
  const locale = await getLocale()
  const words = tidyingPageWords[locale]
  const { title, facets } = learningsWords[locale]
  const project = paramOf(params, 'project')
  const list = await listLearnings(ctx, actor, {
    filters: { tidying: 'imported', project },
    before: numberOf(params, 'before'),
  })
  const count = list.total.count.toLocaleString(locale) + (list.total.capped ? '+' : '')
  return (
    <Page title={words.title} text={words.text} back={{ href: '/learnings', label: title }} narrow>
      {(await translationAvailable(ctx, actor)) ? (
        <div className="space-y-4">
          <div className="flex flex-wrap items-center justify-between gap-2">
            <FilterChip
              name="project"
              label={facets.project}
              choices={facetChoices(list.facets.project, {
                [GLOBAL]: learningWords[locale].everywhere,
              })}
            />
            <p className="text-sm text-muted tabular-nums">{words.waiting(count)}</p>
          </div>
          <Batches
            key={project}
            learnings={list.learnings}
            size={MAX_TIDYING_BATCH}
            older={list.older !== null && <OlderPaging older={list.older} />}
          />
        </div>
      ) : (
        <EmptyState icon={Sparkles} {...words.noModel} />
      )}
    </Page>
  )
}
