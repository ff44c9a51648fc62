'use server'

import { act } from '@/app/_page/act'
import { textOf } from '@/app/_page/fields'
import { inTransaction } from '@/lib/server/db/context'
import { SETTINGS, type SettingKey } from '@/lib/server/settings/definitions'
import { changeSetting } from '@/lib/server/settings/settings'

/** Saves the settings that the form has fields for, all or none. An empty secret is left as it is. */
export async function saveSettings(form: FormData) {
  const isGiven = (key: SettingKey) =>
    SETTINGS[key].secret
      ? textOf(form, key) !== '' || form.getAll('remove').includes(key)
      : form.has(key)
  const keys = (Object.keys(SETTINGS) as SettingKey[]).filter(isGiven)
  return act(({ ctx, actor }) =>
    inTransaction(ctx, async (ctx) => {
      for (const key of keys) await changeSetting(ctx, actor, { key, value: textOf(form, key) })
    }),
  )
}
