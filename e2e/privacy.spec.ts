// All that two laptops send is recorded. Whatever is private has "zebra" in it.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { flatInput, PNPM_TEXT } from '@/lib/domain/testing/samples'
import { bash, lehrgeld } from './claude-code/driver'
import { expect, test, workstationIn } from './claude-code/test'
import { startProxy } from './sync/proxy'

const LESSON = { text: PNPM_TEXT, topic: 'Node', triggers: { commandPatterns: ['^npm install'] } }

test('no prompt, command, path or source text reaches the server', async ({
  newServer,
  newHome,
  newSession,
}) => {
  test.slow()
  const server = await newServer()
  const proxy = await startProxy(server.url)
  await server.set('publish', 'author')
  const [first, second] = await Promise.all(
    ['first@example.com', 'second@example.com'].map(async (email) => {
      await server.addUser(email, 'member')
      const token = await server.addToken(email)
      const home = newHome()
      const workstation = workstationIn(home, undefined, 'zebra-checkout')
      const run = (...args: string[]) => home.ok(args, { cwd: workstation.cwd })
      await run('setup')
      await run('login', proxy.url, '--token', token)
      return { home, workstation, run }
    }),
  )

  const skill = join(first.workstation.cwd, '.claude', 'skills', 'release')
  mkdirSync(skill, { recursive: true })
  writeFileSync(
    join(skill, 'SKILL.md'),
    '---\ndescription: Releases\n---\nNot yet up for refinement: zebra.\n',
  )
  const session = await newSession(first.workstation)
  await session.say('Bereite das Release für Zebra vor', [
    { tool: 'Skill', input: { skill: 'release' } },
    bash('cat zebra-missing.txt'),
    {
      tool: 'Write',
      input: { file_path: join(first.workstation.cwd, 'zebra.js'), content: 'const zebra = 1\n' },
    },
  ])
  await session.say('Nein, wir nutzen hier pnpm, auch für Zebra', [bash('echo pnpm add zebra')])
  await session.say('perfekt', [lehrgeld('save_learning', LESSON)], {
    answers: [{ decision: 'approve' }],
  })
  await session.end()

  await first.run('add', flatInput('undecided', 'Feed the zebra before each release.'))
  await first.run(
    'add',
    flatInput('guard', 'Never print names of the herd.', { type: 'guard', trigger: '^echo herd' }),
  )
  await first.run('approve', 'guard')
  const { cwd: elsewhere } = workstationIn(
    first.home,
    'git@example.com:zebra/side-project.git',
    'side',
  )
  await first.home.ok(['add', flatInput('side', 'Keep stripes apart from spots.')], {
    cwd: elsewhere,
  })
  await first.home.ok(['approve', 'side'], { cwd: elsewhere })
  await first.run('sync')

  await second.run('sync')
  const later = await newSession(second.workstation)
  const turn = await later.say('Install the zebra package with npm', [
    bash('echo herd zebra'),
    bash('false && npm install zebra'),
  ])
  expect(turn.sent).toContain(PNPM_TEXT.en.rule)
  await later.end()
  await second.run('sync')
  proxy.close()

  const sent = proxy.traffic
    .map(({ path, headers, request }) => path + JSON.stringify(headers) + request)
    .join('\n')
  for (const expected of [
    PNPM_TEXT.de.rule,
    '"shown"',
    '"sessionCounts"',
    '"skillEvidence"',
    '"replayed"',
  ]) {
    expect(sent).toContain(expected)
  }
  expect(sent).not.toMatch(/zebra|stripes|Nein, wir|perfekt/i)
  for (const { home } of [first, second]) expect(sent).not.toContain(home.path)
})
