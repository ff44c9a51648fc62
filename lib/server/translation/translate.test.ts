import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text as bodyOf } from 'node:stream/consumers'
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest'
import { PNPM_TEXT } from '@/lib/domain/testing/samples'
import { listAudit } from '@/lib/server/audit/list'
import { editLearning } from '@/lib/server/learnings/edit'
import { testFixture } from '@/lib/server/learnings/testing/fixture'
import { changeSetting, listSettings } from '@/lib/server/settings/settings'
import { askModel } from './model'
import { translateLearning, translateText, translationAvailable } from './translate'

const KEY = 'made-up-key'
const fixture = await testFixture()
const { ctx, reviewer } = fixture

let asked: { url?: string; headers: IncomingHttpHeaders; body: string }
let answer: (response: ServerResponse) => unknown
const mock = createServer(async (request, response) => {
  asked = { url: request.url, headers: request.headers, body: await bodyOf(request) }
  await answer(response)
}).listen(0, '127.0.0.1')
await once(mock, 'listening')
const origin = `http://127.0.0.1:${(mock.address() as AddressInfo).port}`
afterAll(() => {
  mock.closeAllConnections()
  mock.close()
  ctx.close()
})

const set = (key: string, value: string) => changeSetting(ctx, fixture.admin, { key, value })
const translate = (text = PNPM_TEXT.de) => translateText(ctx, fixture.member, { from: 'de', text })

function json(status: number, body: unknown): typeof answer {
  return (response) =>
    response
      .writeHead(status, { 'content-type': 'application/json', 'retry-after-ms': '1' })
      .end(JSON.stringify(body))
}

/** In the shapes of both APIs at once. */
function says(text: string, isCutOff = false): typeof answer {
  return json(200, {
    content: [{ type: 'text', text }],
    stop_reason: isCutOff ? 'max_tokens' : 'end_turn',
    choices: [{ message: { content: text }, finish_reason: isCutOff ? 'length' : 'stop' }],
  })
}
const ENGLISH = JSON.stringify(PNPM_TEXT.en)

it('is off until an admin sets it up, and never gives the key back', async () => {
  await set('model_url', origin)
  await set('model_name', 'mock-model')
  await set('model_key', KEY)
  expect(await translationAvailable(ctx, fixture.member)).toBe(false)
  await expect(translate()).rejects.toThrow('No model is set up')
  await expect(set('model_url', origin.replace('//', '//user:secret@'))).rejects.toThrow(
    'without credentials',
  )
  expect(
    JSON.stringify([await listSettings(ctx, fixture.admin), await listAudit(ctx, fixture.admin)]),
  ).not.toContain(KEY)
})

describe.each([
  ['anthropic', origin, '/v1/messages'],
  ['openai', `${origin}/v1`, '/v1/chat/completions'],
])('through %s', (provider, url, path) => {
  beforeAll(async () => {
    await set('model_url', url)
    await set('model_provider', provider)
    await set('model_key', KEY)
  })

  it("sends redacted text with the admin's key alone, and reads an answer in a code fence", async () => {
    for (const name of ['ANTHROPIC_AUTH_TOKEN', 'OPENAI_ORG_ID'])
      vi.stubEnv(name, 'from-the-environment')
    for (const name of ['ANTHROPIC_CUSTOM_HEADERS', 'OPENAI_CUSTOM_HEADERS'])
      vi.stubEnv(name, 'X-Key: from-the-environment')
    answer = says(`<think>{no}</think>Here it is:\n\`\`\`json\n${ENGLISH}\n\`\`\``)
    expect(await translate({ ...PNPM_TEXT.de, mistake: 'Frag jo@example.com danach.' })).toEqual(
      PNPM_TEXT.en,
    )
    expect(asked).toMatchObject({ url: path, headers: { authorization: `Bearer ${KEY}` } })
    expect(JSON.parse(asked.body)).toMatchObject({ model: 'mock-model' })
    expect(JSON.stringify(asked)).not.toMatch(/jo@example|from-the-environment/)
    vi.unstubAllEnvs()
  })

  it('gives a convention no mistake, whatever the model answers', async () => {
    const blank = { mistake: '', correction: '' }
    const { rule } = PNPM_TEXT.en
    for (const said of [ENGLISH, JSON.stringify({ rule })]) {
      answer = says(said)
      expect(await translate({ ...PNPM_TEXT.de, ...blank })).toEqual({ rule, ...blank })
    }
  })

  it.each<[string, typeof answer, string]>([
    ['a lost mistake', says(JSON.stringify({ ...PNPM_TEXT.en, mistake: '' })), 'no usable answer'],
    ['a wrong key', json(401, { error: { message: `bad key ${KEY}` } }), 'refused the API key'],
    ['an unknown model', json(404, {}), "model's name"],
    ['overload', json(529, {}), 'overloaded'],
    ["a proxy's page", (response) => response.end('<html>Sign in</html>'), 'No model answers'],
    ['prose', says('I cannot help with that.'), 'no usable answer'],
    ['a cut-off answer', says(ENGLISH, true), 'no usable answer'],
    ['the original again', says(JSON.stringify(PNPM_TEXT.de)), 'no usable answer'],
    ['hidden characters', says(ENGLISH.replace('Use', 'Use\u202e')), 'no usable answer'],
  ])('names the cause on %s', async (_, reply, cause) => {
    answer = reply
    await expect(translate()).rejects.toMatchObject({
      kind: 'unavailable',
      message: expect.stringContaining(cause),
    })
  })

  it('gives up on an answer that stalls', async () => {
    answer = (response) =>
      response.writeHead(200, { 'content-type': 'application/json' }).write('{')
    const question = { instructions: 'Say yes.', text: 'Well?', mostTokens: 5, patienceMs: 100 }
    await expect(askModel(ctx, question)).rejects.toThrow('did not answer in time')
  })
})

it.each([
  ['anthropic', '/v1', '/v1/messages'],
  ['anthropic', '/gateway/v1/', '/gateway/v1/messages'],
  ['openai', '/v1/', '/v1/chat/completions'],
])('asks %s at an address that ends in %s', async (provider, end, path) => {
  await set('model_url', origin + end)
  await set('model_provider', provider)
  answer = says(ENGLISH)
  await translate()
  expect(asked.url).toBe(path)
})

it.each([400, 422])(
  'sends max_tokens to a service that answers %i to its new name',
  async (status) => {
    await set('model_provider', 'openai')
    answer = (response) =>
      (asked.body.includes('max_completion_tokens') ? json(status, {}) : says(ENGLISH))(response)
    expect(await translate()).toEqual(PNPM_TEXT.en)
    expect(JSON.parse(asked.body)).toMatchObject({ max_tokens: 8000 })
  },
)

it('marks machine text until a person has checked it, and overwrites no edit made meanwhile', async () => {
  const { id: ref, revisionId } = await fixture.publish({ text: { de: PNPM_TEXT.de } })
  const edit = (baseRevisionId: string, patch: object) =>
    editLearning(ctx, reviewer, { ref, baseRevisionId, patch })
  // The edit could not get the write lock if the model were asked inside a transaction.
  answer = (response) => edit(revisionId, { priority: 9 }).then(() => says(ENGLISH)(response))
  await expect(translateLearning(ctx, reviewer, { ref })).rejects.toMatchObject({ kind: 'stale' })

  answer = says(ENGLISH)
  const { learning } = await translateLearning(ctx, reviewer, { ref })
  expect(learning.content).toMatchObject({ text: PNPM_TEXT, machineTranslated: 'en', priority: 9 })
  await expect(translateLearning(ctx, reviewer, { ref })).rejects.toThrow('already there')
  const checked = await edit(learning.revisionId, { machineTranslated: null })
  expect(checked.learning.content.machineTranslated).toBeNull()
})
