import { useEffect, useEffectEvent, useState } from 'react'
import type { Outcome } from '@/app/_page/outcome'
import { useAnswer } from './use-action'

const TYPING_PAUSE_MS = 300

/**
 * Calls a server action when `input` stops changing. The last answer stays until the next one
 * arrives.
 */
export function useLiveAnswer<Input, Value>(
  action: (input: Input) => Promise<Outcome<Value>>,
  input: Input | null,
): Outcome<Value> | null {
  const [answer, setAnswer] = useState<Outcome<Value> | null>(null)
  const answerOf = useAnswer()
  const question = JSON.stringify(input)
  const ask = useEffectEvent(async () => (input === null ? null : answerOf(action(input))))
  useEffect(() => {
    let isLatest = true
    const timer = setTimeout(async () => {
      const outcome = await ask()
      if (isLatest) setAnswer(outcome)
    }, TYPING_PAUSE_MS)
    return () => {
      isLatest = false
      clearTimeout(timer)
    }
  }, [question])
  return input === null ? null : answer
}
