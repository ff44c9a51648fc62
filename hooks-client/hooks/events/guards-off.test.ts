import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, it, vi } from 'vitest'
import { hostSession } from '@/hooks-client/hooks/testing/session'
import { makeLaptop, scratchFolder } from '@/hooks-client/testing/laptop'
import { MINUTE_MS } from '@/lib/domain/time'

afterEach(() => vi.unstubAllEnvs())

function sessionsOn(laptop = makeLaptop()) {
  const open = (fields = {}) => {
    const transcript_path = join(scratchFolder(), 'session.jsonl')
    const reply = (model = 'some-model') => {
      laptop.clock.advance({ ms: MINUTE_MS })
      const line = { type: 'assistant', timestamp: laptop.clock.now(), message: { model } }
      appendFileSync(transcript_path, `${JSON.stringify(line)}\n`)
      laptop.clock.advance({ ms: MINUTE_MS })
    }
    laptop.clock.advance({ ms: MINUTE_MS })
    return { ...hostSession(laptop, { transcript_path, ...fields }), reply }
  }
  return { open, nextNotice: async () => (await open().start()).notice }
}

it('says once that the hooks did not run in a session in which the agent worked', async () => {
  const { open, nextNotice } = sessionsOn()
  const session = open()
  await session.start()
  session.reply()
  await session.send('SessionEnd')
  expect(await nextNotice()).toMatch(/^Lehrgeld: its hooks did not run.*lehrgeld doctor$/)
  expect(await nextNotice()).toBe('')
})

it('says nothing after a session that the hooks saw, or in which nothing happened', async () => {
  const { open, nextNotice } = sessionsOn()
  const seen = open()
  await seen.start()
  await seen.say('Add a button')
  seen.reply()
  expect((await seen.start('resume')).notice).toBe('')
  expect(await nextNotice()).toBe('')

  const idle = open()
  await idle.start()
  idle.reply('<synthetic>')
  expect(await nextNotice()).toBe('')
})

it('says so too when a resumed session went on without hooks', async () => {
  const { open, nextNotice } = sessionsOn()
  const session = open()
  await session.start()
  await session.say('Add a button')
  await session.start('resume')
  session.reply()
  expect(await nextNotice()).toContain('did not run')
})

it.each([
  ['mcp_tool', /guards are off in this session.*allowedMcpServers.*lehrgeld doctor$/],
  ['command', /^$/],
])('warns at once if the server may not load, with %s hooks', async (type, notice) => {
  const [plugin, claude] = [scratchFolder(), scratchFolder()]
  mkdirSync(join(plugin, 'hooks'))
  writeFileSync(join(plugin, 'hooks', 'hooks.json'), JSON.stringify({ type }))
  writeFileSync(join(claude, 'settings.json'), '{"allowedMcpServers": []}')
  vi.stubEnv('CLAUDE_PLUGIN_ROOT', plugin).stubEnv('CLAUDE_CONFIG_DIR', claude)
  expect(await sessionsOn().nextNotice()).toMatch(notice)
})
