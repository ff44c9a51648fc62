import { statSync } from 'node:fs'
import { Refusal } from '@/lib/domain/refusal'
import type { ServerEntry } from '@/lib/protocol/server-entry'
import { CONSOLE } from '@/lib/server/access/actor'
import { recordAudit } from '@/lib/server/audit/record'
import { writeBackup } from '@/lib/server/db/backup'
import type { Context } from '@/lib/server/db/context'
import { explainDatabaseFault } from '@/lib/server/db/faults'
import { isMissing, locationFromEnvironment, type DatabaseLocation } from '@/lib/server/db/location'
import { addDeviceToken } from '@/lib/server/devices/devices'
import { restoreTeam } from '@/lib/server/maintenance/restore-team'
import { addPerson } from '@/lib/server/people/joining'
import { issuePasswordReset } from '@/lib/server/people/passwords'
import { closeServerContext, serverContext } from '@/lib/server/runtime/server-context'
import { changeSetting, readSetting } from '@/lib/server/settings/settings'

async function withContext<Result>(work: (ctx: Context) => Promise<Result>): Promise<Result> {
  return serverContext().then(work).finally(closeServerContext)
}

/** Without opening the database as a server would: that would migrate it, or refuse it. */
async function withLocation<Result>(work: (location: DatabaseLocation) => Promise<Result>) {
  const location = locationFromEnvironment(process.env)
  return work(location).catch((error) => Promise.reject(explainDatabaseFault(error, location)))
}

function missingFile(): string | null {
  const location = locationFromEnvironment(process.env)
  return isMissing(location) ? location.file : null
}

/** Run as another user, or without the server's environment, a command would make an empty team. */
function requireData(): void {
  const file = missingFile()
  if (file === null) return
  throw new Refusal('not_found', {
    de: `Unter ${file} liegt keine Datenbank. Führe den Befehl als Benutzer des Servers aus, und setze LEHRGELD_DATA wie dort.`,
    en: `There is no database at ${file}. Run this as the server's user, and set LEHRGELD_DATA as it is for the server.`,
  })
}

export const admin: ServerEntry['admin'] = {
  missingFile,

  addUser: (input) => withContext((ctx) => addPerson(ctx, CONSOLE, input)),

  addToken(input) {
    requireData()
    return withContext((ctx) => addDeviceToken(ctx, CONSOLE, input))
  },

  resetPassword(email, options) {
    requireData()
    return withContext(async (ctx) => {
      const { path } = await issuePasswordReset(ctx, CONSOLE, { email }, options)
      return ((await readSetting(ctx, 'public_url')) ?? '') + path
    })
  },

  set: (key, value) => withContext((ctx) => changeSetting(ctx, CONSOLE, { key, value })),

  backup: (wanted) =>
    withLocation(async (location) => {
      requireData()
      const path = await writeBackup(location, wanted)
      return { path, bytes: statSync(path).size }
    }),

  async restore(path) {
    const restored = await withLocation((location) => restoreTeam(location, path))
    await withContext((ctx) => recordAudit(ctx, CONSOLE, { action: 'server.restored' }))
    return restored
  },
}
