'use server'

import { act } from '@/app/_page/act'
import { textOf } from '@/app/_page/fields'
import { chooseDigest } from '@/lib/server/notifications/mail/reader'
import { changePassword } from '@/lib/server/people/passwords'
import { changeOwnName } from '@/lib/server/people/people'

export async function saveName(form: FormData) {
  return act(({ ctx, actor }) => changeOwnName(ctx, actor, { name: textOf(form, 'name') }))
}

export async function savePassword(form: FormData) {
  const input = { current: textOf(form, 'current'), password: textOf(form, 'password') }
  return act(({ ctx, actor }) => changePassword(ctx, actor, input))
}

export async function saveDigest(form: FormData) {
  return act(({ ctx, actor }) => chooseDigest(ctx, actor, { wanted: form.has('digest') }))
}
