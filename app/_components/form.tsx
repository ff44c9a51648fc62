'use client'

import {
  createContext,
  use,
  useRef,
  useState,
  useTransition,
  type FormEvent,
  type KeyboardEvent,
  type ReactNode,
} from 'react'
import type { Outcome, Refused } from '@/app/_page/outcome'
import { Button, type ButtonProps } from './button'
import { Notice } from './notice'
import { useToast } from './toast'
import { useUnsaved } from './unsaved'
import { useAnswer } from './use-action'

const FormState = createContext({ pending: false, refusal: '' })

export interface FormProps<Value> {
  action(form: FormData): Promise<Outcome<Value>>
  /** Shown as a toast when it worked. */
  done?: string
  onDone?(value: Value): void
  onRefused?(refused: Refused): void
  /** Empties the fields when it worked. */
  reset?: boolean
  /** Whether leaving would lose something. By default, typing into a text field decides. */
  unsaved?: boolean
  className?: string
  children: ReactNode
}

/** Sends its fields to a server action. A refusal is shown by `FormEnd`, and what was typed stays. */
export function Form<Value>({
  action,
  done,
  onDone,
  onRefused,
  reset,
  unsaved,
  className = 'space-y-4',
  children,
}: FormProps<Value>) {
  const [pending, start] = useTransition()
  const [refusal, setRefusal] = useState('')
  const answerOf = useAnswer()
  const toast = useToast()
  const ref = useRef<HTMLFormElement>(null)
  const noteSaved = useUnsaved(ref, unsaved)

  function submit(event: FormEvent<HTMLFormElement>) {
    // React would empty the fields after its own submit, refused or not.
    event.preventDefault()
    if (pending) return
    const form = event.currentTarget
    const fields = new FormData(form, (event.nativeEvent as SubmitEvent).submitter)
    setRefusal('')
    start(async () => {
      const outcome = await answerOf(action(fields))
      if (!outcome.ok) {
        setRefusal(outcome.message)
        return onRefused?.(outcome)
      }
      noteSaved()
      if (reset) form.reset()
      if (done) toast({ text: done })
      onDone?.(outcome.value)
    })
  }

  // `action` serves a submit that comes before the page's scripts do.
  const early: (form: FormData) => void = action
  return (
    <form
      ref={ref}
      action={early}
      onSubmit={submit}
      onInvalid={unfoldField}
      onKeyDown={submitOnControlEnter}
      className={className}
    >
      <FormState value={{ pending, refusal }}>{children}</FormState>
    </form>
  )
}

/** The browser says nothing about an invalid field that it cannot show. */
function unfoldField({ target }: FormEvent) {
  const fold = target instanceof Element && target.closest('details')
  if (fold) fold.open = true
}

function submitOnControlEnter(event: KeyboardEvent<HTMLFormElement>) {
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return
  event.preventDefault()
  event.currentTarget.requestSubmit()
}

/** The end of a form: the refusal, if there is one, and then its buttons. */
export function FormEnd({
  children,
  className = 'flex flex-wrap justify-end gap-2',
}: {
  children: ReactNode
  className?: string
}) {
  const { refusal } = use(FormState)
  return (
    <div className="space-y-3">
      {refusal && (
        <Notice tone="danger" role="alert">
          {refusal}
        </Notice>
      )}
      <div className={className}>{children}</div>
    </div>
  )
}

export function Submit(props: ButtonProps) {
  return <Button type="submit" variant="primary" aria-busy={use(FormState).pending} {...props} />
}
