import type { Hook } from '@/hooks-client/hooks/context/hook'
import { scheduleSync, showSyncNotices } from '@/hooks-client/hooks/context/sync'
import { deliverAtStart } from '@/hooks-client/hooks/delivery/at-start'
import { remindOfCorrections } from '@/hooks-client/hooks/noticing/save-requests'
import { readAtStart } from '@/hooks-client/hooks/team-file/at-start'
import type { Answer, EventOf } from '@/hooks-client/hosts/event'
import { MAX_REFILED_BY_HOOK, noteCheckout } from '@/hooks-client/learnings/checkouts'
import { runUpkeep } from '@/hooks-client/learnings/upkeep'
import { startDetached } from '@/hooks-client/machine/detached'
import { environmentLogin } from '@/hooks-client/machine/environment-login'
import { indexesAreCurrent } from '@/hooks-client/store/indexes/indexes'
import { forgetOldSessions } from '@/hooks-client/store/sessions/activity'
import { forgetOldCalls } from '@/hooks-client/store/sessions/calls'
import { forgetContext } from '@/hooks-client/store/sessions/watches'
import { takeInboxNotice } from '@/hooks-client/sync/inbox'
import { takeUpgradeNotice } from '@/hooks-client/sync/upgrade-due'
import { requestWords } from '@/lib/i18n/agent/requests'
import { warnIfGuardsAreOff } from './guards-off'

const UPKEEP_PER_START = 200

export async function onSessionStart(
  hook: Hook,
  { source, transcript }: EventOf<'sessionStart'>,
): Promise<Answer> {
  const { store } = hook
  if (source !== 'compacted' && environmentLogin()) {
    const { awaitFirstRules } = await import('./first-rules')
    await awaitFirstRules(hook).catch((fault) => hook.faults.push(fault))
  }
  if (source !== 'compacted') await warnIfGuardsAreOff(hook)
  hook.changeSession((session) => {
    if (transcript && source !== 'compacted')
      session.unheard = { transcript, since: source === 'new' ? null : session.seenAt }
    session.endedAt = null
    delete session.compacted
    session.blank = source === 'new'
    if (source !== 'resumed') forgetContext(store, hook.place)
  })
  if (source !== 'compacted') {
    hook.bestEffort(() => noteCheckout(hook, MAX_REFILED_BY_HOOK))
    await readAtStart(hook).catch((fault) => hook.faults.push(fault))
    hook.bestEffort(() => runUpkeep(store, UPKEEP_PER_START))
    hook.bestEffort(() => forgetOldSessions(store))
    hook.bestEffort(() => forgetOldCalls(store))
  }
  const context = startContext(hook, source)
  showSyncNotices(hook)
  hook.bestEffort(() => hook.notices.push(...takeUpgradeNotice(store, hook.language)))
  if (source !== 'compacted')
    hook.bestEffort(() => hook.notices.push(...takeInboxNotice(store, hook.language)))
  scheduleSync(hook)
  // After an upgrade a large store's indexes take too long for a hook; any command makes them anew.
  if (!indexesAreCurrent(store.db)) startDetached(['stats'])
  return { context }
}

/** What the agent is told at a start. */
export function startContext(hook: Hook, source: EventOf<'sessionStart'>['source']): string[] {
  const words = requestWords[hook.language]
  return [
    hook.settings.noticing ? `${words.standing} ${words.watch}` : words.standing,
    ...(source === 'compacted' ? remindOfCorrections(hook) : []),
    ...deliverAtStart(hook),
  ]
}
