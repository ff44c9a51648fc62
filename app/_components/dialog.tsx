'use client'

import { X } from 'lucide-react'
import {
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type ReactNode,
  type SyntheticEvent,
} from 'react'
import { commonWords } from '@/lib/i18n/dashboard/common'
import { Button, IconButton, type Look } from './button'
import { cx } from './cx'
import { Form, FormEnd, Submit, type FormProps } from './form'
import { useWords } from './locale'
import { useMayLeave } from './unsaved'

interface DialogProps {
  title: string
  text?: string
  wide?: boolean
  onClose(): void
  children: ReactNode
}

/** Open for as long as it is rendered. Focus goes to `data-autofocus`, else to the first field. */
export function Dialog({ title, text, wide, onClose, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null)
  const id = useId()
  const words = useWords(commonWords)
  useLayoutEffect(() => {
    const dialog = ref.current
    dialog?.showModal()
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus()
    // Closing, unlike removing, hands the focus back to where it came from.
    return () => dialog?.close()
  }, [])
  const mayLeave = useMayLeave()
  function leave(event: SyntheticEvent) {
    event.preventDefault()
    if (mayLeave(ref.current)) onClose()
  }
  return (
    <dialog
      ref={ref}
      aria-labelledby={id}
      onCancel={leave}
      // Browsers do not let a page cancel a second Escape in a row.
      onClose={() => ref.current?.showModal()}
      className={cx(
        'mx-auto mt-[8dvh] max-h-[86dvh] w-[calc(100%-1.5rem)] animate-arrive rounded-2xl border bg-surface p-5 text-left text-base font-normal whitespace-normal text-ink shadow-float backdrop:bg-shade sm:p-6',
        wide ? 'max-w-4xl' : 'max-w-lg',
      )}
    >
      <div className="mb-4 pr-8">
        <h2 id={id} className="text-lg font-semibold wrap-anywhere">
          {title}
        </h2>
        {text && <p className="mt-1 text-sm text-muted">{text}</p>}
      </div>
      {children}
      <IconButton icon={X} label={words.close} onClick={leave} className="absolute top-4 right-4" />
    </dialog>
  )
}

/** A dialog's way out. It asks first if that would drop typed text. */
export function Cancel({ onClose }: Pick<DialogProps, 'onClose'>) {
  const mayLeave = useMayLeave()
  return (
    <Button onClick={({ currentTarget }) => mayLeave(currentTarget.form) && onClose()}>
      {useWords(commonWords).cancel}
    </Button>
  )
}

type FormDialogProps<Value> = Omit<DialogProps, 'children'> &
  Omit<FormProps<Value>, 'children'> & { submit: string; danger?: boolean; children?: ReactNode }

/** A question with fields or without. It closes once the action has worked. */
export function FormDialog<Value>({
  title,
  text,
  wide,
  onClose,
  submit,
  danger,
  onDone,
  children,
  ...form
}: FormDialogProps<Value>) {
  function finish(value: Value) {
    onClose()
    onDone?.(value)
  }
  return (
    <Dialog {...{ title, text, wide, onClose }}>
      <Form {...form} onDone={finish}>
        {children}
        <FormEnd>
          <Cancel onClose={onClose} />
          <Submit variant={danger ? 'danger' : 'primary'}>{submit}</Submit>
        </FormEnd>
      </Form>
    </Dialog>
  )
}

/** A button that opens a `FormDialog`. Server components can use it. */
export function DialogButton<Value>({
  icon,
  label,
  look,
  ...dialog
}: Omit<FormDialogProps<Value>, 'onClose'> & { icon?: ReactNode; label: ReactNode; look?: Look }) {
  const [open, setOpen] = useState(false)
  return (
    <>
      <Button {...look} onClick={() => setOpen(true)}>
        {icon}
        {label}
      </Button>
      {open && <FormDialog {...dialog} onClose={() => setOpen(false)} />}
    </>
  )
}
