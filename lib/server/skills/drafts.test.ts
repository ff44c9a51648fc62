import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text as bodyOf } from 'node:stream/consumers'
import { expect, it, onTestFinished } from 'vitest'
import { skillText } from '@/lib/domain/refinement/testing/samples'
import { inTransaction } from '@/lib/server/db/context'
import { testFixture } from '@/lib/server/learnings/testing/fixture'
import { changeSetting } from '@/lib/server/settings/settings'
import { skillEvidence, skillText as sendText } from '@/lib/server/sync/operations/skills'
import { draftSkillByModel, editSkillProposal } from './drafts'
import { skillNamed } from './store'

it("holds the model's draft to the same rules as any other", async () => {
  const fixture = await testFixture()
  const { ctx, reviewer, laptop } = fixture
  let [asked, answer] = ['', '']
  const model = createServer(async (request, response) => {
    asked = await bodyOf(request)
    response.writeHead(200, { 'content-type': 'application/json' })
    response.end(JSON.stringify({ choices: [{ message: { content: answer } }] }))
  }).listen(0, '127.0.0.1')
  await once(model, 'listening')
  onTestFinished(() => {
    model.close().closeAllConnections()
    ctx.close()
  })
  const model_url = `http://127.0.0.1:${(model.address() as AddressInfo).port}/v1`
  for (const [key, value] of Object.entries({
    model_provider: 'openai',
    model_name: 'm',
    model_url,
  }))
    await changeSetting(ctx, fixture.admin, { key, value })

  const key = { project: 'example.com/acme/webshop', name: 'release' }
  const at = ctx.now().toISOString()
  const corrections = ['a', 'b', 'c'].map((id) => ({
    id,
    sessionId: id,
    type: 'rewrite' as const,
    at,
  }))
  const learningIds = [(await fixture.publish()).id]
  await inTransaction(ctx, async (ctx) => {
    await skillEvidence.apply(ctx, laptop, {
      kind: 'skillEvidence',
      ...key,
      uses: 3,
      corrections,
      learningIds,
    })
    await sendText.apply(ctx, laptop, {
      kind: 'skillText',
      ...key,
      text: skillText(),
      limits: {},
    })
  })
  const { id, skill } = await skillNamed(ctx, key)
  async function saveAnswer(text: string): Promise<void> {
    answer = text
    const content = await draftSkillByModel(ctx, reviewer, { id })
    await editSkillProposal(ctx, reviewer, { id, seen: skill.proposal!.id, content })
  }

  await expect(saveAnswer('I would rather not.')).rejects.toThrow(/no usable answer/)
  expect(asked).toMatch(/at most 20 words[^]*step1[^]*pnpm/)
  await expect(saveAnswer(`<skill>${skillText().replace('git *', '*')}</skill>`)).rejects.toThrow(
    /front matter/,
  )
  const better = skillText().replace('step10', 'pnpm')
  await saveAnswer(`Here it is:\n<skill>\n${better}</skill>`)
  expect((await skillNamed(ctx, key)).skill.proposal).toMatchObject({
    content: better,
    changePercent: 1,
  })
})
