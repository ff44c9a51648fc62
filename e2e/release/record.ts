// `npm run release:record`: keeps what this version stores and offers, for later versions to be
// tested against. All data in it is made up. A folder that has been released never changes.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import Libsql from 'libsql'
import { flatInput, PNPM_TEXT } from '@/lib/domain/testing/samples'
import { version } from '@/package.json'
import { workstationIn } from '../claude-code/test'
import { scratchHome } from '../harness/cli'
import { startServer } from '../harness/server'
import { startProxy } from '../sync/proxy'
import { RELEASES, type Recorded } from './releases'

const folder = join(RELEASES, version)
if (existsSync(folder)) throw new Error(`${folder} exists. Raise the version first.`)

const server = await startServer()
const proxy = await startProxy(server.url)
const [first, second] = [scratchHome(), scratchHome()]
try {
  const account = await server.addUser('admin@example.com', 'admin')
  await server.home.ok(['admin', 'set', 'publish', 'author'])
  const newToken = async () => (await server.home.ok(['admin', 'add-token', account.email])).trim()
  const [firstToken, token] = [await newToken(), await newToken()]
  const [one, two] = [first, second].map((home) => {
    const { cwd } = workstationIn(home)
    return (args: string[], payload?: object) =>
      home.ok(args, { cwd, input: JSON.stringify({ session_id: 'recorded', cwd, ...payload }) })
  })

  await one([
    'add',
    JSON.stringify({ slug: 'pnpm', text: PNPM_TEXT, topic: 'Node', trigger: 'npm install' }),
  ])
  await one(['edit', 'pnpm', '--patch', '{"priority":8}'])
  await one([
    'add',
    flatInput('guard', 'Never drop the staging database.', {
      type: 'guard',
      trigger: 'dropdb staging',
    }),
  ])
  await one(['add', flatInput('rejected', 'Answer in short sentences only.')])
  await one(['record', 'git', 'stash', 'Größe: stash with -u'])
  await one(['approve', 'pnpm', 'guard'])
  await one(['reject', 'rejected', '--reason', 'Just mine'])
  await one(['archive', 'stash', '--reason', 'Outdated'])
  await one(['login', server.url, '--token', firstToken])
  await one(['hook'], { hook_event_name: 'UserPromptSubmit', prompt: 'No, that is wrong' })
  await one(['hook'], {
    hook_event_name: 'PreToolUse',
    tool_name: 'Bash',
    tool_input: { command: 'npm install' },
  })
  await one(['sync'])
  await server.home.ok(['admin', 'backup', join(first.path, 'server.db')])

  await two(['add', flatInput('cents', 'Keep prices as whole cents.')])
  await two(['approve', 'cents'])
  await two(['login', proxy.url, '--token', token])
  await two(['boost', 'pnpm'])
  await two(['sync'])
  await server.stop()
  // This one stays in the outbox.
  await one(['decay', 'pnpm'])

  const recorded: Recorded = {
    account,
    token,
    learnings: JSON.parse(await one(['list', '--all', '--json'])),
    exchanges: proxy.traffic
      .filter(({ path }) => path === '/api/sync')
      .map(({ request, response }) => ({
        request: JSON.parse(request),
        reply: JSON.parse(response),
      })),
  }
  new Libsql(join(first.path, '.lehrgeld', 'lehrgeld.db')).exec(
    `VACUUM INTO '${join(first.path, 'client.db')}'`,
  )
  mkdirSync(folder, { recursive: true })
  for (const name of ['client.db', 'server.db']) {
    writeFileSync(join(folder, `${name}.gz`), gzipSync(readFileSync(join(first.path, name))))
  }
  writeFileSync(join(folder, 'export.json'), await one(['export']))
  writeFileSync(join(folder, 'recorded.json'), `${JSON.stringify(recorded)}\n`)
} finally {
  proxy.close()
  await server.remove()
  for (const home of [first, second]) home.remove()
}
