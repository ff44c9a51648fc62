import type { DemoAccount } from '@/lib/protocol/server-entry'
import manifest from '@/package.json' with { type: 'json' }
import { processWide } from './process-wide'

export const VERSION = manifest.version

/** What the server's entry knows and the pages cannot find out. */
export const installation = processWide('installation', () => ({
  clientPackageFile: null as string | null,
  /** The entry's own bundle, for work that needs a thread. */
  entryFile: null as string | null,
  /** Empty unless this is `serve --demo` on loopback. */
  demoAccounts: [] as DemoAccount[],
}))
