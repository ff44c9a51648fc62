// Builds dist/server: the standalone Next.js app, and our entry main.cjs beside it.
// With --entry-only, only main.cjs is bundled again.
import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { cp } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'

const root = fileURLToPath(new URL('..', import.meta.url))
const target = join(root, 'dist', 'server')
const remove = (...path) => rmSync(join(...path), { recursive: true, force: true })

function run(script, ...args) {
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1', NEXT_DIST_DIR: '' }
  const { status } = spawnSync(process.execPath, [script, ...args], {
    cwd: root,
    stdio: 'inherit',
    env,
  })
  if (status !== 0) process.exit(status ?? 1)
}

async function assembleApp(folder) {
  const built = join(root, '.next')
  // On Node.js 24, cpSync keeps the symbolic links inside a folder in spite of `dereference`.
  const copy = (from, to) => cp(from, join(folder, to), { recursive: true, dereference: true })
  // Only these: the rest is a server.js that we replace, and sources that tracing swept up.
  // Dereferenced, since npm leaves symbolic links out of a package.
  for (const part of ['.next', 'node_modules']) await copy(join(built, 'standalone', part), part)
  await copy(join(built, 'static'), '.next/static')
  if (existsSync(join(root, 'public'))) await copy(join(root, 'public'), 'public')
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "commonjs" }\n')

  // The one place that names this machine's folder. Nothing at run time needs it.
  const manifest = join(folder, '.next', 'required-server-files.json')
  const buildFolder = JSON.stringify(resolve(root)).slice(1, -1)
  writeFileSync(
    manifest,
    readFileSync(manifest, 'utf8').replaceAll(`"${buildFolder}`, '"/lehrgeld'),
  )

  // Native code must fit the machine that runs it: npm installs libsql there, and no image is resized.
  const modules = join(folder, 'node_modules')
  for (const name of ['sharp', '@img', 'libsql']) remove(modules, name)
  for (const name of readdirSync(join(modules, '@libsql'))) {
    if (/^(linux|darwin|win32)-/.test(name)) remove(modules, '@libsql', name)
  }
}

function bundleEntry(folder) {
  return build({
    absWorkingDir: root,
    entryPoints: ['lib/server/entry/main.ts'],
    outfile: join(folder, 'main.cjs'),
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'cjs',
    external: ['libsql'],
    // Prisma's generated client reads it.
    define: { 'import.meta.url': 'importMetaUrl' },
    banner: { js: "const importMetaUrl = require('node:url').pathToFileURL(__filename).href;" },
    logLevel: 'warning',
  })
}

run('scripts/prisma.mjs', 'generate')
if (process.argv.includes('--entry-only')) {
  await bundleEntry(target)
} else {
  run(createRequire(import.meta.url).resolve('next/dist/bin/next'), 'build')
  // Swapped in only when complete, so that a failed build leaves the last one working.
  const staging = `${target}.new`
  remove(staging)
  await assembleApp(staging)
  await bundleEntry(staging)
  remove(target)
  renameSync(staging, target)
}
