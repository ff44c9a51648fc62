import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { Refusal } from '@/lib/domain/refusal'
import type { ServerEntry } from '@/lib/protocol/server-entry'

/** The server's bundle lies beside the client's in the full package, and is missing from the small one. */
const serverFile = (): string => join(__dirname, '..', 'server', 'main.cjs')

export const isWholePackage = (): boolean => existsSync(serverFile())

export function loadServerEntry(): ServerEntry {
  if (isWholePackage()) return createRequire(serverFile())(serverFile())
  throw new Refusal('unavailable', {
    de: 'Das hier ist nur der Client. Führe den Befehl auf dem Rechner des Servers mit dem ganzen Paket aus: in dessen Klon als „npx lehrgeld“.',
    en: 'This is the client alone. Run this on the server\'s machine with the whole package: in its clone, write "npx lehrgeld".',
  })
}
