// A real server and real laptops in one process, joined by a transport that tests can tamper with.
import { join } from 'node:path'
import { addLearning } from '@/hooks-client/learnings/add'
import { noteCheckout } from '@/hooks-client/learnings/checkouts'
import { approveLearning } from '@/hooks-client/learnings/decide'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { selectLearnings } from '@/hooks-client/store/learnings/rows'
import { openStore } from '@/hooks-client/store/store'
import { updateSyncState } from '@/hooks-client/store/sync/state'
import { enterAccount } from '@/hooks-client/sync/account'
import { linkProject } from '@/hooks-client/sync/linking'
import { runSyncRounds, type Transport } from '@/hooks-client/sync/round'
import { scratchFolder } from '@/hooks-client/testing/laptop'
import { parseLearningInput } from '@/lib/domain/learning/input'
import type { Learning } from '@/lib/domain/learning/learning'
import { projectNamed } from '@/lib/domain/project'
import { testClock, type TestClock } from '@/lib/domain/testing/samples'
import { syncReply, type SyncRequest } from '@/lib/protocol/sync'
import type { BrowserActor, DeviceActor } from '@/lib/server/access/actor'
import { writeBackup } from '@/lib/server/db/backup'
import type { Context } from '@/lib/server/db/context'
import { restoreBackup } from '@/lib/server/db/restore'
import { approveProposal } from '@/lib/server/inbox/decide'
import { listInbox } from '@/lib/server/inbox/list'
import { syncRound } from '@/lib/server/sync/round'
import { testContext } from '@/lib/server/testing/context'
import { scratchLocation } from '@/lib/server/testing/scratch'
import { afresh, testDevice, testPerson } from '@/lib/server/testing/team'

export const WEBSHOP = 'example.com/acme/webshop'

export interface SyncedLaptop extends Workspace {
  file: string
  clock: TestClock
  device: DeviceActor
  /** Every request that reached the server. */
  requests: SyncRequest[]
  transport: Transport
  sync(): ReturnType<typeof runSyncRounds>
}

/** Through JSON and the schema, as over the network. */
export async function overTheWire(ctx: Context, device: DeviceActor, request: SyncRequest) {
  const reply = await syncRound(ctx, await afresh(ctx, device), JSON.parse(JSON.stringify(request)))
  return syncReply.parse(JSON.parse(JSON.stringify(reply)))
}

export async function makeTeam() {
  const ctx = await testContext({ location: scratchLocation() })
  const admin = await testPerson(ctx, 'admin')
  const inbox = async () => (await listInbox(ctx, admin, {})).items

  async function logIn(laptop: SyncedLaptop, person: BrowserActor): Promise<void> {
    const device = await testDevice(ctx, person)
    const { id: personId, email } = person.person
    laptop.device = device
    laptop.transport = (request) => {
      laptop.requests.push(request)
      return overTheWire(ctx, device, request)
    }
    enterAccount(laptop.store, {
      url: 'https://example.com',
      deviceId: device.deviceId,
      personId,
      email,
    })
    linkProject(laptop.store, laptop.checkout.project)
  }

  return {
    ctx,
    admin,
    inbox,
    /** A member's laptop, logged in and with the webshop linked. */
    async join(name: string, laptop = offlineLaptop()): Promise<SyncedLaptop> {
      await logIn(laptop, await testPerson(ctx, 'member', name))
      return laptop
    },
    /** Approves what is in the inbox. Gives the proposals' ids. */
    async approveAll(): Promise<string[]> {
      const ids: string[] = []
      for (let [item] = await inbox(); item; [item] = await inbox()) {
        await approveProposal(ctx, admin, {
          id: item.proposal.id,
          seen: item.seen,
          keep: item.learning.id,
        })
        ids.push(item.proposal.id)
      }
      return ids
    },
    /** Gives the function that puts the server back to this moment. */
    async backUp(): Promise<() => Promise<unknown>> {
      const file = await writeBackup(ctx.location, scratchFolder())
      return () => restoreBackup(ctx.location, file)
    },
  }
}

export type Team = Awaited<ReturnType<typeof makeTeam>>

export function offlineLaptop(clock = testClock()): SyncedLaptop {
  const root = scratchFolder()
  const file = join(scratchFolder(), 'lehrgeld.db')
  const laptop = {
    file,
    clock,
    store: openStore({ path: file, clock }),
    checkout: { root, project: projectNamed(WEBSHOP) },
    requests: [],
    sync: () => runSyncRounds(laptop.store, laptop.transport),
  } as unknown as SyncedLaptop
  noteCheckout(laptop)
  return laptop
}

/** Makes the laptop speak version 1. Gives its replies, and the way to upgrade it. */
export function asRelease010(laptop: SyncedLaptop) {
  const { transport } = laptop
  const replies: unknown[] = []
  laptop.transport = async (request) => {
    const reply = await transport({ ...request, protocol: 1 })
    replies.push(reply)
    return reply
  }
  const upgrade = (): void => {
    laptop.transport = transport
    updateSyncState(laptop.store.db, { protocol: 1 })
  }
  return { replies, upgrade }
}

/** A rule that resembles no other but those with the same words. */
export function ruleAbout(words: string) {
  return {
    text: {
      en: {
        rule: `Prefer ${words} over the rest.`,
        mistake: `It skipped ${words} and broke.`,
        correction: `Pick ${words} each time.`,
      },
    },
  }
}

export function addPending(laptop: Workspace, words: string, fields: object = {}): Learning {
  return addLearning(laptop, parseLearningInput({ ...ruleAbout(words), ...fields }), 'cli').learning
}

export function addApproved(laptop: Workspace, words: string, fields: object = {}): Learning {
  return approveLearning(laptop, addPending(laptop, words, fields).id)
}

export function heldBy({ store }: Workspace): Learning[] {
  return selectLearnings(store.db, 'ORDER BY id')
}

/** Two laptops that both hold one published learning of Anna's. */
export async function teamOfTwo() {
  const team = await makeTeam()
  const [anna, ben] = [await team.join('Anna'), await team.join('Ben')]
  const { id } = addApproved(anna, 'walnut bread')
  await anna.sync()
  await team.approveAll()
  await anna.sync()
  await ben.sync()
  return { team, anna, ben, id }
}
