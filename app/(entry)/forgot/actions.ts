'use server'

import { headers } from 'next/headers'
import { redirect } from 'next/navigation'
import { after } from 'next/server'
import { callerAddress } from '@/app/_auth/request'
import { act } from '@/app/_page/act'
import { textOf } from '@/app/_page/fields'
import { askForReset } from '@/lib/server/notifications/mail/links'

export async function sendResetLink(form: FormData) {
  return act(async ({ ctx }) => {
    const address = callerAddress(await headers())
    after(await askForReset(ctx, { email: textOf(form, 'email'), address }))
    redirect('/forgot?sent=yes')
  })
}
