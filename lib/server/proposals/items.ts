import type { Learning } from '@/lib/domain/learning/learning'
import type { Actor } from '@/lib/server/access/actor'
import { maySeeProject } from '@/lib/server/access/projects'
import type { Context } from '@/lib/server/db/context'
import { isAuthor, reviews } from '@/lib/server/storage/readers'
import { itemOf, loadCases } from './cases'
import { projectsOf, type DecisionRecord, type fromRow } from './store'
import type { InboxItem } from './views'

/** A decided proposal shows what the reviewer saw and made of it; any other, its learnings as they stand. */
export async function itemsFor(
  ctx: Context,
  actor: Actor,
  stored: ReturnType<typeof fromRow>[],
): Promise<InboxItem[]> {
  const undecided = stored.flatMap(({ proposal, record }) => (record ? [] : [proposal]))
  const cases = new Map((await loadCases(ctx, undecided)).map((now) => [now.proposal.id, now]))
  return stored.flatMap(({ proposal, record }) => {
    const now = record ? { proposal, ...record.saw } : cases.get(proposal.id)
    if (!now || !projectsOf(now).every((project) => maySeeProject(actor, project))) return []
    const seesAll = reviews(actor) && proposal.state !== 'withdrawn'
    const isVisible = (learning: Learning): boolean =>
      seesAll || learning.audience === 'team' || isAuthor(actor, learning)
    const [learning, ...others] = [now.learning, ...now.others].filter(isVisible)
    if (!learning) return []
    const item = itemOf({ proposal, learning, others })
    return [record ? asDecided(item, record) : item]
  })
}

/** With the reviewer's edit, and with the ends that the decision gave its learnings. */
function asDecided(item: InboxItem, { saw, wording, outcomes }: DecisionRecord): InboxItem {
  const withEnd = (learning: Learning): Learning => {
    const { after = learning } = outcomes.find(({ after }) => after.id === learning.id) ?? {}
    return { ...learning, end: after.end }
  }
  return {
    ...item,
    learning: withEnd(item.learning),
    others: item.others.map(withEnd),
    proposed: (item.learning.id === saw.learning.id && wording) || item.proposed,
  }
}
