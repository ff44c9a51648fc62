// The hosts as hooks know them, without the code that installs and checks.
import { claudeCodeWire } from '@/hooks-client/hosts/claude-code/wire'
import { codexWire } from '@/hooks-client/hosts/codex/wire'
import { copilotWire } from '@/hooks-client/hosts/copilot/wire'
import { cursorWire } from '@/hooks-client/hosts/cursor/wire'
import { geminiWire } from '@/hooks-client/hosts/gemini/wire'
import type { Wire } from '@/hooks-client/hosts/host'
import { flagValue } from '@/hooks-client/machine/flags'

export const DEFAULT_WIRE = claudeCodeWire
export const WIRES: Wire[] = [claudeCodeWire, codexWire, copilotWire, geminiWire, cursorWire]

/** The host that `--host` names among the arguments of `hook` or `mcp`. */
export function wireFor(args: string[]): Wire {
  const name = flagValue(args, '--host') ?? DEFAULT_WIRE.name
  const wire = WIRES.find((each) => each.name === name)
  if (wire) return wire
  throw new Error(
    `--host is "${name}", and not one of ${WIRES.map((each) => each.name).join(', ')}.`,
  )
}

/** What the host that started this process says about the project or the session. */
export function hostVariable(subject: 'project' | 'session', wires = WIRES): string | undefined {
  return wires.map(({ variables }) => process.env[variables?.[subject] ?? '']).find(Boolean)
}
