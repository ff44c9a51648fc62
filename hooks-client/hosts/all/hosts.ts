// The coding agents that Lehrgeld can connect, and which of them this machine has.
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { claudeCode } from '@/hooks-client/hosts/claude-code/host'
import { codex } from '@/hooks-client/hosts/codex/host'
import { copilot } from '@/hooks-client/hosts/copilot/host'
import { cursor } from '@/hooks-client/hosts/cursor/host'
import { gemini } from '@/hooks-client/hosts/gemini/host'
import type { Host } from '@/hooks-client/hosts/host'
import { isRefusal } from '@/lib/domain/refusal'
import { DEFAULT_WIRE } from './wires'

export const HOSTS: Host[] = [claudeCode, codex, copilot, gemini, cursor]

export function hostsNamed(name: string): Host[] {
  return HOSTS.filter(({ wire }) => wire.name === name)
}

/** Where no host has been used yet, the default one counts as installed: it may come later. */
export function installedHosts(): Host[] {
  const used = HOSTS.filter(({ wire }) => existsSync(wire.userFolder()))
  const expected = used.length > 0 ? used : hostsNamed(DEFAULT_WIRE.name)
  return HOSTS.filter((host) => expected.includes(host) || isOnPath(host.program))
}

/** A host whose settings cannot be read does not load Lehrgeld either. */
export function connectedHosts(): Host[] {
  return HOSTS.filter((host) => {
    try {
      return host.isConnected()
    } catch (error) {
      if (isRefusal(error)) return false
      throw error
    }
  })
}

function isOnPath(program: string): boolean {
  const files = process.platform === 'win32' ? [`${program}.exe`, `${program}.cmd`] : [program]
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean)
  return folders.some((folder) => files.some((file) => existsSync(join(folder, file))))
}
