import { contentOf, type ContentFields, type LearningText } from '@/lib/domain/content/content'
import { createLearning } from '@/lib/domain/learning/create'
import type { ProposalKind } from '@/lib/domain/proposals/proposal'
import { clockOf, inTransaction, type Context } from '@/lib/server/db/context'
import { approveProposal } from '@/lib/server/inbox/decide'
import { getProposal } from '@/lib/server/inbox/detail'
import { approvedByAuthor } from '@/lib/server/learnings/sanitize'
import { submitLearning } from '@/lib/server/learnings/submit'
import { openProposalsAbout } from '@/lib/server/proposals/store'
import type { DemoPeople } from './people'

export interface Lesson extends Omit<ContentFields, 'text'> {
  project: string | null
  by: keyof DemoPeople
  de?: LearningText
  en?: LearningText
}

export interface Stage {
  ctx: Context
  people: DemoPeople
}

export function text(rule: string, mistake: string, correction: string): LearningText {
  return { rule, mistake, correction }
}

/** Its author approves it, and their laptop sends it. Returns its id. */
export async function learn({ ctx, people }: Stage, lesson: Lesson): Promise<string> {
  const { project, by, de, en, language = 'de', ...fields } = lesson
  const content = contentOf({ ...fields, language, text: { ...(de && { de }), ...(en && { en }) } })
  const draft = { content, project: project && `example.com/demo/${project}`, source: 'agent' }
  const { learning, ...history } = approvedByAuthor(
    createLearning(draft, clockOf(ctx)),
    clockOf(ctx),
  )
  await inTransaction(ctx, (ctx) => submitLearning(ctx, people[by].device, learning, history))
  return learning.id
}

/** The open proposal of that kind, as a reviewer sees it. */
export async function review({ ctx, people }: Stage, learningId: string, kind: ProposalKind) {
  const open = await openProposalsAbout(ctx, [learningId])
  const id = open.find((proposal) => proposal.kind === kind)?.id ?? ''
  const { seen, learning } = await getProposal(ctx, people.reviewer.browser, { id })
  const isOwn = learning.origin.authorId === people.reviewer.browser.person.id
  return { id, seen, reviewer: (isOwn ? people.admin : people.reviewer).browser }
}

export async function approve(stage: Stage, learningId: string, kind: ProposalKind): Promise<void> {
  const { reviewer, ...seen } = await review(stage, learningId, kind)
  await approveProposal(stage.ctx, reviewer, seen)
}
