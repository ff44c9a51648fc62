import { BookOpen, Plus, SearchX, Sparkles } from 'lucide-react'
import { ButtonLink } from '@/app/_components/button'
import { EmptyState } from '@/app/_components/empty-state'
import { SearchBox } from '@/app/_components/filters'
import { Notice } from '@/app/_components/notice'
import { Page } from '@/app/_components/page'
import { OlderPaging, Paging } from '@/app/_components/paging'
import { numberOf, paramOf, type PageProps } from '@/app/_page/fields'
import { getLocale, titleFrom } from '@/app/_page/preferences'
import { orRefusal, viewer } from '@/app/_page/viewer'
import { isRefusal } from '@/lib/domain/refusal'
import { learningsWords } from '@/lib/i18n/dashboard/learnings'
import { tidyingPageWords } from '@/lib/i18n/dashboard/tidying'
import { listLearnings } from '@/lib/server/learnings/list'
import { LEARNING_SORTS } from '@/lib/server/learnings/views'
import { listProjects } from '@/lib/server/projects/list'
import { FACETS, type Filters } from '@/lib/server/storage/facet-names'
import { Facets } from './facets'
import { SelectableList } from './selectable-list'

export const generateMetadata = titleFrom(learningsWords, (words) => words.title)

export default async function LearningsPage({ searchParams }: PageProps) {
  const params = await searchParams
  const { ctx, actor } = await viewer()
  const locale = await getLocale()
  const words = learningsWords[locale]
  const filters: Filters = Object.fromEntries(
    FACETS.map((facet) => [facet, paramOf(params, facet)]).filter(([, value]) => value),
  )
  const sort = LEARNING_SORTS.find((each) => each === paramOf(params, 'sort')) ?? 'newest'
  const [before, page = 1] = [numberOf(params, 'before'), numberOf(params, 'page')]
  const query = { query: paramOf(params, 'q'), filters, sort, language: locale, before, page }
  const list = await orRefusal(listLearnings(ctx, actor, query))
  const add = (
    <ButtonLink href="/learnings/new" variant="primary">
      <Plus />
      {words.add}
    </ButtonLink>
  )
  if (!isRefusal(list) && list.facets.status.length === 0 && Object.keys(params).length === 0) {
    return (
      <Page title={words.title} text={words.text}>
        <EmptyState icon={BookOpen} {...words.none}>
          {add}
          <ButtonLink href="/devices">{words.connect}</ButtonLink>
        </EmptyState>
      </Page>
    )
  }
  const tidy = !isRefusal(list) &&
    list.facets.tidying.some(({ value }) => value === 'imported') && (
      <ButtonLink
        href={`/learnings/tidy?${new URLSearchParams(filters.project && { project: filters.project })}`}
      >
        <Sparkles />
        {tidyingPageWords[locale].open}
      </ButtonLink>
    )
  return (
    <Page
      title={words.title}
      text={words.text}
      actions={
        <>
          {tidy}
          {add}
        </>
      }
    >
      <div className="space-y-3">
        <SearchBox label={words.search} />
        {isRefusal(list) ? (
          <Notice tone="danger" role="alert">
            {list.sentence[locale]}
          </Notice>
        ) : (
          <>
            <Facets facets={list.facets} total={list.total} />
            {list.learnings.length > 0 ? (
              <SelectableList
                key={JSON.stringify(query)}
                learnings={list.learnings}
                query={query}
                isPaged={list.hasMore || before !== undefined || page > 1}
                projects={(await listProjects(ctx, actor)).map(({ name }) => name)}
              />
            ) : (
              <EmptyState icon={SearchX} {...words.noMatch} />
            )}
            {sort === 'newest' ? (
              <OlderPaging older={list.older} />
            ) : (
              <Paging page={page} hasMore={list.hasMore} />
            )}
          </>
        )}
      </div>
    </Page>
  )
}
