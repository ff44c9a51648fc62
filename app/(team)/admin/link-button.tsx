'use client'

import { useState, type ReactNode } from 'react'
import type { Look } from '@/app/_components/button'
import { CopyLine } from '@/app/_components/copy-line'
import { Dialog, DialogButton } from '@/app/_components/dialog'
import { useWords } from '@/app/_components/locale'
import { Notice } from '@/app/_components/notice'
import { RelativeTime } from '@/app/_components/relative-time'
import type { Outcome } from '@/app/_page/outcome'
import { adminWords } from '@/lib/i18n/dashboard/admin'
import type { MailResult } from '@/lib/server/notifications/mail/send'

interface OneTimeLink {
  url: string
  expiresAt: Date
  email: string
  mail: MailResult
}

interface Props {
  icon?: ReactNode
  label: string
  look: Look
  title: string
  text: string
  action(form: FormData): Promise<Outcome<OneTimeLink>>
  children?: ReactNode
}

/** Asks, then shows a one-time link for the admin to pass on. */
export function LinkButton(props: Props) {
  const words = useWords(adminWords).link
  const [link, setLink] = useState<OneTimeLink | null>(null)
  return (
    <>
      <DialogButton {...props} submit={words.create} onDone={setLink} />
      {link && (
        <Dialog
          title={link.mail.state === 'sent' ? words.sentTitle : words.title}
          text={words.text}
          onClose={() => setLink(null)}
        >
          <div className="space-y-3">
            {link.mail.state === 'sent' && <Notice tone="accent">{words.sent(link.email)}</Notice>}
            {link.mail.state === 'failed' && (
              <Notice tone="warn">{words.notSent(link.mail.cause)}</Notice>
            )}
            <CopyLine text={link.url} />
          </div>
          <p className="mt-3 text-sm text-muted">
            {words.expires} <RelativeTime at={link.expiresAt} />
          </p>
        </Dialog>
      )}
    </>
  )
}
