import type { Hook } from '@/hooks-client/hooks/context/hook'
import { scheduleSync, showSyncNotices } from '@/hooks-client/hooks/context/sync'
import { deliverAtPrompt } from '@/hooks-client/hooks/delivery/at-prompt'
import { judgePrompt, notice } from '@/hooks-client/hooks/noticing/noticing'
import type { Answer, EventOf } from '@/hooks-client/hosts/event'
import { watchesOn } from '@/hooks-client/store/sessions/watches'
import { isMachineMade } from '@/lib/domain/signals/own-words'

export async function onPrompt(hook: Hook, { prompt }: EventOf<'prompt'>): Promise<Answer> {
  if (isMachineMade(prompt)) {
    hook.changeSession((session) => void (session.blank = false))
    return {}
  }
  const judged = judgePrompt(hook, prompt)
  const requests = await notice(hook, prompt, judged)
  if (judged.signal === 'correction' && watchesOn(hook.store, hook.place).length > 0) {
    const { judgeCorrection } = await import('@/hooks-client/hooks/effect/judge-correction')
    hook.bestEffort(() => judgeCorrection(hook, prompt))
  }
  const { paragraphs } = deliverAtPrompt(hook, prompt)
  showSyncNotices(hook)
  scheduleSync(hook)
  return { context: [...requests, ...paragraphs] }
}
