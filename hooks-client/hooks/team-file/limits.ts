// How much a hook does with the team file itself, and what it leaves to a process that nobody waits for.
import { statSync } from 'node:fs'
import type { Checkout } from '@/hooks-client/machine/checkout'
import { startDetached } from '@/hooks-client/machine/detached'
import { fileStamp, teamFilePath } from '@/hooks-client/team-file/state'

export const IN_A_HOOK = { bytes: 2_000_000, learnings: 2000, importMs: 1000 }

export function inBackground(checkout: Checkout, ...flags: string[]): void {
  startDetached(['team-file', '--background', ...flags], checkout.root)
}

export function isLarge(checkout: Checkout): boolean {
  return fileStamp(checkout) !== null && statSync(teamFilePath(checkout)).size > IN_A_HOOK.bytes
}
