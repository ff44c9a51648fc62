// Three laptops and a reviewer act at random, over a network that fails at random.
import { notedCheckout } from '@/hooks-client/learnings/checkouts'
import { approveLearning, archiveLearning, restoreLearning } from '@/hooks-client/learnings/decide'
import { editLearning } from '@/hooks-client/learnings/edit'
import { runUpkeep } from '@/hooks-client/learnings/upkeep'
import { changeLearning } from '@/hooks-client/store/learnings/changes'
import { isLinked, isLoggedIn, unlinkProject } from '@/hooks-client/store/sync/links'
import { countForTeam } from '@/hooks-client/store/sync/session-counts'
import { readSyncState } from '@/hooks-client/store/sync/state'
import { enterAccount, leaveAccount } from '@/hooks-client/sync/account'
import { linkProject } from '@/hooks-client/sync/linking'
import { ulid } from '@/lib/domain/ids'
import { happened } from '@/lib/domain/learning/happened'
import { parsePatch } from '@/lib/domain/learning/input'
import type { Project } from '@/lib/domain/project'
import { isRefusal } from '@/lib/domain/refusal'
import { testClock } from '@/lib/domain/testing/samples'
import { DAY_MS } from '@/lib/domain/time'
import { approveProposal, rejectProposal } from '@/lib/server/inbox/decide'
import { undoDecision } from '@/lib/server/inbox/undo'
import * as browser from '@/lib/server/learnings/edit'
import { changeSetting } from '@/lib/server/settings/settings'
import { Chance } from './chance'
import { Network } from './network'
import { ProjectAdmin } from './project-admin'
import {
  addApproved,
  addPending,
  asRelease010,
  heldBy,
  makeTeam,
  offlineLaptop,
  ruleAbout,
  WEBSHOP,
  type SyncedLaptop,
  type Team,
} from './team'

export const COUNTED = ['shown', 'blocked', 'followed', 'helped'] as const
export type Counts = Record<(typeof COUNTED)[number], number>

/** What the people did, noted apart from the product. */
interface Ledger {
  counts: Map<string, Counts>
  /** The words of each text that a laptop saved, unless its own user then wrote over it. */
  texts: Set<string>
  sessions: number
}

export const noCounts = (): Counts => ({ shown: 0, blocked: 0, followed: 0, helped: 0 })

export const changesProjects = (seed: number): boolean => seed % 4 === 0

/** Some rules apply in certain folders only, and one laptop speaks version 1 until the end. */
export const mixesVersions = (seed: number): boolean => seed % 5 === 3

type PickScope = () => { appliesTo?: string[] }
const NO_SCOPE: PickScope = () => ({})
const FOLDERS = ['apps/web/**', 'apps/api/**']

export async function simulate(seed: number, steps: number) {
  const chance = new Chance(seed)
  const team = await makeTeam()
  if (seed % 2) await changeSetting(team.ctx, team.admin, { key: 'publish', value: 'author' })
  const laptops: SyncedLaptop[] = []
  for (const [name, days] of [
    ['right', 0],
    ['behind', -365],
    ['ahead', 365],
  ] as const) {
    const clock = testClock()
    clock.advance({ days })
    clock.newId = () => ulid(clock.now(), chance.bytes())
    laptops.push(await team.join(name, offlineLaptop(clock)))
  }
  const ledger: Ledger = { counts: new Map(), texts: new Set(), sessions: 0 }
  const network = new Network(team, chance)
  const oldLaptop = mixesVersions(seed) ? laptops[1] : undefined
  const old = oldLaptop && asRelease010(oldLaptop)
  const scope: PickScope = old
    ? () => (chance.oneIn(3) ? { appliesTo: [chance.pick(FOLDERS)!] } : {})
    : NO_SCOPE
  const review = reviewer(team, chance, scope)
  const written = new Map<string, SyncedLaptop>()
  const pass = (ms: number): void => {
    team.ctx.advance(ms)
    for (const { clock } of laptops) clock.advance({ ms })
  }
  // It has its own dice, so that the other seeds play as they did.
  const projectChance = new Chance(-seed)
  const insiders = laptops.slice(1).map(({ device }) => device.person.id)
  const admin = changesProjects(seed) ? new ProjectAdmin(team, projectChance, insiders) : null
  let restore = await team.backUp()

  for (let step = 0; step < steps; step++) {
    const laptop = chance.pick(laptops)!
    const work = () =>
      workOn(laptop, chance, ledger, written, laptop === oldLaptop ? NO_SCOPE : scope)
    const roll = chance.below(100)
    if (roll < 48) work()
    else if (roll < 76) await (isLoggedIn(laptop.store.db) ? network.sync(laptop, work) : null)
    else if (roll < 80) await network.deliverLate()
    else if (roll < 94) await review().catch(ignoreRefusal)
    else if (roll < 96) (chance.oneIn(2) ? disconnect : reconnect)(laptop, chance)
    else if (roll < 98) restore = await team.backUp()
    else await restore()
    if (chance.oneIn(10)) reconnect(laptop)
    if (projectChance.oneIn(12)) await admin?.act().catch(ignoreRefusal)
    pass(chance.oneIn(30) ? DAY_MS : 1000)
  }

  old?.upgrade()
  for (let pass = admin ? 0 : 1; pass < 2; pass++) {
    await admin?.reunite()
    for (const laptop of laptops) {
      reconnect(laptop)
      await laptop.sync()
    }
  }
  pass(DAY_MS)
  for (let busy = true; busy;) {
    busy = (await team.approveAll()).length > 0
    for (const laptop of laptops) {
      const { sent, received } = await laptop.sync()
      busy ||= sent + received > 0
    }
  }
  return { team, laptops, ledger, repliesInVersion1: old?.replies ?? [] }
}

function workOn(
  laptop: SyncedLaptop,
  chance: Chance,
  ledger: Ledger,
  written: Map<string, SyncedLaptop>,
  scope: PickScope,
): void {
  const { store, clock } = laptop
  const project = currentProject(laptop).name
  const learning = chance.pick(heldBy(laptop))
  const words = chance.words()
  const saved = (): void => void (ledger.texts.add(words), written.set(words, laptop))
  const roll = chance.below(100)
  try {
    if (!learning || roll < 14) {
      const add = chance.oneIn(4) ? addPending : addApproved
      add(laptop, words, chance.oneIn(6) ? { project: null } : scope())
      saved()
    } else if (roll < 34) {
      editLearning(laptop, learning.id, parsePatch({ ...ruleAbout(words), ...scope() }))
      const before = wordsOf(learning.content.text.en?.rule)
      if (written.get(before) === laptop) ledger.texts.delete(before)
      saved()
    } else if (roll < 40) approveLearning(laptop, learning.id)
    else if (roll < 44) archiveLearning(laptop, learning.id, 'Outdated.')
    else if (roll < 49) restoreLearning(laptop, learning.id)
    else if (roll < 51) runUpkeep(store, 10)
    else if (roll < 56) {
      if (isLinked(store.db, project)) ledger.sessions++
      countForTeam(store, project, { sessions: 1 })
    } else {
      const counts = ledger.counts.get(learning.id) ?? noCounts()
      for (let left = 1 + chance.below(chance.oneIn(10) ? 40 : 3); left > 0; left--) {
        const kind = chance.pick(COUNTED)!
        changeLearning(store, learning.id, [happened(kind, clock)])
        counts[kind]++
      }
      ledger.counts.set(learning.id, counts)
    }
  } catch (error) {
    ignoreRefusal(error)
  }
}

function reviewer(
  { ctx, admin, inbox }: Team,
  chance: Chance,
  scope: PickScope,
): () => Promise<unknown> {
  const decided: string[] = []
  return async () => {
    const roll = chance.below(100)
    if (roll < 8)
      return browser.addLearning(ctx, admin, { ...ruleAbout(chance.words()), project: WEBSHOP })
    if (roll < 18) return undoDecision(ctx, admin, { id: decided.pop() ?? '' })
    if (roll < 30) {
      const row = chance.pick(await ctx.db.learning.findMany({ orderBy: { row: 'asc' } }))
      const { revisionId: baseRevisionId } = JSON.parse(row?.data ?? '{}') as { revisionId: string }
      return browser.editLearning(ctx, admin, {
        ref: row?.id ?? '',
        baseRevisionId,
        patch: { ...ruleAbout(chance.words()), ...scope() },
      })
    }
    const item = chance.pick(await inbox())
    if (!item) return
    const seen = { id: item.proposal.id, seen: item.seen }
    decided.push(seen.id)
    if (roll < 40) return rejectProposal(ctx, admin, { ...seen, reason: 'Not for us.' })
    return approveProposal(ctx, admin, { ...seen, keep: item.learning.id })
  }
}

function disconnect(laptop: SyncedLaptop, chance: Chance): void {
  const { store } = laptop
  if (chance.oneIn(2)) leaveAccount(store)
  else unlinkProject(store, currentProject(laptop).name)
}

/** As each hook and command does, since a sync may have renamed it. */
function currentProject(laptop: SyncedLaptop): Project {
  laptop.checkout = notedCheckout(laptop.store, laptop.checkout.root)
  return laptop.checkout.project
}

function reconnect(laptop: SyncedLaptop): void {
  const { store } = laptop
  enterAccount(store, readSyncState(store.db).account!)
  linkProject(store, currentProject(laptop))
}

function wordsOf(rule = ''): string {
  return rule.split(' ').slice(1, 4).join(' ')
}

function ignoreRefusal(error: unknown): void {
  if (!isRefusal(error)) throw error
}
