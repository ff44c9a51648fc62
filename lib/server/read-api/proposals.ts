import { toLearningJson } from '@/lib/domain/learning/json'
import type { Learning } from '@/lib/domain/learning/learning'
import { atLeast } from '@/lib/domain/team/roles'
import { proposalsQuery, type ApiProposal } from '@/lib/protocol/read-api'
import type { Actor } from '@/lib/server/access/actor'
import { requireDevice } from '@/lib/server/access/guards'
import { hiddenFrom, maySeeProject, notReviewedBy } from '@/lib/server/access/projects'
import type { Context } from '@/lib/server/db/context'
import { loadCases } from '@/lib/server/proposals/cases'
import type { Case } from '@/lib/server/proposals/kinds/kind'
import { fromRow, ownList, projectsOf } from '@/lib/server/proposals/store'
import { proposalPath, REFINE } from '@/lib/server/proposals/views'
import { wordingOf } from '@/lib/server/proposals/wording'
import { loadSkills, type TeamSkill } from '@/lib/server/skills/store'
import { skillPath } from '@/lib/server/skills/views'
import { currentName } from '@/lib/server/storage/project-names'
import { isAuthor } from '@/lib/server/storage/readers'
import { pageOf, positionIn, readParameters } from './paging'

/** A reviewer's token reads their inbox, though it cannot decide. Any other reads its own proposals. */
export async function readProposals(ctx: Context, actor: Actor, parameters: URLSearchParams) {
  const { person, isService } = requireDevice(actor)
  const { limit, cursor, kind, ...query } = readParameters(proposalsQuery, parameters)
  // Nobody has read what an unattended agent proposed, so it does not come back to other jobs.
  if (isService) return { proposals: [], next: null }
  const isReviewer = atLeast(person.role, 'reviewer')
  const inScope = {
    id: { gt: positionIn('proposals', cursor) },
    project: {
      equals: query.project && (await currentName(ctx, query.project)),
      notIn: isReviewer ? notReviewedBy(actor) : hiddenFrom(actor),
    },
  }
  const whose = isReviewer ? { place: 'queued' } : { ownList: ownList(person.id, 'open') }
  const rows = await ctx.db.proposal.findMany({
    where: { ...inScope, ...whose, kind },
    select: { id: true, data: true, record: true },
    orderBy: { id: 'asc' },
    take: limit + 1,
  })
  const author = isReviewer ? undefined : person.id
  const skills =
    kind && kind !== REFINE
      ? []
      : await loadSkills(
          ctx,
          { ...inScope, stage: 'proposed', authorId: author },
          { history: false },
        )
  const all = [...rows, ...skills].sort((a, b) => (a.id < b.id ? -1 : 1))
  const { page, next } = pageOf('proposals', all, limit, ({ id }) => id)

  const stored = page.flatMap((entry) => ('skill' in entry ? [] : fromRow(entry).proposal))
  const cases = new Map((await loadCases(ctx, stored)).map((now) => [now.proposal.id, now]))
  const isVisible = (learning: Learning) =>
    isReviewer || learning.audience === 'team' || isAuthor(actor, learning)
  const proposals = page.flatMap((entry) => {
    if ('skill' in entry) return skillProposal(entry)
    const now = cases.get(entry.id)
    if (!now || !isVisible(now.learning)) return []
    if (!projectsOf(now).every((project) => maySeeProject(actor, project))) return []
    return learningProposal(now, now.others.filter(isVisible))
  })
  return { proposals, next }
}

function learningProposal(now: Case, others: Learning[]): ApiProposal {
  const { proposal, learning } = now
  return {
    id: proposal.id,
    kind: proposal.kind,
    project: learning.project,
    proposer: proposal.proposer?.name ?? null,
    createdAt: proposal.createdAt,
    path: proposalPath(proposal),
    learning: toLearningJson(learning),
    proposed: toLearningJson({ ...learning, ...wordingOf(now) }),
    others: others.map(toLearningJson),
    skill: null,
  }
}

function skillProposal({ id, project, skill, updatedAt }: TeamSkill): ApiProposal {
  return {
    id,
    kind: REFINE,
    project,
    proposer: skill.proposal?.author?.name ?? null,
    createdAt: skill.proposal?.createdAt ?? updatedAt,
    path: skillPath({ id }),
    learning: null,
    proposed: null,
    others: [],
    skill: skill.name,
  }
}
