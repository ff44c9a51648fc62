// Runs the README's commands as they stand there. The story test types those of "Connect a laptop".
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { workstationIn } from './claude-code/test'
import { open, signIn } from './harness/browser'
import { CLI } from './harness/cli'
import { freePort } from './harness/server'
import { expect, test } from './harness/test'

const [starting, connecting, alone] = [
  ...readFileSync('README.md', 'utf8').matchAll(/```sh\n([^]*?)\n```/g),
].map(([, block]) => block.split('\n').map((line) => line.replace(/\s+#.*/, '')))

test('`npm start` serves, and prints the link for the first admin', async ({ newHome }) => {
  test.slow()
  expect(starting).toEqual(['npm start', 'npm test'])
  const port = await freePort()
  const npm = spawn(starting[0], {
    shell: true,
    detached: true,
    env: { ...newHome().env, PORT: String(port) },
  })
  try {
    let output = ''
    npm.stdout.on('data', (text) => (output += text))
    await expect.poll(() => output, { timeout: 240_000 }).toMatch(/\/setup\/\S+\s/)
    expect((await fetch(/http\S+\/setup\/\S+/.exec(output)[0])).status).toBe(200)
  } finally {
    process.kill(-npm.pid)
    await once(npm, 'close')
  }
})

test('the lines for a laptop are those that the dashboard shows', async ({ demo, page }) => {
  await signIn(page, demo, await demo.demoAccount('member'))
  await open(page, `${demo.url}/devices`)
  const shown = await page.locator('ol code').allInnerTexts()
  expect(shown.map((line) => line.replace(demo.url, 'http://localhost:3000'))).toEqual(connecting)
})

test('the guard blocks the one command and passes the other', ({ newHome }) => {
  const home = newHome()
  const bin = join(home.path, 'bin')
  mkdirSync(bin)
  symlinkSync(CLI, join(bin, 'lehrgeld'))
  const options = {
    cwd: workstationIn(home).cwd,
    env: { ...home.env, PATH: bin + delimiter + home.env.PATH },
    encoding: 'utf8',
  }
  const printed = alone.map((line) => execFileSync('/bin/sh', ['-c', line], options))
  expect(printed.at(-2)).toContain('no-hard-reset')
  expect(printed.at(-1)).not.toContain('no-hard-reset')
})

test('every link in the README and the manual leads somewhere', () => {
  const pages = [
    'README.md',
    ...readdirSync('docs')
      .filter((name) => name.endsWith('.md'))
      .map((name) => join('docs', name)),
  ]
  const anchorsOf = (page: string) =>
    [...readFileSync(page, 'utf8').matchAll(/^#+ (.+)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, '')
        .replaceAll(' ', '-'),
    )
  const broken = pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].flatMap(
      ([link, file, anchor]) => {
        const target = file ? join(dirname(page), file) : page
        return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor))
          ? []
          : [`${page}: ${link}`]
      },
    ),
  )
  expect(broken).toEqual([])
})
