'use server'

import { publicOrigin } from '@/app/_auth/request'
import { act } from '@/app/_page/act'
import { textOf } from '@/app/_page/fields'
import type { Context } from '@/lib/server/db/context'
import { mailLink } from '@/lib/server/notifications/mail/links'
import { invitePerson, revokeInvitation } from '@/lib/server/people/invitations'
import type { IssuedLink } from '@/lib/server/people/links'
import { issuePasswordReset } from '@/lib/server/people/passwords'
import { changeRole, deactivatePerson, reactivatePerson } from '@/lib/server/people/people'

/** Sends the link if e-mail is set up. The admin sees it either way. */
async function passOn(ctx: Context, link: IssuedLink) {
  const origin = await publicOrigin()
  const mail = await mailLink(ctx, link, origin)
  return { url: origin + link.path, expiresAt: link.expiresAt, email: link.email ?? '', mail }
}

export async function invite(form: FormData) {
  const input = { email: textOf(form, 'email'), role: textOf(form, 'role') }
  return act(async ({ ctx, actor }) => passOn(ctx, await invitePerson(ctx, actor, input)))
}

export async function withdrawInvitation(invitationId: string) {
  return act(({ ctx, actor }) => revokeInvitation(ctx, actor, { invitationId }))
}

export async function issueReset(personId: string, form: FormData) {
  return act(async ({ ctx, actor }) =>
    passOn(
      ctx,
      await issuePasswordReset(ctx, actor, { personId }, { signOut: form.has('signOut') }),
    ),
  )
}

export async function saveRole(personId: string, form: FormData) {
  return act(({ ctx, actor }) => changeRole(ctx, actor, { personId, role: textOf(form, 'role') }))
}

export async function deactivate(personId: string) {
  return act(({ ctx, actor }) => deactivatePerson(ctx, actor, { personId }))
}

export async function reactivate(personId: string) {
  return act(({ ctx, actor }) => reactivatePerson(ctx, actor, { personId }))
}
