'use server'

import { cookies } from 'next/headers'
import { redirect } from 'next/navigation'
import { signOutOfBrowser } from '@/app/_auth/sign-in'
import { act } from '@/app/_page/act'
import { COOKIE, oneOf, THEMES } from '@/app/_page/choices'
import { LOCALES } from '@/lib/i18n/words'
import { markNoticesRead } from '@/lib/server/inbox/notices'

const A_YEAR_IN_SECONDS = 365 * 24 * 60 * 60

export async function choosePreference(form: FormData): Promise<void> {
  const jar = await cookies()
  const options = { maxAge: A_YEAR_IN_SECONDS, sameSite: 'lax', httpOnly: true } as const
  const locale = oneOf(LOCALES, form.get('locale'))
  const theme = oneOf(THEMES, form.get('theme'))
  if (locale) jar.set(COOKIE.locale, locale, options)
  if (theme) jar.set(COOKIE.theme, theme, options)
}

export async function signOut(): Promise<void> {
  await signOutOfBrowser()
  redirect('/sign-in')
}

export async function markRead(ids: string[]) {
  return act(({ ctx, actor }) => markNoticesRead(ctx, actor, { ids }))
}
