import { FolderGit2 } from 'lucide-react'
import { ButtonLink } from '@/app/_components/button'
import { Section } from '@/app/_components/card'
import { EmptyState } from '@/app/_components/empty-state'
import { Notice } from '@/app/_components/notice'
import { Page } from '@/app/_components/page'
import { OlderPaging } from '@/app/_components/paging'
import { paramOf, type PageProps } from '@/app/_page/fields'
import { getWords, titleFrom } from '@/app/_page/preferences'
import { viewer } from '@/app/_page/viewer'
import { projectWords } from '@/lib/i18n/dashboard/projects'
import { listRecurringRules } from '@/lib/server/projects/grid'
import { listProjects } from '@/lib/server/projects/list'
import { reviews } from '@/lib/server/storage/readers'
import { Grid } from './grid'
import { ProjectList } from './project-list'

export const generateMetadata = titleFrom(projectWords, (words) => words.title)

export default async function ProjectsPage({ searchParams }: PageProps) {
  const before = paramOf(await searchParams, 'before')
  const { ctx, actor } = await viewer()
  const words = await getWords(projectWords)
  const projects = await listProjects(ctx, actor)
  const grid = await listRecurringRules(ctx, actor, { before })
  if (projects.length === 0 && grid.rules.length === 0) {
    return (
      <Page title={words.title} text={words.text}>
        <EmptyState icon={FolderGit2} {...words.none}>
          <ButtonLink href="/devices">{words.connect}</ButtonLink>
          <ButtonLink href="/exchange">{words.bring}</ButtonLink>
        </EmptyState>
      </Page>
    )
  }
  // Fill the remaining columns with projects that have none of these rules.
  const columns = [...new Set([...grid.projects, ...projects.map(({ name }) => name)])]
  return (
    <Page title={words.title} text={words.text}>
      <Section title={words.grid.title} text={words.grid.text}>
        {grid.rules.length > 0 ? (
          <Grid rules={grid.rules} projects={columns} isReviewer={reviews(actor)} />
        ) : (
          <Notice>{words.grid.none}</Notice>
        )}
        <OlderPaging older={grid.older} />
      </Section>
      {projects.length > 0 && <ProjectList projects={projects} isReviewer={reviews(actor)} />}
    </Page>
  )
}
