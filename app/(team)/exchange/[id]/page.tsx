import { FileX } from 'lucide-react'
import { ButtonLink } from '@/app/_components/button'
import { EmptyState } from '@/app/_components/empty-state'
import { Form, FormEnd, Submit } from '@/app/_components/form'
import { Notice } from '@/app/_components/notice'
import { Page } from '@/app/_components/page'
import { Paging } from '@/app/_components/paging'
import { numberOf, paramOf, type PageProps } from '@/app/_page/fields'
import { getLocale, titleFrom } from '@/app/_page/preferences'
import { orRefusal, viewer } from '@/app/_page/viewer'
import { isRefusal } from '@/lib/domain/refusal'
import { exchangeWords } from '@/lib/i18n/dashboard/exchange'
import { importWords } from '@/lib/i18n/dashboard/import'
import { getImport } from '@/lib/server/import-export/imports'
import type { ImportView } from '@/lib/server/import-export/views'
import { confirm, discard } from '../actions'
import { OutcomeTiles } from './outcome-tiles'
import { Progress } from './progress'
import { RowTable } from './row-table'

export const generateMetadata = titleFrom(exchangeWords, (words) => words.upload.title)

export default async function ImportPage({ params, searchParams }: PageProps<{ id: string }>) {
  const query = await searchParams
  const { ctx, actor } = await viewer()
  const locale = await getLocale()
  const words = importWords[locale]
  const back = { href: '/exchange', label: exchangeWords[locale].title }
  const [outcome, page] = [paramOf(query, 'fate'), numberOf(query, 'page') ?? 1]
  const view = await orRefusal(getImport(ctx, actor, { id: (await params).id, outcome, page }))
  if (isRefusal(view)) {
    return (
      <EmptyState
        icon={FileX}
        heading="h1"
        title={words.titles.discarded}
        text={view.sentence[locale]}
      >
        <ButtonLink href={back.href}>{back.label}</ButtonLink>
      </EmptyState>
    )
  }
  const { id, stage, files, counts, leftOut } = view
  const formats = new Set(files.map(({ format }) => words.formats[format]))
  const about = [files.length > 1 ? words.files(files.length) : files[0]?.name, ...formats].join(
    ' · ',
  )
  const ignored = [...new Set(files.flatMap((file) => file.ignoredColumns ?? []))]
  const changes = counts.new + counts.changed + counts.removed
  return (
    <Page
      title={words.titles[stage]}
      text={about}
      back={back}
      actions={<Actions {...view} changes={changes} />}
    >
      <div className="space-y-4">
        {stage === 'ready' && (
          <Notice>
            {changes > 0 ? words.policies[view.isMove ? 'move' : view.policy] : words.nothingToDo}
          </Notice>
        )}
        {(stage === 'reading' || stage === 'storing' || stage === 'comparing') && (
          <Progress stage={stage} {...view.progress} />
        )}
        {stage === 'done' && (
          <Notice tone="accent" role="status">
            {words.done}
          </Notice>
        )}
        {leftOut > 0 && (
          <Notice tone="warn">{words.leftOut(leftOut.toLocaleString(locale))}</Notice>
        )}
        {ignored.length > 0 && (
          <Notice tone="warn">{words.ignoredColumns(ignored.join(', '))}</Notice>
        )}
        <OutcomeTiles
          counts={counts}
          filter={stage === 'ready' ? { path: `/exchange/${id}`, outcome } : null}
        />
        {stage === 'ready' && <RowTable id={id} rows={view.rows} />}
        {stage === 'ready' && <Paging page={page} hasMore={view.hasMore} />}
      </div>
    </Page>
  )
}

async function Actions({ id, stage, changes }: ImportView & { changes: number }) {
  const locale = await getLocale()
  const words = importWords[locale]
  if (stage === 'storing') return null
  if (stage === 'comparing' || stage === 'done') {
    return (
      <>
        <ButtonLink href="/learnings">{words.toLearnings}</ButtonLink>
        <ButtonLink href="/inbox" variant="primary">
          {words.toInbox}
        </ButtonLink>
      </>
    )
  }
  return (
    <>
      <Form action={discard.bind(null, id)}>
        <FormEnd>
          <Submit variant="secondary">{words.discard}</Submit>
        </FormEnd>
      </Form>
      {stage === 'ready' && changes > 0 && (
        <Form action={confirm.bind(null, id)}>
          <FormEnd>
            <Submit>{words.confirm(changes.toLocaleString(locale), changes === 1)}</Submit>
          </FormEnd>
        </Form>
      )}
    </>
  )
}
