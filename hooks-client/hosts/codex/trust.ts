// Codex skips a hook in silence until the user has trusted it. Lehrgeld reads that answer, and
// never writes it.
import { createHash } from 'node:crypto'
import { existsSync, realpathSync } from 'node:fs'
import { startsLehrgeld } from '@/hooks-client/hosts/install/start'
import { fields, list, type Payload } from '@/hooks-client/hosts/payload'
import { parseJsonFile, type Json } from '@/hooks-client/plugin/json-file'

/** Whether each of Lehrgeld's hooks in the file is trusted as it stands now, and switched on. */
export function areHooksTrusted(hooksFile: string, config: Json): boolean {
  const states = fields(fields(config.hooks).state)
  const paths = [hooksFile, ...(existsSync(hooksFile) ? [realpathSync(hooksFile)] : [])]
  return Object.entries(fields(parseJsonFile(hooksFile).hooks)).every(([event, groups]) => {
    const label = event.replace(/\B[A-Z]/g, '_$&').toLowerCase()
    return list(groups).every((group, at) => {
      if (!startsLehrgeld(group)) return true
      const hash = hashOf(label, fields(list(fields(group).hooks)[0]))
      return paths
        .map((path) => fields(states[`${path}:${label}:${at}:0`]))
        .some((state) => state.trusted_hash === hash && state.enabled !== false)
    })
  })
}

/** Codex hashes the definition as JSON with sorted keys. */
function hashOf(label: string, { command, timeout, type }: Payload): string {
  const definition = { event_name: label, hooks: [{ async: false, command, timeout, type }] }
  return `sha256:${createHash('sha256').update(JSON.stringify(definition)).digest('hex')}`
}
