import { Lock } from 'lucide-react'
import { cache } from 'react'
import { Badge } from '@/app/_components/badge'
import { ButtonLink } from '@/app/_components/button'
import { Card, Facts } from '@/app/_components/card'
import { Page } from '@/app/_components/page'
import type { PageProps } from '@/app/_page/fields'
import { getWords } from '@/app/_page/preferences'
import { orNotFound, viewer } from '@/app/_page/viewer'
import { shortName } from '@/lib/domain/project'
import { projectPageWords } from '@/lib/i18n/dashboard/project-page'
import { projectWords } from '@/lib/i18n/dashboard/projects'
import { getProject } from '@/lib/server/projects/detail'
import type { ProjectDetail } from '@/lib/server/projects/views'
import { ProjectSettings } from './settings'

type Props = PageProps<{ id: string }>

const load = cache(async (id: string) => {
  const { ctx, actor } = await viewer()
  return orNotFound(getProject(ctx, actor, { id }))
})

export async function generateMetadata({ params }: Props) {
  return { title: (await load((await params).id)).name }
}

export default async function ProjectPage({ params }: Props) {
  const project = await load((await params).id)
  const { name, restricted, learnings, waiting } = project
  const words = await getWords(projectPageWords)
  const { title, list } = await getWords(projectWords)
  const query = new URLSearchParams({ project: name })
  const fullName = (
    <span className="flex flex-wrap items-center gap-2 wrap-anywhere">
      {name !== shortName(name) && name}
      {restricted && (
        <Badge tone="warn">
          <Lock />
          {list.restricted}
        </Badge>
      )}
    </span>
  )
  const links = (
    <>
      <ButtonLink href={`/learnings?${query}`}>{words.learnings(learnings)}</ButtonLink>
      {waiting > 0 && <ButtonLink href={`/inbox?${query}`}>{words.waiting(waiting)}</ButtonLink>}
      <ButtonLink href={`/?${query}`}>{list.trends}</ButtonLink>
    </>
  )
  return (
    <Page
      narrow
      title={<span className="wrap-anywhere">{shortName(name) || name}</span>}
      text={fullName}
      back={{ href: '/projects', label: title }}
      actions={links}
    >
      {project.mayChange ? <ProjectSettings project={project} /> : <Summary project={project} />}
    </Page>
  )
}

async function Summary({ project: { aliases, restricted, people } }: { project: ProjectDetail }) {
  const { names, access, reviewers, onlyAdmins } = await getWords(projectPageWords)
  const listed = (some: typeof people) => some.map(({ name }) => name).join(', ')
  const reviewing = listed(people.filter(({ isReviewer }) => isReviewer))
  return (
    <Card className="space-y-4 p-5 wrap-anywhere">
      <Facts
        facts={[
          [names.aliases, aliases.join(', ')],
          [access.title, restricted ? access.andAdmins(listed(people)) : access.everyone.label],
          [reviewers.title, reviewing ? access.andAdmins(reviewing) : reviewers.all],
        ]}
      />
      <p className="text-sm text-muted">{onlyAdmins}</p>
    </Card>
  )
}
