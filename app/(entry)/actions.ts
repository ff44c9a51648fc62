'use server'

import { headers } from 'next/headers'
import { redirect } from 'next/navigation'
import { callerAddress } from '@/app/_auth/request'
import { signInWithPassword, signInWithProvider } from '@/app/_auth/sign-in'
import { act } from '@/app/_page/act'
import { textOf } from '@/app/_page/fields'
import { returnPath } from '@/app/_page/return-path'
import { orRefusal } from '@/app/_page/viewer'
import type { Context } from '@/lib/server/db/context'
import { decideDeviceRequest } from '@/lib/server/devices/device-flow'
import { acceptInvitation, completeSetup } from '@/lib/server/people/joining'
import { resetPassword } from '@/lib/server/people/passwords'
import { forgetFailedSignIns } from '@/lib/server/people/sign-in'
import { installation } from '@/lib/server/runtime/installation'

async function enter(email: string, form: FormData, path: string): Promise<never> {
  await signInWithPassword({ email, password: textOf(form, 'password') })
  redirect(path)
}

/** The password is saved and the link used up, so a refused sign-in must not read as a failure. */
async function enterAfterLink(ctx: Context, email: string, form: FormData, path: string) {
  await forgetFailedSignIns(ctx, { email, address: callerAddress(await headers()) })
  await orRefusal(enter(email, form, path))
  redirect('/sign-in?password=saved')
}

function signUpOf(form: FormData) {
  return {
    token: textOf(form, 'token'),
    name: textOf(form, 'name'),
    password: textOf(form, 'password'),
  }
}

export async function signIn(form: FormData) {
  return act(() => enter(textOf(form, 'email'), form, returnPath(textOf(form, 'next'))))
}

/** The list is empty unless this is a demo that only its own machine can reach. */
export async function signInToDemo(form: FormData) {
  return act(async () => {
    const account = installation.demoAccounts.find(({ role }) => role === textOf(form, 'role'))
    if (account) await signInWithPassword(account)
    redirect(returnPath(textOf(form, 'next')))
  })
}

export async function signInElsewhere(form: FormData): Promise<void> {
  await signInWithProvider(textOf(form, 'provider'), returnPath(textOf(form, 'next')))
}

export async function setUpTeam(form: FormData) {
  return act(async ({ ctx }) => {
    const { email } = await completeSetup(ctx, { ...signUpOf(form), email: textOf(form, 'email') })
    await enterAfterLink(ctx, email, form, '/')
  })
}

export async function joinTeam(form: FormData) {
  return act(async ({ ctx }) => {
    const { email } = await acceptInvitation(ctx, signUpOf(form))
    await enterAfterLink(ctx, email, form, '/guide')
  })
}

export async function chooseNewPassword(form: FormData) {
  return act(async ({ ctx }) => {
    const { email } = await resetPassword(ctx, {
      ...signUpOf(form),
      disconnect: form.has('disconnect'),
    })
    await enterAfterLink(ctx, email, form, '/')
  })
}

export async function answerDevice(form: FormData) {
  return act(async ({ ctx, actor }) => {
    const confirm = textOf(form, 'answer') === 'confirm'
    const code = textOf(form, 'code')
    await decideDeviceRequest(ctx, actor, { code, confirm })
    redirect(`/device?${new URLSearchParams({ answer: confirm ? 'confirmed' : 'denied', code })}`)
  })
}
