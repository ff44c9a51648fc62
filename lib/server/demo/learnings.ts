// Twelve made-up weeks of a team, played through the real operations.
import type { Effect } from '@/lib/domain/confidence/tally'
import { happened } from '@/lib/domain/learning/happened'
import { DAY_MS } from '@/lib/domain/time'
import { clockOf, inTransaction, type Context } from '@/lib/server/db/context'
import { addComment } from '@/lib/server/inbox/comments'
import { rejectProposal } from '@/lib/server/inbox/decide'
import { changeLearning } from '@/lib/server/learnings/change'
import { editLearning } from '@/lib/server/learnings/edit'
import {
  archiveLearning,
  graduateLearning,
  restoreLearning,
} from '@/lib/server/learnings/lifecycle'
import { reviewGonePaths } from '@/lib/server/proposals/from-evidence'
import { findLearning, loadLearnings } from '@/lib/server/storage/read'
import { approve, learn, review, type Stage } from './learnings-lesson'
import { PUBLISHED } from './learnings-published'
import { REJECTED, WAITING } from './learnings-waiting'
import type { DemoPeople } from './people'

const DAYS = 84
const DAYS_BETWEEN_LEARNINGS = 4

type Name = keyof typeof PUBLISHED
type Ids = Record<Name, string>

/** Outcomes in a typical week; a learning that is not named here is followed twice. */
const WEEKLY: Partial<Record<Name, Partial<Effect>>> = {
  pnpm: { shown: 9, followed: 7 },
  forcePush: { shown: 2, blocked: 2 },
  stash: { shown: 6, followed: 4, repeated: 1 },
  terraform: { shown: 4, blocked: 4, overridden: 3 },
  waits: { shown: 8, followed: 2, repeated: 5 },
  migrations: { shown: 6, followed: 3, repeated: 2 },
  tokens: { shown: 12 },
  pods: { shown: 6 },
  bower: {},
}

export async function addDemoLearnings(ctx: Context, people: DemoPeople): Promise<void> {
  const start = ctx.now().getTime() - DAYS * DAY_MS
  let day = 0
  const stage = { people, ctx: { ...ctx, now: () => new Date(start + day * DAY_MS) } }
  const lessons = Object.entries(PUBLISHED)
  const ids = {} as Ids
  for (; day <= DAYS; day++) {
    const [name, lesson] = lessons[day / DAYS_BETWEEN_LEARNINGS] ?? []
    if (lesson) {
      ids[name as Name] = await learn(stage, lesson)
      await approve(stage, ids[name as Name], 'publish')
    }
    await use(stage.ctx, ids, day)
  }
  day = DAYS - 0.5
  await decideSome(stage, ids)
  for (const lesson of WAITING) {
    day += 0.04
    await learn(stage, lesson)
  }
  await askForChanges(stage, ids)
  await reportGonePaths(stage.ctx, ids)
}

/** Each learning reports its week on a weekday of its own. */
async function use(ctx: Context, ids: Ids, day: number): Promise<void> {
  const due = Object.entries(ids).filter((_, index) => (index * 3 + day) % 7 === 0)
  await inTransaction(ctx, async (ctx) => {
    for (const [name, id] of due) {
      const swing = 0.6 + ((day * 5) % 9) / 10
      const outcomes = Object.entries(WEEKLY[name as Name] ?? { shown: 3, followed: 2 })
      const changes = outcomes.map(([kind, usual]) => {
        const times = Math.max(1, Math.round(usual * swing))
        const extra = kind === 'shown' ? { tokens: 70 * times } : { countOnly: day % 3 > 0 }
        return happened(kind as keyof Effect, clockOf(ctx), { times, ...extra })
      })
      for (const learning of await loadLearnings(ctx, [id]))
        await changeLearning(ctx, learning, changes)
    }
  })
}

async function decideSome(stage: Stage, ids: Ids): Promise<void> {
  const { ctx } = stage
  const { reviewer, ...seen } = await review(stage, await learn(stage, REJECTED), 'publish')
  await rejectProposal(ctx, reviewer, {
    ...seen,
    reason: 'Geschmackssache: Das erledigt der Formatter.',
  })

  const recurring: [Name, string][] = [
    ['secretsInLogs', 'webshop'],
    ['utc', 'webshop'],
    ['utc', 'mobile-app'],
    ['pnpm', 'mobile-app'],
  ]
  for (const [name, project] of recurring) {
    await approve(
      stage,
      await learn(stage, { ...PUBLISHED[name], project, by: 'admin' }),
      'publish',
    )
  }
  await approve(stage, ids.secretsInLogs, 'promote')

  await graduateLearning(ctx, reviewer, { ref: ids.altText, target: 'product-page' })
  await archiveLearning(ctx, reviewer, {
    ref: ids.emulator,
    reason: 'Fixed by the last Metro upgrade.',
  })
}

async function askForChanges(stage: Stage, ids: Ids): Promise<void> {
  const { ctx, people } = stage
  const edit = async (by: keyof DemoPeople, ref: string, patch: unknown, base?: string) => {
    const { revisionId } = await findLearning(ctx, people[by].browser, ref)
    await editLearning(ctx, people[by].browser, { ref, baseRevisionId: base ?? revisionId, patch })
    return revisionId
  }
  const base = await edit('reviewer', ids.cents, {
    text: { de: { correction: 'Mit ganzen Cent rechnen und je Position kaufmännisch runden.' } },
  })
  const formatted = {
    de: { correction: 'Mit ganzen Zahlen rechnen und mit `formatMoney()` anzeigen.' },
    en: { correction: 'Calculate with integers and display with `formatMoney()`.' },
  }
  await edit('member', ids.cents, { text: formatted }, base)
  const muted = {
    de: {
      correction: 'Variablen wie `var(--text-muted)` verwenden; die Liste steht in tokens.css.',
    },
    en: { correction: 'Use variables such as `var(--text-muted)`; tokens.css lists them.' },
  }
  await edit('otherMember', ids.tokens, { text: muted, priority: 6 })
  await restoreLearning(ctx, people.member.browser, { ref: ids.emulator })

  const { id } = await review(stage, ids.emulator, 'restore')
  await addComment(ctx, people.member.browser, {
    id,
    text: 'Das ist mir heute wieder passiert, trotz Upgrade.',
  })
  await addComment(ctx, people.admin.browser, { id, text: 'On Android only, or on iOS too?' })
}

/** The other proposals from evidence have come about by themselves, from the weekly outcomes. */
async function reportGonePaths(ctx: Context, ids: Ids): Promise<void> {
  await inTransaction(ctx, async (ctx) => {
    for (const learning of await loadLearnings(ctx, [ids.bower]))
      await reviewGonePaths(ctx, learning)
  })
}
