import { BookOpen, Plus, SearchX } from 'lucide-react'
import { ButtonLink } from '@/app/_components/button'
import { EmptyState } from '@/app/_components/empty-state'
import { SearchBox } from '@/app/_components/filters'
import { Notice } from '@/app/_components/notice'
import { Page } from '@/app/_components/page'
import { OlderPaging } from '@/app/_components/paging'
import { numberOf, paramOf, type PageProps } from '@/app/_page/fields'
import { getLocale, titleFrom } from '@/app/_page/preferences'
import { orRefusal, viewer } from '@/app/_page/viewer'
import { isRefusal } from '@/lib/domain/refusal'
import { learningsWords } from '@/lib/i18n/dashboard/learnings'
import { listLearnings } from '@/lib/server/learnings/list'
import { FACETS, type Filters } from '@/lib/server/storage/facet-names'
import { Facets } from './facets'
import { LearningList } from './learning-list'

export const generateMetadata = titleFrom(learningsWords, (words) => words.title)

export default async function LearningsPage({ searchParams }: PageProps) {
  const params = await searchParams
  const { ctx, actor } = await viewer()
  const locale = await getLocale()
  const words = learningsWords[locale]
  const query = paramOf(params, 'q')
  const filters: Filters = Object.fromEntries(
    FACETS.map((facet) => [facet, paramOf(params, facet)]).filter(([, value]) => value),
  )
  const list = await orRefusal(
    listLearnings(ctx, actor, { query, filters, before: numberOf(params, 'before') }),
  )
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
  return (
    <Page title={words.title} text={words.text} actions={add}>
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
              <LearningList learnings={list.learnings} />
            ) : (
              <EmptyState icon={SearchX} {...words.noMatch} />
            )}
            <OlderPaging older={list.older} />
          </>
        )}
      </div>
    </Page>
  )
}
