import type { Hook } from '@/hooks-client/hooks/context/hook'
import { scheduleSync } from '@/hooks-client/hooks/context/sync'
import { writeAtEnd } from '@/hooks-client/hooks/team-file/at-end'
import type { Answer } from '@/hooks-client/hosts/event'
import { recordOf } from '@/hooks-client/store/sessions/session'
import { endHolds } from '@/hooks-client/store/sessions/watches'
import { noticeWords } from '@/lib/i18n/agent/notices'

export async function onSessionEnd(hook: Hook): Promise<Answer> {
  const { summary } = noticeWords[hook.language]
  hook.changeSession((session) => {
    session.endedAt = session.seenAt
    session.summary = summary(recordOf(session))
    session.failures = []
    session.ownCalls = []
    endHolds(hook.store, session.id)
  })
  scheduleSync(hook, { flush: true })
  await writeAtEnd(hook).catch((fault) => hook.faults.push(fault))
  return {}
}
