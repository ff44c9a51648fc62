import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { expect, it, onTestFinished } from 'vitest'
import { PIP_SUGGESTION } from '@/lib/domain/testing/tidying'
import { listLearnings } from '@/lib/server/learnings/list'
import { freshFixture } from '@/lib/server/learnings/testing/fixture'
import { changeSetting } from '@/lib/server/settings/settings'
import { applyTidying, suggestTidying } from './tidy'

const team = freshFixture()

async function imported(rule: string) {
  const draft = team.draft({ language: 'en', text: { en: { rule, mistake: '', correction: '' } } })
  await team.submit({ ...draft, origin: { ...draft.origin, source: 'import:agent-rules' } })
  return team.current(draft)
}

async function modelAnswers(answer: (task: { id: string; refused?: string }) => object) {
  const mock = createServer(async (request, response) => {
    const { messages } = (await json(request)) as { messages: { content: string }[] }
    const said = JSON.stringify(JSON.parse(messages[0]!.content).map(answer))
    response.setHeader('content-type', 'application/json')
    response.end(
      JSON.stringify({ content: [{ type: 'text', text: `\`\`\`json\n${said}\n\`\`\`` }] }),
    )
  }).listen(0, '127.0.0.1')
  await once(mock, 'listening')
  onTestFinished(() => void mock.close())
  const model_url = `http://127.0.0.1:${(mock.address() as AddressInfo).port}`
  for (const [key, value] of Object.entries({
    model_url,
    model_name: 'mock',
    model_provider: 'anthropic',
  }))
    await changeSetting(team.ctx, team.admin, { key, value })
}

it('suggests without saving, has a refused suggestion mended, and applies what is confirmed', async () => {
  const { ctx, member } = team
  const pip = await imported('Never use pip.')
  const filler = await imported('The code lives in src.')
  const hopeless = await imported('Be kind.')
  await modelAnswers(({ id, refused }) => {
    if (id === filler.slug) return { id, drop: 'A description.' }
    if (id === hopeless.slug) return { id, taskWords: ['kind'] }
    return { id, ...PIP_SUGGESTION, type: 'guard', drop: null, ...(!refused && { examples: null }) }
  })
  const waiting = async () =>
    (await listLearnings(ctx, member, { filters: { tidying: 'imported' } })).learnings

  const ids = [pip.id, filler.id, hopeless.id]
  const suggested = await suggestTidying(ctx, member, { ids, language: 'en' })
  expect(suggested.map((each) => 'failed' in each)).toEqual([false, false, true])
  expect(await waiting()).toHaveLength(3)

  const items = suggested.flatMap((each) =>
    'suggestion' in each
      ? [{ revisionId: each.learning.revisionId, suggestion: each.suggestion }]
      : [],
  )
  expect(await applyTidying(ctx, member, { items })).toEqual(['applied', 'applied'])
  expect((await team.current(pip)).content).toMatchObject({ ...PIP_SUGGESTION, type: 'hint' })
  expect((await team.current(filler)).end).toMatchObject({ reason: 'A description.' })
  expect(await waiting()).toMatchObject([{ id: hopeless.id }])
  await expect(applyTidying(ctx, member, { items })).rejects.toThrow('has changed meanwhile')
})
