// Installs Lehrgeld in each supported way with each supported npm, outside the checkout and into a
// path with spaces. The git installs take what is committed, and each builds it anew.
// A pattern picks some of the installs: `npm run test:install -- "12 (git|address)"`.
import { execFileSync, execSync, spawn } from 'node:child_process'
import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'
import { node, npm, ROOT } from './processes.mjs'
import { ensureBuilt } from './set-up.mjs'

const NPM_VERSIONS = [10, 11, 12]
const QUIETLY = ['--no-audit', '--no-fund', '--loglevel=error']
const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
const MAX_CLIENT_MB = 20
const BUILD_TOOLS = ['next', 'typescript', 'esbuild', 'prisma']
const WINDOWS = process.platform === 'win32'

const scratch = mkdtempSync(join(tmpdir(), 'lehrgeld install '))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }))
const env = {
  // npm keeps the user's registry, although the home folder is a scratch one.
  npm_config_userconfig: join(homedir(), '.npmrc'),
  ...process.env,
  // Windows spells it Path, and a copy of the environment minds the case.
  PATH: process.env.PATH,
  HOME: scratch,
  USERPROFILE: scratch,
  LEHRGELD_HOME: join(scratch, 'state'),
}

function expect(holds, what) {
  console.log(`${holds ? 'ok    ' : 'FAILED'} ${what}`)
  if (!holds) process.exitCode = 1
}

/** The environment in which `npm` is that major version. */
function withNpm(major) {
  const folder = join(scratch, `npm ${major}`)
  mkdirSync(folder)
  npm(['install', `npm@${major}`, '--prefix', folder, ...QUIETLY])
  return { ...env, PATH: join(folder, 'node_modules', '.bin') + delimiter + env.PATH }
}

/** Runs a line as a user types it, and gives what it printed. */
function typed(line, options) {
  return execSync(line, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'], ...options })
}

/** Gives the folder that holds the package, and a function that runs its command. */
function install(name, source, globally, env) {
  const prefix = join(scratch, name)
  mkdirSync(prefix)
  writeFileSync(join(prefix, 'package.json'), '{ "private": true }')
  const flags = globally ? `-g --prefix "${prefix}"` : ''
  typed(`npm install ${flags} ${source} ${QUIETLY.join(' ')}`, { cwd: prefix, env })
  const modules = join(prefix, globally && !WINDOWS ? 'lib' : '', 'node_modules')
  const bin = globally ? join(prefix, WINDOWS ? '' : 'bin') : join(modules, '.bin')
  const own = { ...env, PATH: bin + delimiter + env.PATH, LEHRGELD_HOME: join(prefix, 'state') }
  const lehrgeld = (line) => typed(`lehrgeld ${line}`, { cwd: prefix, env: own })
  lehrgeld('stats')
  const beside = [modules, join(modules, 'lehrgeld', 'node_modules')]
  const tools = BUILD_TOOLS.filter((tool) =>
    beside.some((folder) => existsSync(join(folder, tool))),
  )
  expect(
    tools.length === 0,
    `${name}: the command runs, and no build tool is installed ${tools.join(', ')}`,
  )
  if (!globally) {
    const program =
      "import('lehrgeld').then((api) => { new api.LearningEngine(); require('lehrgeld').statistics() })"
    node(['-e', program], { cwd: prefix, env })
    expect(true, `${name}: the library loads with import and with require`)
  }
  return { folder: join(modules, 'lehrgeld'), lehrgeld }
}

function megabytesIn(folder) {
  const sizes = readdirSync(folder, { recursive: true }).map(
    (name) => lstatSync(join(folder, name)).size,
  )
  return sizes.reduce((sum, size) => sum + size, 0) / 1e6
}

/** Starts the server of the package in `folder`, and gives its address and a device token. */
async function serve(folder) {
  const cli = join(folder, 'dist', 'client', 'lehrgeld.cjs')
  const data = mkdtempSync(join(scratch, 'data '))
  const options = { env: { ...env, LEHRGELD_DATA: data, LEHRGELD_LOG: 'error' }, encoding: 'utf8' }
  const admin = (...args) => execFileSync(process.execPath, [cli, 'admin', ...args], options)
  const server = spawn(process.execPath, [cli, 'serve', '--port', '0'], {
    ...options,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  process.on('exit', () => server.kill())
  let url
  for await (const line of createInterface(server.stdout)) {
    url = /http:\/\/localhost:\d+/.exec(line)?.[0]
    if (url) break
  }
  if (!url) throw new Error(`The server in ${folder} did not start.`)
  return {
    url,
    token() {
      admin('add-user', 'ada@example.com', '--role', 'admin')
      return admin('add-token', 'ada@example.com').trim()
    },
    stop: () => server.kill(),
  }
}

async function checkWhole(name, { folder }, playsLoop) {
  const server = await serve(folder)
  expect((await fetch(`${server.url}/sign-in`)).ok, `${name}: the server answers`)
  server.stop()
  if (!playsLoop) return
  node(['scripts/test-tools.mjs'])
  const playing = { env: { ...process.env, TEST_DIST: join(folder, 'dist') } }
  node(['node_modules/@playwright/test/cli.js', 'test', 'e2e/story.spec.ts'], playing)
  expect(true, `${name}: the whole loop works`)
}

/** Makes the installed client an older one, which `upgrade` must then replace. */
function checkUpgrade(name, { folder, lehrgeld }) {
  for (const file of ['cli.cjs', 'package.json'].map((each) => join(folder, each)))
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll(`"${version}"`, '"0.0.1"'))
  lehrgeld(`login ${team.url} --token ${token} --no-link`)
  const isDue = () => JSON.parse(lehrgeld('status --json')).upgrade === version
  expect(isDue(), `${name}: an older client knows that an upgrade is due`)
  const upgrades = () => JSON.parse(lehrgeld('upgrade --json')).upgraded
  expect(
    upgrades() && !isDue() && !upgrades(),
    `${name}: upgrade installs the server's client, once`,
  )
}

ensureBuilt()
npm(['pack', '--loglevel=error', '--pack-destination', scratch])
const team = await serve(ROOT)
const token = team.token()

// As docs/installing.md and the Devices screen write them.
const SOURCES = {
  tarball: `"${join(scratch, `lehrgeld-${version}.tgz`)}"`,
  git: `--install-links --allow-git=root "git+${pathToFileURL(ROOT)}"`,
  client: `"${join(ROOT, 'dist', 'lehrgeld-client.tgz')}"`,
  address: `--allow-remote=root ${team.url}/api/client/lehrgeld-${version}.tgz`,
}
const wanted = new RegExp(process.argv[2] ?? '')

for (const major of NPM_VERSIONS) {
  const env = withNpm(major)
  const found = typed('npm --version --loglevel=error', { env }).trim()
  expect(found.startsWith(`${major}.`), `npm is ${found}`)
  for (const [kind, source] of Object.entries(SOURCES)) {
    for (const globally of [true, false]) {
      const name = `npm ${major} ${kind} ${globally ? 'global' : 'local'}`
      if (!wanted.test(name)) continue
      const installed = install(name, source, globally, env)
      if (kind === 'tarball' || kind === 'git') {
        await checkWhole(name, installed, globally && major === NPM_VERSIONS.at(-1))
        continue
      }
      const size = megabytesIn(installed.folder)
      if (globally) expect(size < MAX_CLIENT_MB, `${name}: it takes ${size.toFixed(1)} MB`)
      if (globally && kind === 'address') checkUpgrade(name, installed)
    }
  }
}
team.stop()
