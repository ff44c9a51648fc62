'use server'

import { refresh } from 'next/cache'
import { act } from '@/app/_page/act'
import { textOf } from '@/app/_page/fields'
import { SETTINGS, type SettingKey } from '@/lib/server/settings/definitions'
import { changeSettings } from '@/lib/server/settings/settings'

/** Saves the settings that the form has fields for. An empty secret is left as it is. */
export async function saveSettings(shown: Partial<Record<SettingKey, unknown>>, form: FormData) {
  const typed = (Object.keys(SETTINGS) as SettingKey[]).flatMap((key) => {
    if (form.getAll('remove').includes(key)) return [[key, '']]
    const isGiven = SETTINGS[key].secret ? textOf(form, key) !== '' : form.has(key)
    return isGiven ? [[key, textOf(form, key)]] : []
  })
  const outcome = await act(({ ctx, actor }) =>
    changeSettings(ctx, actor, { shown, typed: Object.fromEntries(typed) }),
  )
  // The page then knows the other person's values, so that a second Save counts as a decision.
  if (!outcome.ok && outcome.kind === 'stale') refresh()
  return outcome
}
