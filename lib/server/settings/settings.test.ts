import { expect, test } from 'vitest'
import { CONSOLE } from '../access/actor'
import { listAudit } from '../audit/list'
import { testContext } from '../testing/context'
import { generatedSecret } from './secrets'
import { changeSetting, changeSettings, listSettings, readSetting } from './settings'

test('a setting is checked, changed and put back', async () => {
  const ctx = await testContext()
  const set = (key: string, value: string) => changeSetting(ctx, CONSOLE, { key, value })
  await expect(set('publish', 'always')).rejects.toThrow('review or author')
  await expect(set('constructor', 'x')).rejects.toThrow('There are: publish')
  for (const url of ['example.com', 'ftp://example.com', 'https://example.com/path']) {
    await expect(set('public_url', url)).rejects.toThrow('without a path')
  }
  await set('public_url', ' https://Lehrgeld.example.com/ ')
  expect(await readSetting(ctx, 'public_url')).toBe('https://lehrgeld.example.com')
  await set('publish', 'author')
  expect(await readSetting(ctx, 'publish')).toBe('author')
  await set('publish', '')
  expect(await readSetting(ctx, 'publish')).toBe('review')
})

test('the audit log pages through each change once, newest first', async () => {
  const ctx = await testContext()
  const values = Array.from({ length: 52 }, (_, n) => `https://${n}.example.com`)
  for (const value of [...values, values.at(-1)]) {
    await changeSetting(ctx, CONSOLE, { key: 'public_url', value })
  }
  const first = await listAudit(ctx, CONSOLE, { area: 'setting' })
  const second = await listAudit(ctx, CONSOLE, { before: first.older! })
  const logged = [...first.entries, ...second.entries].map(({ detail }) => detail.value)
  expect(logged).toEqual(values.reverse())
  expect(second.older).toBeNull()
  expect((await listAudit(ctx, CONSOLE, { area: 'person' })).entries).toEqual([])
})

test('two processes that start at once agree on the generated secret', async () => {
  const one = await testContext()
  const other = await testContext({ location: one.location })
  const [a, b] = await Promise.all([one, other].map((ctx) => generatedSecret(ctx, 'session')))
  expect(a).toMatch(/^[0-9a-f]{48}$/)
  expect(b).toBe(a)
})

test('a secret setting is neither served nor written to the audit log', async () => {
  const ctx = await testContext()
  await changeSetting(ctx, CONSOLE, { key: 'model_key', value: 'made-up-key' })
  const settings = await listSettings(ctx, CONSOLE)
  expect(settings.secretsSet).toEqual(['model_key'])
  expect(JSON.stringify([settings, await listAudit(ctx, CONSOLE)])).not.toContain('made-up-key')
  expect(await readSetting(ctx, 'model_key')).toBe('made-up-key')
})

test.each([
  ['model_url', 'http://127.0.0.1:2/v1', null],
  ['model_url', '', null],
  ['model_provider', 'anthropic', null],
  ['model_provider', 'off', null],
  ['model_url', 'http://127.0.0.1:1/v1', 'made-up-key'],
  ['model_name', 'larger', 'made-up-key'],
])('after %s is set to "%s", the stored key is %s', async (changed, to, left) => {
  const ctx = await testContext()
  const set = (key: string, value: string) => changeSetting(ctx, CONSOLE, { key, value })
  await set('model_url', 'http://127.0.0.1:1/v1')
  await set('model_key', 'made-up-key')
  await set('model_provider', 'openai')
  await set(changed, to)
  expect(await readSetting(ctx, 'model_key')).toBe(left)
})

test('a stale form changes only what was typed, and never a field that another has changed', async () => {
  const ctx = await testContext()
  const { values: shown } = await listSettings(ctx, CONSOLE)
  await changeSetting(ctx, CONSOLE, { key: 'model_name', value: 'theirs' })
  const save = (model_name: string) =>
    changeSettings(ctx, CONSOLE, { shown, typed: { model_provider: 'openai', model_name } })
  await expect(save('mine')).rejects.toThrow('Name of the model: theirs')
  await save('')
  expect((await listSettings(ctx, CONSOLE)).values).toMatchObject({
    model_provider: 'openai',
    model_name: 'theirs',
  })
})
