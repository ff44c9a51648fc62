// What `setup` offers, so that a new user does not begin with nothing.
import { existsSync } from 'node:fs'
import { join, relative } from 'node:path'
import { findStores, type FoundStore } from '@/hooks-client/import-export/discover'
import { learningsFromRuleFiles } from '@/hooks-client/import-export/follow-files'
import { findRuleFiles } from '@/hooks-client/import-export/rule-files'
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
    if (wanted && imported(cli, store.path)) meta.importedStore.add(cli.store.db, store.path)
    else found.push(store)
  }
  const ruleFiles = ruleFilesToOffer(cli)
  const { root } = cli.checkout
  const wantsRules = ruleFiles.length > 0 && canAsk() && (await confirm(words.askRules(ruleFiles)))
  const rulesWait = ruleFiles.length > 0 && !(wantsRules && imported(cli, root))
  let hasStarter = cli.settings.packs.includes(STARTER)
  if (!hasStarter && canAsk() && (await confirm(words.askStarter))) {
    process.stderr.write(`${(await addPack(cli, STARTER)).text}\n`)
    hasStarter = true
  }
  const steps = [
    ...(rulesWait
      ? [[words.rules(ruleFiles), `import ${asArgument(relative('', root) || '.')}`]]
      : []),
    ...found.map(({ system, path }) => [words.found(system), `import ${asArgument(path)}`]),
    [words.scan, 'scan'],
    ...(hasStarter ? [] : [[words.starter, `packs add ${STARTER}`]]),
  ]
  return { found, text: steps.map(([why, command]) => `${why}\n  lehrgeld ${command}`).join('\n') }
}

/** Only those of a repository, and only until some have been imported. */
function ruleFilesToOffer(cli: Cli): string[] {
  const { root } = cli.checkout
  if (!existsSync(join(root, '.git')) || learningsFromRuleFiles(cli).length > 0) return []
  return findRuleFiles(root)
}

/** A file that cannot be read does not end the setup. */
function imported(cli: Cli, path: string): boolean {
  try {
    process.stderr.write(`${reportText(cli, importPath(cli, path, {}), {})}\n`)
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
