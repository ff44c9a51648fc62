// Bundles the client into dist/client, a small npm package of its own, and packs it for the server
// to hand out. `--no-pack` leaves the packing out.
import { createHash } from 'node:crypto'
import {
  chmodSync,
  copyFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'
import { libsqlBinding } from './libsql-binding.mjs'
import { preparedModules } from './prepared-modules.mjs'
import { npm, ROOT } from './processes.mjs'

const ENTRIES = join(ROOT, 'hooks-client/entries')
const OUT = join(ROOT, 'dist/client')

/** A running hook never meets a half-written bundle. */
function writeWhole(path, contents) {
  const draft = `${path}.${process.pid}.tmp`
  writeFileSync(draft, contents)
  chmodSync(draft, path.endsWith('lehrgeld.cjs') ? 0o755 : 0o644)
  renameSync(draft, path)
}

/** Modules that few hooks need, and the bundle that exports them. Every hook would have to read a copy. */
const LOADED_FROM = {
  '@/hooks-client/team-file/import': 'cli',
  '@/hooks-client/team-file/export': 'cli',
  './decision-details': 'decision-details',
  '@/lib/network/proxy': 'proxy',
}

const siblingBundles = {
  name: 'sibling-bundles',
  setup(bundler) {
    bundler.onResolve({ filter: /team-file|decision-details|network\/proxy/ }, ({ path, kind }) =>
      kind === 'dynamic-import' && path in LOADED_FROM
        ? { path: `./${LOADED_FROM[path]}.cjs`, external: true }
        : undefined,
    )
  },
}

async function bundle() {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: readdirSync(ENTRIES)
      .filter((name) => !name.includes('.test.'))
      .map((name) => join(ENTRIES, name)),
    outdir: OUT,
    outExtension: { '.js': '.cjs' },
    bundle: true,
    minify: true,
    platform: 'node',
    target: 'node20',
    logLevel: 'error',
    format: 'cjs',
    // As plain strings, raw templates keep their meaning when `forQuickStart` escapes letters.
    supported: { 'template-literal': false, 'dynamic-import': false },
    plugins: [libsqlBinding, preparedModules, siblingBundles],
    write: false,
  })
  for (const { path, text } of outputFiles) {
    writeWhole(path, finished(path, text))
  }
  cpSync(join(ROOT, 'hooks-client/plugin/prompts'), join(OUT, 'prompts'), { recursive: true })
}

function finished(path, text) {
  if (path.endsWith('lehrgeld.cjs')) return `#!/usr/bin/env node\n${text}`
  return path.endsWith('hook.cjs') ? forQuickStart(text) : text
}

/**
 * The form that hooks/quick-start.ts runs: one function, in ASCII, which needs no decoding (esbuild
 * leaves other letters in patterns), after a hash, since V8 tells sources apart by length alone.
 */
function forQuickStart(text) {
  const ascii = text.replace(
    /[^\0-\x7f]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
  const hash = createHash('sha256').update(ascii).digest('hex').slice(0, 16)
  return `// ${hash}\n(function (module, require, __filename, __dirname) {${ascii}\n})\n`
}

/** Without those for musl: npm would put one beside every Linux binary, and double the size. */
function nativeBinaries() {
  const libsql = JSON.parse(readFileSync(join(ROOT, 'node_modules/libsql/package.json'), 'utf8'))
  return Object.fromEntries(
    Object.entries(libsql.optionalDependencies).filter(([name]) => !name.includes('musl')),
  )
}

function describePackage() {
  const { name, version, description, license, engines } = JSON.parse(
    readFileSync(join(ROOT, 'package.json'), 'utf8'),
  )
  const manifest = {
    name,
    version,
    description,
    license,
    engines,
    optionalDependencies: nativeBinaries(),
    bin: { lehrgeld: 'lehrgeld.cjs' },
    main: 'library.cjs',
    types: 'library.d.cts',
  }
  writeWhole(join(OUT, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`)
  copyFileSync(join(ROOT, 'hooks-client/library/api.d.ts'), join(OUT, 'library.d.cts'))
  copyFileSync(join(ROOT, 'LICENSE'), join(OUT, 'LICENSE'))
  return manifest
}

mkdirSync(OUT, { recursive: true })
await bundle()
const { name, version } = describePackage()
if (!process.argv.includes('--no-pack')) {
  npm(['pack', '--loglevel=error', '--pack-destination=..'], {
    cwd: OUT,
    stdio: ['ignore', 'ignore', 'inherit'],
  })
  renameSync(join(ROOT, 'dist', `${name}-${version}.tgz`), join(ROOT, 'dist/lehrgeld-client.tgz'))
}
