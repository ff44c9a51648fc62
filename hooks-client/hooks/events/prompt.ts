import { watchesOn } from '@/hooks-client/effect/watches'
import { deliverAtPrompt } from '@/hooks-client/hooks/delivery/at-prompt'
import type { Answer, EventOf } from '@/hooks-client/hooks/event'
import type { Hook } from '@/hooks-client/hooks/hook'
import { judgePrompt, notice } from '@/hooks-client/hooks/noticing'
import { passOn, tellNews } from '@/hooks-client/hooks/pass-on'
import { isMachineMade } from '@/lib/domain/signals/own-words'

export async function onPrompt(hook: Hook, { prompt }: EventOf<'prompt'>): Promise<Answer> {
  if (isMachineMade(prompt)) {
    hook.changeSession((session) => void (session.blank = false))
    return {}
  }
  const judged = judgePrompt(hook, prompt)
  const requests = await notice(hook, prompt, judged)
  if (judged.signal === 'correction' && watchesOn(hook.store, hook.place).length > 0) {
    const { judgeCorrection } = await import('@/hooks-client/effect/judge-correction')
    hook.aside(() => judgeCorrection(hook, prompt))
  }
  const { paragraphs } = deliverAtPrompt(hook, prompt)
  tellNews(hook)
  passOn(hook)
  return { context: [...requests, ...paragraphs] }
}
