import * as z from 'zod'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import type { Actor } from '@/lib/server/access/actor'
import { requireRole } from '@/lib/server/access/guards'
import { hiddenFrom } from '@/lib/server/access/projects'
import type { Context } from '@/lib/server/db/context'
import type { Prisma } from '@/lib/server/db/generated/prisma/client'
import { MAX_SELECTED } from '@/lib/server/learnings/views'
import { itemsFor } from '@/lib/server/proposals/items'
import { keptFromReviewer, queueCounts } from '@/lib/server/proposals/queue'
import { fromRow, ownList } from '@/lib/server/proposals/store'
import { REFINE, type InboxItem } from '@/lib/server/proposals/views'
import { countSkillProposals, listSkillProposals } from '@/lib/server/skills/read'
import type { SkillSummary } from '@/lib/server/skills/views'
import { COUNT_CAP, type Total } from '@/lib/server/storage/facet-names'
import { splitFacetKey } from '@/lib/server/storage/facets'
import { reviews } from '@/lib/server/storage/readers'
import { INBOX_SORTS, type Inbox, type InboxQuery } from './views'

const PAGE_SIZE = 25

const querySchema = z.object({
  kind: z.string().optional(),
  project: z.string().optional(),
  translation: z.string().optional(),
  decided: z.boolean().default(false),
  sort: z.enum(INBOX_SORTS).catch('value'),
  page: z.int().min(1).max(1_000_000).default(1),
})

const ORDERS: Record<(typeof INBOX_SORTS)[number], Prisma.ProposalOrderByWithRelationInput[]> = {
  value: [{ rank: 'desc' }, { row: 'asc' }],
  oldest: [{ row: 'asc' }],
  newest: [{ row: 'desc' }],
  project: [{ project: 'asc' }, { rank: 'desc' }, { row: 'asc' }],
}

/** For a reviewer the team's queue, most valuable first; for a member their own proposals. */
export async function listInbox(
  ctx: Context,
  actor: Actor,
  input: InboxQuery = {},
): Promise<Inbox> {
  requireRole(actor, 'member')
  const { decided, page, filters, rowsOf } = await readQuery(ctx, actor, input)
  const { where } = rowsOf
  const rows = await ctx.db.proposal.findMany({
    ...rowsOf,
    skip: (page - 1) * PAGE_SIZE,
    take: PAGE_SIZE + 1,
  })
  const facets = await queueFacets(ctx, actor)
  const count = reviews(actor) && !decided ? countedIn(facets, filters) : null
  const total = count !== null ? { count, capped: false } : await countUpToCap(ctx, where)
  const allSkills = await listSkillProposals(ctx, actor, { decided })
  const skills = allSkills.filter((skill) =>
    Object.entries(filters).every(([facet, value]) => skillFacets(skill)[facet] === value),
  )
  return {
    skills: page === 1 ? skills : [],
    items: await itemsFor(ctx, actor, rows.slice(0, PAGE_SIZE).map(fromRow)),
    total: { ...total, count: total.count + skills.length },
    hasMore: rows.length > PAGE_SIZE,
    facets: reviews(actor) && !decided ? withSkills(facets, allSkills) : facets,
  }
}

/** For "select all": the proposals of every page, up to MAX_SELECTED. */
export async function listAllProposals(
  ctx: Context,
  actor: Actor,
  input: InboxQuery = {},
): Promise<InboxItem[]> {
  requireRole(actor, 'reviewer')
  const { rowsOf } = await readQuery(ctx, actor, input)
  const rows = await ctx.db.proposal.findMany({ ...rowsOf, take: MAX_SELECTED })
  return itemsFor(ctx, actor, rows.map(fromRow))
}

async function readQuery(ctx: Context, actor: Actor, input: InboxQuery) {
  const { decided, page, sort, ...given } = parseOrRefuse(querySchema, input)
  const filters = Object.fromEntries(Object.entries(given).filter(([, value]) => value))
  const rowsOf = {
    where: { ...filters, ...(await placeFor(ctx, actor, decided)) },
    select: { data: true, record: true },
    orderBy: ORDERS[decided ? 'value' : sort],
  } as const
  return { decided, page, filters, rowsOf }
}

/** How many decisions wait for this person; for a member, how many of their proposals do. */
export async function countInbox(ctx: Context, actor: Actor): Promise<number> {
  requireRole(actor, 'member')
  const skills = await countSkillProposals(ctx, actor)
  if (!reviews(actor))
    return skills + (await countUpToCap(ctx, await placeFor(ctx, actor, false))).count
  return skills + (countedIn(await queueFacets(ctx, actor), {}) ?? 0)
}

async function placeFor(
  ctx: Context,
  actor: Actor,
  decided: boolean,
): Promise<Prisma.ProposalWhereInput> {
  if (reviews(actor)) {
    const place = decided ? 'decided' : 'queued'
    return { place, NOT: (await keptFromReviewer(ctx, actor, place)) ?? [] }
  }
  return {
    ownList: ownList(requireRole(actor, 'member').id, decided ? 'decided' : 'open'),
    NOT: hiddenFrom(actor).map((project) => ({ project })),
  }
}

/** The counters know the total of the whole queue, and of any one filter. */
function countedIn(facets: Inbox['facets'], filters: Record<string, unknown>): number | null {
  const [[facet = 'kind', chosen] = [], ...more] = Object.entries(filters)
  if (more.length > 0) return null
  return facets[facet as keyof typeof facets]
    .filter(({ value }) => !chosen || value === chosen)
    .reduce((sum, { count }) => sum + (count ?? 0), 0)
}

async function countUpToCap(ctx: Context, where: Prisma.ProposalWhereInput): Promise<Total> {
  const count = await ctx.db.proposal.count({
    where,
    orderBy: { rank: 'desc' },
    take: COUNT_CAP + 1,
  })
  return { count: Math.min(count, COUNT_CAP), capped: count > COUNT_CAP }
}

function skillFacets({ project }: SkillSummary): Record<string, string> {
  return { kind: REFINE, project }
}

function withSkills(facets: Inbox['facets'], skills: SkillSummary[]): Inbox['facets'] {
  const all = structuredClone(facets)
  for (const [facet, value] of skills.flatMap((skill) => Object.entries(skillFacets(skill)))) {
    const values = all[facet as keyof typeof all]
    const known = values.find((each) => each.value === value)
    if (known) known.count = (known.count ?? 0) + 1
    else values.push({ value, count: 1 })
  }
  return all
}

async function queueFacets(ctx: Context, actor: Actor): Promise<Inbox['facets']> {
  const facets: Inbox['facets'] = { kind: [], project: [], translation: [] }
  for (const [key, count] of await queueCounts(ctx, actor)) {
    const [facet, value] = splitFacetKey(key)
    facets[facet as keyof typeof facets].push({ value, count })
  }
  return facets
}
