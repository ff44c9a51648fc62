// Tells the user at a session's start, in one line, that guards are off.
import { sessionWithoutHooks } from '@/hooks-client/doctor/skipped-hooks'
import type { Hook } from '@/hooks-client/hooks/context/hook'
import { readSettings, userLanguage } from '@/hooks-client/machine/settings'
import { readTriggerIndex } from '@/hooks-client/store/indexes/trigger-index'
import { isRefusal } from '@/lib/domain/refusal'
import { guardsOffWords } from '@/lib/i18n/agent/guards-off'

/** Call it before the session is stored, since it looks at the one before. */
export async function warnIfGuardsAreOff(hook: Hook): Promise<void> {
  const words = guardsOffWords[hook.language]
  const check = await hook.wire.sessionCheck?.()
  readTriggerIndex(hook.store.db)
  if (!check) return
  hook.bestEffort(() => {
    const by = check.switchedOffBy()
    if (by) hook.notices.push(words.switchedOff(by))
    else if (sessionWithoutHooks(hook, check)) hook.notices.push(words.skipped)
  })
}

/** For a start that has failed. The store's language is out of reach then. */
export function failedStartNotice(error: unknown): string {
  const language = userLanguage(readSettings())
  const words = guardsOffWords[language]
  return isRefusal(error) ? words.refused(error.sentence[language]) : words.unusable
}
