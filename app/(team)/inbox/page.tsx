import { numberOf, paramOf, type PageProps } from '@/app/_page/fields'
import { titleFrom } from '@/app/_page/preferences'
import { orNotFound, viewer } from '@/app/_page/viewer'
import { atLeast } from '@/lib/domain/team/roles'
import { inboxWords } from '@/lib/i18n/dashboard/inbox'
import { getProposal } from '@/lib/server/inbox/detail'
import { listInbox } from '@/lib/server/inbox/list'
import { listProjects } from '@/lib/server/projects/list'
import { getSkill } from '@/lib/server/skills/read'
import { translationAvailable } from '@/lib/server/translation/translate'
import { entriesOf, idOf, isSkill, type EntryDetail } from './entry'
import { InboxScreen } from './inbox-screen'

export const generateMetadata = titleFrom(inboxWords, (words) => words.title)

export default async function InboxPage({ searchParams }: PageProps) {
  const params = await searchParams
  const { ctx, actor } = await viewer()
  const query = {
    kind: paramOf(params, 'kind'),
    project: paramOf(params, 'project'),
    translation: paramOf(params, 'translation'),
    sort: paramOf(params, 'sort'),
    decided: paramOf(params, 'view') === 'decided',
    page: numberOf(params, 'page'),
  }
  const inbox = await listInbox(ctx, actor, query)
  const linked = paramOf(params, 'id')
  const [top] = linked ? [] : entriesOf(inbox)
  const id = top ? idOf(top) : linked
  const read = top && isSkill(top) ? getSkill : getProposal
  return (
    <InboxScreen
      key={JSON.stringify([query, linked])}
      inbox={inbox}
      query={query}
      first={id ? await orNotFound<EntryDetail>(read(ctx, actor, { id })) : null}
      isLinked={linked !== undefined}
      isReviewer={atLeast(actor.person.role, 'reviewer')}
      projects={(await listProjects(ctx, actor)).map(({ name }) => name)}
      mayTranslate={await translationAvailable(ctx, actor)}
    />
  )
}
