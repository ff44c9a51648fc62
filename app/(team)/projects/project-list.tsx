import { FolderGit2, Lock } from 'lucide-react'
import { Badge } from '@/app/_components/badge'
import { ButtonLink } from '@/app/_components/button'
import { Section } from '@/app/_components/card'
import { Link } from '@/app/_components/link'
import { Cell, Row, Table } from '@/app/_components/table'
import { projectPath } from '@/app/_learning/path'
import { getLocale } from '@/app/_page/preferences'
import { shortName } from '@/lib/domain/project'
import { commonWords } from '@/lib/i18n/dashboard/common'
import { projectWords } from '@/lib/i18n/dashboard/projects'
import type { ProjectSummary } from '@/lib/server/projects/views'

export async function ProjectList({
  projects,
  isReviewer,
}: {
  projects: ProjectSummary[]
  isReviewer: boolean
}) {
  const locale = await getLocale()
  const words = projectWords[locale].list
  const columns = [words.project, words.learnings, ...(isReviewer ? [words.waiting] : [])]
  const count = (value: number, href: string) =>
    value === 0 ? (
      <span className="text-muted">0</span>
    ) : (
      <Link href={href} className="inline-block min-w-6 py-0.5 link tabular-nums">
        {value.toLocaleString(locale)}
      </Link>
    )
  return (
    <Section title={words.title}>
      <Table label={words.title} columns={[...columns, { hidden: commonWords[locale].actions }]}>
        {projects.map(({ id, name, restricted, learnings, waiting }) => {
          const query = new URLSearchParams({ project: name })
          return (
            <Row key={name}>
              <Cell className="w-1/2">
                <span className="flex flex-wrap items-center gap-x-2 wrap-anywhere">
                  <FolderGit2 className="text-muted" />
                  <Link href={projectPath({ id })} className="font-medium link">
                    {shortName(name) || name}
                  </Link>
                  {name !== shortName(name) && <span className="text-xs text-muted">{name}</span>}
                  {restricted && (
                    <Badge tone="warn">
                      <Lock />
                      {words.restricted}
                    </Badge>
                  )}
                </span>
              </Cell>
              <Cell label={words.learnings}>{count(learnings, `/learnings?${query}`)}</Cell>
              {isReviewer && <Cell label={words.waiting}>{count(waiting, `/inbox?${query}`)}</Cell>}
              <Cell className="grow text-right">
                <ButtonLink href={`/?${query}`} variant="quiet" size="small">
                  {words.trends}
                </ButtonLink>
              </Cell>
            </Row>
          )
        })}
      </Table>
    </Section>
  )
}
