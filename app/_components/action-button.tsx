'use client'

import type { ComponentProps, FormEvent } from 'react'
import type { Outcome } from '@/app/_page/outcome'
import { Button, type ButtonProps } from './button'
import { useToast } from './toast'
import { useMayLeave } from './unsaved'
import { useAction } from './use-action'

type Props = ButtonProps & { action(): Promise<Outcome<unknown>>; done: string }

/** Runs a (bound) server action at one click, and says how it went. */
export function ActionButton({ action, done, ...button }: Props) {
  const { run, pending } = useAction()
  const toast = useToast()
  const click = () => pending || run(action, () => toast({ text: done }))
  return <Button aria-busy={pending} onClick={click} {...button} />
}

type ButtonFormProps = Omit<ComponentProps<'form'>, 'action'> & {
  action(form: FormData): Promise<void>
  /** The action leads to another page. */
  leaves?: boolean
}

/** A form of buttons alone. A lost connection shows as a toast, and the page stays. */
export function ButtonForm({ action, leaves, ...form }: ButtonFormProps) {
  const { run } = useAction()
  const mayLeave = useMayLeave()
  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault()
    if (leaves && !mayLeave()) return
    const fields = new FormData(event.currentTarget, (event.nativeEvent as SubmitEvent).submitter)
    run(async () => ({ ok: true, value: await action(fields) }))
  }
  return <form action={action} onSubmit={submit} {...form} />
}
