// The one handler for both transports: MCP tool and command. Each event loads only the modules that
// it needs.
import { DEFAULT_WIRE } from '@/hooks-client/hosts/all/wires'
import type { Answer, HookEvent } from '@/hooks-client/hosts/event'
import { name, type Payload } from '@/hooks-client/hosts/payload'
import { PROBE_COMMAND } from '@/hooks-client/hosts/probe'
import { readSettings, userLanguage } from '@/hooks-client/machine/settings'
import type { Store } from '@/hooks-client/store/store'
import { Hook } from './context/hook'
import { followSkills } from './skills/follow'

/** What to print for a payload. Never fails: a fault of ours is logged, and answered with silence. */
export async function answerPayload(
  payload: Payload,
  open: () => Store,
  wire = DEFAULT_WIRE,
  eventName = name(payload.hook_event_name),
): Promise<string> {
  const faults: unknown[] = []
  let event: HookEvent | null = null
  let output = wire.writeAnswer({}, eventName, payload)
  try {
    if (!eventName) throw new Error('The payload has no hook_event_name, and no --event is given.')
    event = wire.readEvent(payload, eventName)
    if (event?.kind === 'beforeTool' && event.call.command === PROBE_COMMAND) {
      const { onProbe } = await import('./events/before-tool')
      return wire.writeAnswer(onProbe(new Hook(event, open, wire, true), event), eventName, payload)
    }
    if (event) {
      const hook = new Hook(event, open, wire)
      // While paused, the agent's deciding commands still need the user's confirmation.
      const answer: Answer =
        hook.settings.paused && event.kind !== 'beforeTool'
          ? {}
          : await answerWithStart(hook, event)
      if (hook.hasNewCheckout) await noteNewCheckout(hook)
      await followSkills(hook, event).catch((fault) => hook.faults.push(fault))
      const context = [...(answer.context ?? []), ...hook.requests, ...(await relayed(hook))]
      output = wire.writeAnswer({ ...answer, context, notices: hook.notices }, eventName, payload)
      faults.push(...hook.faults)
    }
  } catch (error) {
    faults.push(error)
    if (event?.kind === 'sessionStart') {
      const notices = [(await import('./events/guards-off')).failedStartNotice(error)]
      const context = await relayed({ wire, notices, language: userLanguage(readSettings()) })
      output = wire.writeAnswer({ context, notices }, eventName, payload)
    }
  }
  for (const fault of faults) await reportFault(eventName || 'hook', fault)
  return output
}

/** Where the host shows the user no notices, the agent passes them on. */
async function relayed(hook: Pick<Hook, 'wire' | 'notices' | 'language'>): Promise<string[]> {
  if (hook.wire.can.notify || hook.notices.length === 0) return []
  const { requestWords } = await import('@/lib/i18n/agent/requests')
  return [requestWords[hook.language].passOn(hook.notices)]
}

export async function reportFault(during: string, error: unknown): Promise<void> {
  const { logFault } = await import('@/hooks-client/machine/fault-log')
  logFault(during, error)
}

/** It moves no learnings: they apply under their old name too, until the next session's start. */
async function noteNewCheckout(hook: Hook): Promise<void> {
  const { noteCheckout } = await import('@/hooks-client/learnings/checkouts')
  hook.bestEffort(() => noteCheckout(hook, 0))
}

async function answerWithStart(hook: Hook, event: HookEvent): Promise<Answer> {
  if (!takeMissedStart(hook, event)) return answerEvent(hook, event)
  const start = (await import('./events/session-start')).startContext(hook, 'compacted')
  const answer = await answerEvent(hook, event)
  return { ...answer, context: [...start, ...(answer.context ?? [])] }
}

/** Where no new start follows a compaction, one later prompt or result of a call stands in for it. */
function takeMissedStart(hook: Hook, { kind, agentId }: HookEvent): boolean {
  if (kind !== 'prompt' && kind !== 'afterTool') return false
  if (agentId || hook.wire.can.startAfterCompaction || !hook.session.compacted) return false
  // A call in another repository would bring that repository's rules.
  if (kind === 'afterTool' && hook.checkout.project.name !== hook.session.project) return false
  let isFirst = false
  hook.changeSession((session) => {
    isFirst = session.compacted === true
    delete session.compacted
  })
  return isFirst
}

async function answerEvent(hook: Hook, event: HookEvent): Promise<Answer> {
  switch (event.kind) {
    case 'sessionStart':
      return (await import('./events/session-start')).onSessionStart(hook, event)
    case 'sessionEnd':
      return (await import('./events/session-end')).onSessionEnd(hook)
    case 'subagentStart':
      return (await import('./events/brief')).onSubagentStart(hook)
    case 'compaction':
      return (await import('./events/brief')).onCompaction(hook)
    case 'prompt':
      return (await import('./events/prompt')).onPrompt(hook, event)
    case 'interrupt':
      return (await import('./events/brief')).onInterrupt(hook)
    case 'beforeTool':
      return (await import('./events/before-tool')).onBeforeTool(hook, event)
    case 'afterTool':
      return (await import('./events/after-tool')).onAfterTool(hook, event)
    case 'turnEnd':
      return (await import('./events/brief')).onTurnEnd(hook)
  }
}
