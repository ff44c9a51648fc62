'use server'

import { publicOrigin } from '@/app/_auth/request'
import { act } from '@/app/_page/act'
import { textOf } from '@/app/_page/fields'
import { addServiceToken, changeServiceAccess } from '@/lib/server/devices/services'

export async function createToken(form: FormData) {
  const input = { service: textOf(form, 'service'), access: textOf(form, 'access') }
  return act(async ({ ctx, actor }) => ({
    url: await publicOrigin(),
    token: await addServiceToken(ctx, actor, input),
  }))
}

export async function saveAccess(id: string, form: FormData) {
  const input = { id, access: textOf(form, 'access') }
  return act(({ ctx, actor }) => changeServiceAccess(ctx, actor, input))
}
