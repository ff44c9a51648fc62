import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { filterOf } from '@/hooks-client/learnings/filter'
import { listLearnings } from '@/hooks-client/store/learnings/list'
import { makeLaptop } from '@/hooks-client/testing/laptop'
import { diagnose } from '@/lib/domain/errors/signature'
import { hostSession, rule } from './testing/session'

const PNPM = {
  slug: 'use-pnpm',
  summary: 'Install packages with pnpm instead of npm.',
  appliesTo: ['apps/web/**'],
}
const GUARD = { ...PNPM, type: 'guard', triggers: { commandPatterns: ['npm install'] } }

function monorepo(...rules: object[]) {
  const shop = makeLaptop()
  const { root } = shop.checkout
  for (const app of ['web', 'admin']) mkdirSync(join(root, 'apps', app), { recursive: true })
  const learnings = rules.map((each) => rule(shop, each))
  const sessionIn = (folder: string) => hostSession(shop, { cwd: join(root, folder) })
  return { shop, root, learnings, sessionIn }
}

const writing = (file_path: string, content = '') => ({
  tool_name: 'Write',
  tool_input: { file_path, content },
})

it.each([
  ['apps/web', 'npm install', 'deny'],
  ['apps/admin', 'npm install', undefined],
  ['', 'npm install', undefined],
  ['', 'cd apps/web && npm install', 'deny'],
  ['..', 'cd webshop/apps/web && npm install', 'deny'],
  ['apps/admin', '(cd ../web; npm install)', 'deny'],
  ['', 'npm install --prefix apps/web', 'deny'],
  ['apps', 'npm install --workspace=./web', 'deny'],
  ['apps/web', 'cd ../admin && npm install', undefined],
  ['', 'cd apps/web && ls && cd ../admin && npm install', undefined],
  ['', 'ls apps/web && npm install', undefined],
])('in "%s", a guard for apps/web answers `%s` with %s', async (folder, command, decision) => {
  const { sessionIn } = monorepo(GUARD)
  expect((await sessionIn(folder).tries(command)).decision).toBe(decision)
})

it('judges a write by its file, wherever the session is', async () => {
  const { root, sessionIn } = monorepo({ ...GUARD, triggers: { contentPatterns: ['npm run'] } })
  const write = async (from: string, file: string) =>
    (await sessionIn(from).send('PreToolUse', writing(join(root, file), 'npm run x'))).decision
  expect(await write('apps/admin', 'apps/web/README.md')).toBe('deny')
  expect(await write('apps/web', 'apps/admin/README.md')).toBeUndefined()
})

it.each([
  ['apps/web', 'Install the lodash package', true],
  ['apps/admin', 'Install the lodash package', false],
  ['', 'Install the lodash package', false],
  ['', 'Install the lodash package in `apps/web`.', true],
  ['apps/admin', 'Install the lodash package for @apps/web/src/cart.ts:12', true],
  ['', 'Install the lodash package in apps/admin', false],
])('in "%s", the prompt "%s" recalls it: %s', async (folder, prompt, comes) => {
  const { context } = await monorepo(PNPM).sessionIn(folder).say(prompt)
  expect(context.includes('Only in: apps/web/**')).toBe(comes)
})

it('recalls it once the session has edited a file in its folder', async () => {
  const { root, sessionIn } = monorepo(PNPM)
  const session = sessionIn('')
  await session.edited(join(root, 'apps/web/cart.ts'))
  expect((await session.say('Install the lodash package')).context).toContain('use-pnpm')
})

it('gives session-start text in its folder, and else once on entering it', async () => {
  const { root, sessionIn } = monorepo({ ...PNPM, type: 'protocol' })
  const page = writing(join(root, 'apps/web/page.tsx'))
  const inside = sessionIn('apps/web')
  expect((await inside.start()).context).toContain('use-pnpm')
  expect((await inside.send('PreToolUse', page)).context).toBe('')

  const outside = sessionIn('')
  expect((await outside.start()).context).not.toContain('use-pnpm')
  expect((await outside.tries('ls')).context).toBe('')
  expect((await outside.send('PreToolUse', page)).context).toContain('use-pnpm')
  expect((await outside.send('PreToolUse', page)).context).toBe('')
})

it('offers a fix only for an error in its folder', async () => {
  const error = "Error: Cannot find module 'left-pad'"
  const { sessionIn } = monorepo({ ...PNPM, errorSignature: diagnose(error).signature })
  expect((await sessionIn('apps/web').failed('node a.js', error)).context).toContain('use-pnpm')
  expect((await sessionIn('apps/admin').failed('node a.js', error)).context).toBe('')
  const { context } = await sessionIn('').failed('cd apps/web && node a.js', error)
  expect(context).toContain('use-pnpm')
})

it('sees no contradiction between folders, and lists each rule for its own', () => {
  const npm = { slug: 'use-npm', summary: 'Install packages with npm instead of pnpm.' }
  const { shop, learnings } = monorepo(PNPM, { ...npm, appliesTo: ['apps/admin/**'] })
  expect(learnings[1]?.conflictsWith).toEqual([])
  rule(shop, { slug: 'cents', summary: 'Keep prices as whole cents.' })
  const listed = listLearnings(shop.store, filterOf(shop, { path: 'apps/web' }))
  expect(listed.map(({ slug }) => slug).sort()).toEqual(['cents', 'use-pnpm'])
})
