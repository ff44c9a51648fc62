import { ActionButton } from '@/app/_components/action-button'
import { Badge } from '@/app/_components/badge'
import { Link } from '@/app/_components/link'
import { Notice } from '@/app/_components/notice'
import { Prose } from '@/app/_components/prose'
import { Cell, Row, Table } from '@/app/_components/table'
import { WordDiff } from '@/app/_components/word-diff'
import { ProjectName } from '@/app/_learning/badges'
import { learningPath } from '@/app/_learning/path'
import { getLocale } from '@/app/_page/preferences'
import { otherLanguage } from '@/lib/domain/content/content'
import { editInWords, type Edit } from '@/lib/formats/import/edits'
import { importWords } from '@/lib/i18n/dashboard/import'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import type { ImportView, RowSummary } from '@/lib/server/import-export/views'
import { take } from '../actions'
import { OutcomeBadge } from './outcome-badge'

export async function RowTable({ id, rows }: Pick<ImportView, 'id' | 'rows'>) {
  const locale = await getLocale()
  const words = importWords[locale]
  const { learning, outcome, project, fingerprint, row } = words.columns
  if (rows.length === 0) return <Notice>{words.noRows}</Notice>
  return (
    <Table label={words.rows} columns={[learning, outcome, project, fingerprint, row]}>
      {rows.map(({ position, summary, cause, skipped, ...place }) => (
        <Row key={position}>
          <Cell className="w-full wrap-anywhere">
            {skipped && place.outcome === 'skipped' ? (
              <span className="flex items-center justify-between gap-3">
                <span className="text-muted">
                  <Badge>{words.skipReasons[skipped.reason]}</Badge> {skipped.excerpt}
                </span>
                <ActionButton
                  action={take.bind(null, id, position)}
                  done={words.taken}
                  className="shrink-0"
                >
                  {words.take}
                </ActionButton>
              </span>
            ) : summary ? (
              <>
                <Summary {...summary} />
                {summary.edits && <Edits edits={summary.edits} />}
              </>
            ) : (
              <span className="text-danger">{cause?.[locale]}</span>
            )}
          </Cell>
          <Cell>
            <OutcomeBadge outcome={place.outcome} />
          </Cell>
          <Cell className="max-w-44">{summary && <ProjectName project={summary.project} />}</Cell>
          <Cell>
            {summary && (
              <code className="block max-w-32 truncate text-xs text-muted">
                {summary.fingerprint}
              </code>
            )}
          </Cell>
          <Cell label={row} className="text-xs whitespace-nowrap text-muted">
            {place.file && (
              <span title={place.file} className="inline-block max-w-36 truncate align-bottom">
                {place.file}
              </span>
            )}
            {place.file ? `:${place.row}` : place.row}
          </Cell>
        </Row>
      ))}
    </Table>
  )
}

async function Summary({ rule, knownId, status, atOnce }: RowSummary) {
  const locale = await getLocale()
  const language = rule[locale] ? locale : otherLanguage(locale)
  const text = (
    <span lang={language} className="line-clamp-3 font-medium">
      <Prose text={rule[language] ?? ''} />
    </span>
  )
  return (
    <span className="flex flex-wrap items-center gap-x-2 gap-y-1">
      {knownId ? (
        <Link
          href={learningPath({ id: knownId })}
          className="underline decoration-edge underline-offset-2 hover:text-accent"
        >
          {text}
        </Link>
      ) : (
        text
      )}
      {status !== 'approved' && <Badge>{learningWords[locale].statuses[status]}</Badge>}
      {atOnce && <Badge tone="accent">{importWords[locale].atOnce}</Badge>}
    </span>
  )
}

async function Edits({ edits }: { edits: Edit[] }) {
  const locale = await getLocale()
  return (
    <dl className="mt-2 space-y-1 text-sm">
      {edits.map((edit) => {
        const { field, ...diff } = editInWords(edit, locale)
        return (
          <div key={edit.field} className="flex flex-wrap gap-x-2">
            <dt className="text-muted">{field}</dt>
            <dd>
              <WordDiff {...diff} />
            </dd>
          </div>
        )
      })}
    </dl>
  )
}
