// Loads the hooks' bundle from V8's code cache, since compiling it takes longer than running it.
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Script } from 'node:vm'
import { replaceFile } from '@/hooks-client/machine/files'
import { homeFile } from '@/hooks-client/machine/home'
import { readAll } from '@/hooks-client/machine/standard-streams'
import type { answerInput } from './command'

const MAX_PAYLOAD_BYTES = 32 * 1024 * 1024
/** Every nth run rewrites the cache, so that it comes to hold the code that hooks really use. */
const RENEWED_EVERY = 16

export async function runHook(
  bundle: string,
  require: NodeJS.Require,
  args: string[],
): Promise<void> {
  const input = readAll(MAX_PAYLOAD_BYTES)
  const named = /"hook_event_name"\s*:\s*"(\w{1,40})"/.exec(String(input))?.[1] ?? 'other'
  // Each host and event has a cache of its own. The arguments name the host, and some hosts' events.
  const event = named + args.join('').replace(/\W/g, '').slice(0, 60)
  const code = readFileSync(bundle, 'latin1')
  const hash = code.slice('// '.length, code.indexOf('\n'))
  const build = `${process.version}-${process.arch}-${hash}`
  const cacheFile = homeFile('cache', `${event}-${build}`)

  const cachedData = attempt(() => readFileSync(cacheFile))
  const script = new Script(code, { filename: bundle, cachedData })
  const module = { exports: {} as { answerInput: typeof answerInput } }
  script.runInThisContext()(module, require, bundle, dirname(bundle))
  await module.exports.answerInput(input, args)

  const cached = cachedData && !script.cachedDataRejected
  if (cached && Math.random() * RENEWED_EVERY >= 1) return
  attempt(() => {
    const renewed = script.createCachedData()
    if (!cached || renewed.length > cachedData.length) saveCache(cacheFile, renewed, build)
  })
}

function saveCache(file: string, data: Buffer, build: string): void {
  const folder = dirname(file)
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  for (const name of readdirSync(folder))
    if (!name.includes(build)) rmSync(join(folder, name), { force: true })
  replaceFile(file, data)
}

/** Without its cache a hook is only slower. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}
