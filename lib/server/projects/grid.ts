import { contentHash } from '@/lib/domain/content/identity'
import { isActive, successorOf, type Learning } from '@/lib/domain/learning/learning'
import { bestWorded } from '@/lib/domain/proposals/promotion'
import type { Proposal } from '@/lib/domain/proposals/proposal'
import type { Actor } from '@/lib/server/access/actor'
import { requireMember } from '@/lib/server/access/guards'
import type { Context } from '@/lib/server/db/context'
import { caseOf, hashOfLearnings, itemOf } from '@/lib/server/proposals/cases'
import { copiesOf, promotable } from '@/lib/server/proposals/recurrence'
import { openProposalsAbout } from '@/lib/server/proposals/store'
import { loadLearnings } from '@/lib/server/storage/read'
import { reviews, visibleTo, type Stored } from '@/lib/server/storage/readers'
import type { RecurringRule, RuleGrid } from './views'

const PAGE_SIZE = 40

/** The rules that recur across projects, the latest to recur first. */
export async function listRecurringRules(
  ctx: Context,
  actor: Actor,
  input: { before?: string } = {},
): Promise<RuleGrid> {
  requireMember(actor)
  const rows = await ctx.db.$queryRaw<{ ruleId: string }[]>`
    SELECT DISTINCT ruleId FROM Recurrence WHERE ruleId < ${String(input.before || '~')}
    ORDER BY ruleId DESC LIMIT ${BigInt(PAGE_SIZE + 1)}`
  const ids = rows.slice(0, PAGE_SIZE).map(({ ruleId }) => ruleId)
  const all = await copiesOf(ctx, ids)
  const successors = await loadLearnings(
    ctx,
    all.flatMap(({ learning }) => successorOf(learning) ?? []),
  )
  const globals = successors.filter(
    (learning) => learning.project === null && isActive(learning) && learning.audience === 'team',
  )
  const open = await openProposalsAbout(
    ctx,
    reviews(actor) ? all.map(({ learning }) => learning.id) : [],
  )

  const rules = ids.flatMap((id): RecurringRule[] => {
    const { global, copies } = stateOf(
      actor,
      all.filter(({ ruleId }) => ruleId === id),
      globals,
    )
    if (copies.length === 0 || (!global && new Set(copies.map(({ project }) => project)).size < 2))
      return []
    const promotion = open.find(
      ({ kind, learningIds }) =>
        kind === 'promote' && copies.some((copy) => learningIds.includes(copy.id)),
    )
    const first = copies.find((copy) => copy.id === promotion?.learningIds[0]) ?? bestWorded(copies)
    const others = copies.filter((copy) => copy !== first)
    return [
      {
        id,
        copies: [first, ...others],
        global,
        proposalId: promotion?.id ?? null,
        waiting: promotion && !global ? itemOf(caseOf(promotion, first, others)) : null,
        seen: hashOfRule(copies, promotion),
      },
    ]
  })
  return {
    projects: columnsOf(rules),
    rules,
    older: rows.length > PAGE_SIZE ? (ids.at(-1) ?? null) : null,
  }
}

/** Changes with any copy, and with what a reviewer has chosen or reworded for the next one. */
export function hashOfRule(copies: Learning[], promotion: Proposal | undefined): string {
  const { amendment, choice } = promotion ?? {}
  return [hashOfLearnings(copies), amendment && contentHash(amendment.content), choice?.type].join()
}

function stateOf(actor: Actor, stored: Stored[], globals: Learning[]) {
  const visible = visibleTo(actor, stored)
  const global = globals.find(({ id }) =>
    stored.some(({ learning }) => successorOf(learning) === id),
  )
  const copies = global
    ? visible.filter((copy) => successorOf(copy) === global.id)
    : promotable(stored).filter((copy) => visible.includes(copy))
  return { global: global ?? null, copies }
}

function columnsOf(rules: RecurringRule[]): string[] {
  const counts = new Map<string, number>()
  for (const { project } of rules.flatMap(({ copies }) => copies)) {
    if (project) counts.set(project, (counts.get(project) ?? 0) + 1)
  }
  return [...counts].sort(([a, x], [b, y]) => y - x || a.localeCompare(b)).map(([name]) => name)
}
