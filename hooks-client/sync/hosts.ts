import { connectedHosts } from '@/hooks-client/hosts/all/hosts'
import { logFault } from '@/hooks-client/machine/fault-log'
import type { DeviceHost } from '@/lib/protocol/sync'

/** This laptop's coding agents, for the Devices screen. Settings that cannot be read stop no sync. */
export function reportedHosts(): DeviceHost[] | undefined {
  try {
    return connectedHosts().map(({ title, obstacles }) => ({
      title,
      guardsOff: (obstacles?.('en').length ?? 0) > 0,
    }))
  } catch (error) {
    logFault('sync', error)
    return undefined
  }
}
