// Everything that can go wrong with one sync.
import { openStore } from '@/hooks-client/store/store'
import { runSyncRounds, type Transport } from '@/hooks-client/sync/round'
import type { Chance } from './chance'
import { overTheWire, type SyncedLaptop, type Team } from './team'

class Mishap extends Error {}

export class Network {
  /** Requests that are still on their way, and arrive whenever. */
  private readonly late: (() => Promise<unknown>)[] = []

  constructor(
    private readonly team: Team,
    private readonly chance: Chance,
  ) {}

  /** `meanwhile` is what the user does while a reply is on its way. */
  async sync(laptop: SyncedLaptop, meanwhile: () => void): Promise<void> {
    const crashes = this.chance.oneIn(4)
    if (crashes) this.crashSoon(laptop)
    try {
      await runSyncRounds(laptop.store, this.transport(laptop, crashes ? () => {} : meanwhile))
    } catch (error) {
      if (!(error instanceof Mishap)) throw error
    }
    if (!crashes) return
    laptop.store.db.close()
    laptop.store = openStore({ path: laptop.file, clock: laptop.clock })
  }

  async deliverLate(): Promise<void> {
    const [request] = this.late.splice(this.chance.below(this.late.length || 1), 1)
    await request?.()
  }

  private transport(laptop: SyncedLaptop, meanwhile: () => void): Transport {
    const { chance } = this
    return async (request) => {
      const deliver = () => laptop.transport(request)
      if (chance.oneIn(8)) this.late.push(deliver)
      if (chance.oneIn(10)) throw new Mishap('The request was dropped.')
      if (chance.oneIn(10)) await deliver()
      const reply = await (chance.oneIn(8)
        ? overTheWire(this.crashingServer(), laptop.device, request)
        : deliver())
      if (chance.oneIn(4)) meanwhile()
      if (chance.oneIn(8)) throw new Mishap('The reply was lost.')
      return reply
    }
  }

  /** The server reads its clock at nearly every step, so that is where it dies. */
  private crashingServer() {
    const { ctx } = this.team
    let steps = this.chance.below(12)
    const now = (): Date => {
      if (steps-- <= 0) throw new Mishap('The server crashed.')
      return ctx.now()
    }
    return { ...ctx, now }
  }

  private crashSoon({ store: { db } }: SyncedLaptop): void {
    const run = db.run.bind(db)
    let steps = this.chance.below(2 ** this.chance.below(9))
    db.run = (...statement) => {
      if (steps-- <= 0) throw new Mishap('The laptop crashed.')
      return run(...statement)
    }
  }
}
