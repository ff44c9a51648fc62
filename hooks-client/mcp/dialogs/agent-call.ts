import { hostVariable } from '@/hooks-client/hosts/all/wires'
import type { Wire } from '@/hooks-client/hosts/host'
import { notedCheckout } from '@/hooks-client/learnings/checkouts'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { systemClock } from '@/hooks-client/machine/clock'
import { readSettings, userLanguage } from '@/hooks-client/machine/settings'
import { latestSessionIn, sessionThatAnnounced } from '@/hooks-client/store/sessions/activity'
import { HOOKLESS, type Session, type SessionKey } from '@/hooks-client/store/sessions/session'
import type { Store } from '@/hooks-client/store/store'
import type { Language } from '@/lib/domain/content/content'
import type { Dialog } from './dialog'

/** For calls that no hook announced, in a project without a running session. */
const SESSION_OF_THIS_PROCESS = HOOKLESS.mcp + systemClock.newId()
/** A host that is killed never reports its session's end. */
const SILENT_UNTIL_OVER_MS = 60 * 60_000

/** Where a call comes from. Its id is empty if the host sends none. */
export interface Origin {
  wire: Wire
  callId: string
  dialog: Dialog
}

/** One call of a tool by the agent. */
export interface AgentCall extends Workspace {
  sessionKey: SessionKey
  language: Language
  dialog: Dialog
  /** The hooks run and the host can ask, so a deciding `lehrgeld` command will be put to the user. */
  seenByHook: boolean
}

/**
 * Finds the session of a tool call by the call's id, which the hook before it recorded. The session
 * id in the environment goes stale after /clear.
 */
export function agentCall(open: () => Store, { wire, callId, dialog }: Origin): AgentCall {
  const announced = callId ? sessionThatAnnounced(open(), callId) : null
  const cwd = announced?.ownCalls.find(({ id }) => id === callId)?.cwd
  const checkout = notedCheckout(open(), cwd || hostVariable('project', [wire]) || process.cwd())
  const project = checkout.project.name
  const session = announced ?? runningSession(open(), project)
  return {
    // A dialog can stay open for long, and the store be replaced meanwhile.
    get store() {
      return open()
    },
    checkout,
    sessionKey: { id: session?.id ?? SESSION_OF_THIS_PROCESS, project },
    language: userLanguage(readSettings(), session?.language),
    dialog,
    seenByHook: announced !== null && wire.can.ask,
  }
}

function runningSession(store: Store, project: string): Session | null {
  const latest = latestSessionIn(store, project)
  if (!latest || latest.endedAt) return null
  const silent = store.clock.now().getTime() - Date.parse(latest.seenAt)
  return silent < SILENT_UNTIL_OVER_MS ? latest : null
}
