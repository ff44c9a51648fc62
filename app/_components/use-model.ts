import { useEffect, useEffectEvent, useState } from 'react'
import type { ModelTask, TaskInput, TaskResult } from '@/app/_page/model-tasks'
import type { Outcome } from '@/app/_page/outcome'
import { useAnswer } from './use-action'

/**
 * Asks the model while the page stays usable. `onAnswer` sees the page as it is when the answer
 * comes. The wait ends with `stop`, or when the component goes.
 */
export function useModel<Task extends ModelTask>(
  task: Task,
  onAnswer: (value: TaskResult<Task>) => void,
) {
  const [input, setInput] = useState<TaskInput<Task> | null>(null)
  const [refusal, setRefusal] = useState('')
  const answerOf = useAnswer()
  const finish = useEffectEvent((outcome: Outcome<TaskResult<Task>>) => {
    setInput(null)
    if (outcome.ok) onAnswer(outcome.value)
    else setRefusal(outcome.message)
  })
  const send = useEffectEvent(async (signal: AbortSignal) => {
    const request = { method: 'POST', body: JSON.stringify(input), signal }
    const answer = fetch(`/api/model/${task}`, request).then((response) =>
      response.ok ? response.json() : Promise.reject(new Error(response.statusText)),
    )
    return answerOf<TaskResult<Task>>(answer)
  })
  useEffect(() => {
    if (!input) return
    const waiting = new AbortController()
    void send(waiting.signal).then((outcome) => waiting.signal.aborted || finish(outcome))
    return () => waiting.abort()
  }, [input])
  function ask(input: TaskInput<Task>) {
    setRefusal('')
    setInput(input)
  }
  return { ask, stop: () => setInput(null), pending: input !== null, refusal }
}
