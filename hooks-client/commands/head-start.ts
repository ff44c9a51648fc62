// What `setup` offers, so that a new user does not begin with nothing.
import { findStores, type FoundStore } from '@/hooks-client/import-export/discover'
import { STARTER } from '@/hooks-client/packs/starter/pack'
import { meta } from '@/hooks-client/store/db/meta'
import { canAsk, confirm } from '@/hooks-client/terminal/ask'
import { isRefusal } from '@/lib/domain/refusal'
import { headStartWords } from '@/lib/i18n/cli/head-start'
import type { Cli } from './cli'
import { importPath, reportText } from './import'
import { addPack } from './packs'

interface HeadStart {
  /** The stores of other systems that have not been taken over. */
  found: FoundStore[]
  /** The commands for all that is left to do. */
  text: string
}

/** Asks on a terminal; elsewhere it changes nothing. */
export async function offerHeadStart(cli: Cli): Promise<HeadStart> {
  const words = headStartWords[cli.language]
  const found: FoundStore[] = []
  for (const store of findStores(cli.checkout)) {
    if (meta.importedStore.has(cli.store.db, store.path)) continue
    const wanted = canAsk() && (await confirm(words.askImport(store.system, store.path)))
    if (!wanted || !takeOver(cli, store)) found.push(store)
  }
  let hasStarter = cli.settings.packs.includes(STARTER)
  if (!hasStarter && canAsk() && (await confirm(words.askStarter))) {
    process.stderr.write(`${(await addPack(cli, STARTER)).text}\n`)
    hasStarter = true
  }
  const steps = [
    ...found.map(({ system, path }) => [words.found(system), `import ${asArgument(path)}`]),
    [words.scan, 'scan'],
    ...(hasStarter ? [] : [[words.starter, `packs add ${STARTER}`]]),
  ]
  return { found, text: steps.map(([why, command]) => `${why}\n  lehrgeld ${command}`).join('\n') }
}

/** A store that cannot be read does not end the setup. */
function takeOver(cli: Cli, store: FoundStore): boolean {
  try {
    process.stderr.write(`${reportText(cli, importPath(cli, store.path, {}), {})}\n`)
    meta.importedStore.add(cli.store.db, store.path)
    return true
  } catch (error) {
    if (!isRefusal(error)) throw error
    cli.note(error.sentence[cli.language])
    return false
  }
}

function asArgument(path: string): string {
  if (process.platform === 'win32') return `"${path}"`
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", `'\\''`)}'`
}
