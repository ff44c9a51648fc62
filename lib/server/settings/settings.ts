import { Refusal } from '@/lib/domain/refusal'
import type { Actor } from '@/lib/server/access/actor'
import { requireAdmin } from '@/lib/server/access/guards'
import { recordAudit } from '@/lib/server/audit/record'
import { inTransaction, type Context } from '@/lib/server/db/context'
import { touch } from '@/lib/server/storage/feed'
import {
  SETTINGS,
  type Setting,
  type SettingKey,
  type SettingValue,
  type SettingValues,
} from './definitions'
import { changedValues, labelOf } from './form-values'

/** For operations, which decide for themselves who may learn the value. */
export async function readSetting<Key extends SettingKey>(
  ctx: Context,
  key: Key,
): Promise<SettingValue<Key>> {
  const [row] = await ctx.db.$queryRaw<{ value: string }[]>`
    SELECT value FROM Setting WHERE key = ${key}`
  return row ? (JSON.parse(row.value) as SettingValue<Key>) : SETTINGS[key].fallback
}

/** A secret's value is always null here; `secretsSet` names those that have one. */
export async function listSettings(ctx: Context, actor: Actor) {
  requireAdmin(actor)
  const values: Record<string, unknown> = {}
  const secretsSet: SettingKey[] = []
  for (const key of Object.keys(SETTINGS) as SettingKey[]) {
    const value = await readSetting(ctx, key)
    values[key] = SETTINGS[key].secret ? null : value
    if (SETTINGS[key].secret && value) secretsSet.push(key)
  }
  return { values: values as SettingValues, secretsSet }
}

/** Saves a form, all or nothing: only the fields in which `typed` differs from what was `shown`. */
export async function changeSettings(
  ctx: Context,
  actor: Actor,
  { shown, typed }: Record<'shown' | 'typed', Partial<Record<SettingKey, unknown>>>,
): Promise<void> {
  await inTransaction(ctx, async (ctx) => {
    const changed = changedValues(shown, typed, (await listSettings(ctx, actor)).values)
    for (const key of Object.keys(typed) as SettingKey[]) {
      // A secret is never shown, so one that is given is always a change.
      if (definitionOf(key).secret || key in changed)
        await changeSetting(ctx, actor, { key, value: typed[key] })
    }
  })
}

/** An empty value or null puts the default back. */
export async function changeSetting(
  ctx: Context,
  actor: Actor,
  { key, value }: { key: string; value: unknown },
): Promise<void> {
  requireAdmin(actor)
  const definition = definitionOf(key)
  const isReset = value === '' || value === null
  const parsed = isReset ? definition.fallback : parseSetting(actor, key, value)
  const stored = JSON.stringify(parsed)
  await inTransaction(ctx, async (ctx) => {
    const before = await readSetting(ctx, key as SettingKey)
    if (stored === JSON.stringify(before)) return
    if (key === 'model_url' || (key === 'model_provider' && before !== 'off')) {
      // The key was given for one service, and must not reach another.
      await changeSetting(ctx, actor, { key: 'model_key', value: null })
    }
    if (key === 'smtp_host' && before !== null)
      await changeSetting(ctx, actor, { key: 'smtp_password', value: null })
    await ctx.db.setting.deleteMany({ where: { key } })
    if (!isReset) await ctx.db.setting.create({ data: { key, value: stored } })
    if (definition.limit) await touch(ctx, { kind: 'limits', key: '', project: null })
    const shown = typeof parsed === 'string' ? parsed : stored
    await recordAudit(ctx, actor, {
      action: 'setting.changed',
      subjectId: key,
      detail: definition.secret ? { key } : { key, value: shown },
    })
  })
}

function parseSetting(actor: Actor, key: string, value: unknown): unknown {
  const { schema, expected } = definitionOf(key)
  const result = schema.safeParse(typeof value === 'string' ? value.trim() : value)
  if (result.success) return result.data
  const name = actor.kind === 'console' ? { de: key, en: key } : labelOf(key)
  throw new Refusal('invalid', {
    de: `Dieser Wert passt nicht zu „${name.de}“. Erlaubt ist: ${expected.de}.`,
    en: `This value does not fit "${name.en}". It must be ${expected.en}.`,
  })
}

function definitionOf(key: string): Setting<unknown> {
  if (Object.hasOwn(SETTINGS, key)) return SETTINGS[key as SettingKey]
  const known = Object.keys(SETTINGS).join(', ')
  throw new Refusal('invalid', {
    de: `Die Einstellung „${key}“ gibt es nicht. Es gibt: ${known}.`,
    en: `There is no setting "${key}". There are: ${known}.`,
  })
}
