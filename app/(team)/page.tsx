import { ClearFilters, FilterChip } from '@/app/_components/filters'
import { Page } from '@/app/_components/page'
import { facetChoices } from '@/app/_learning/facet-choices'
import { paramOf, type PageProps } from '@/app/_page/fields'
import { getWords, titleFrom } from '@/app/_page/preferences'
import { orNotFound, viewer } from '@/app/_page/viewer'
import { overviewWords } from '@/lib/i18n/dashboard/overview'
import { getOverview } from '@/lib/server/overview/overview'
import type { Week } from '@/lib/server/overview/views'
import { GLOBAL } from '@/lib/server/storage/facet-names'
import { reviews } from '@/lib/server/storage/readers'
import { BreakdownTable } from './_overview/breakdown-table'
import { FirstStepsList } from './_overview/first-steps'
import { Outcomes } from './_overview/outcomes'
import { RankingLists } from './_overview/ranking-lists'
import { SessionTiles } from './_overview/session-tiles'
import { Tile, Tiles } from './_overview/tile'
import { Waiting } from './_overview/waiting'

export const generateMetadata = titleFrom(overviewWords, (words) => words.title)

const FILTERS = ['project', 'topic'] as const

export default async function OverviewPage({ searchParams }: PageProps) {
  const params = await searchParams
  const { ctx, actor } = await viewer()
  const words = await getWords(overviewWords)
  const scope = { project: paramOf(params, 'project'), topic: paramOf(params, 'topic') }
  const { firstSteps, waiting, weeks, rankings, breakdowns, choices } = await orNotFound(
    getOverview(ctx, actor, scope),
  )
  if (firstSteps && waiting.count === 0) {
    return (
      <Page title={words.title} text={words.firstSteps.welcome}>
        <FirstStepsList {...firstSteps} isAdmin={actor.person.role === 'admin'} />
      </Page>
    )
  }
  const filters = (
    <div className="flex max-w-[calc(100vw-2rem)] flex-wrap items-center gap-1.5 sm:pt-1">
      {FILTERS.map((name) => (
        <FilterChip
          key={name}
          name={name}
          label={words[name]}
          choices={facetChoices(choices[name], { [GLOBAL]: words.globalRules })}
        />
      ))}
      <ClearFilters names={FILTERS} />
    </div>
  )
  return (
    <Page title={words.title} text={words.text(weeks.length)} actions={filters}>
      <div className="grid grid-cols-1 gap-4 xl:grid-cols-3">
        <Waiting
          {...waiting}
          isReviewer={reviews(actor)}
          className="xl:col-start-3 xl:row-start-2"
        />
        <MeasureTiles weeks={weeks} className="xl:col-span-3" />
        <Outcomes weeks={weeks} className="xl:col-span-2" />
      </div>
      <RankingLists rankings={rankings} />
      <div className="grid grid-cols-1 gap-x-4 gap-y-7 xl:grid-cols-2">
        {FILTERS.map((by) => (
          <BreakdownTable key={by} by={by} scope={scope} breakdown={breakdowns[by]} />
        ))}
      </div>
      <SessionTiles weeks={weeks} hasTopic={scope.topic !== undefined} />
    </Page>
  )
}

async function MeasureTiles({ weeks, className }: { weeks: Week[]; className: string }) {
  const { learned, applied, prevented, repeated } = (await getWords(overviewWords)).measures
  return (
    <Tiles className={className}>
      <Tile weeks={weeks} count="learned" {...learned} />
      <Tile weeks={weeks} count="applied" {...applied} />
      <Tile weeks={weeks} count="prevented" {...prevented} fill="fill-accent" better="more" />
      <Tile weeks={weeks} count="repeated" {...repeated} fill="fill-danger" better="fewer" />
    </Tiles>
  )
}
