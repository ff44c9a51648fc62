import type { ImportRun } from '@/hooks-client/import-export/import'
import { readSettings, saveSetting } from '@/hooks-client/machine/settings'
import { offer, offersFor } from '@/hooks-client/packs/offer'
import { fetchPack, importPack } from '@/hooks-client/packs/pull'
import { packNamed, packRefusal } from '@/hooks-client/packs/source'
import { STARTER } from '@/hooks-client/packs/starter/pack'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { canAsk, confirm } from '@/hooks-client/terminal/ask'
import { paragraphs } from '@/hooks-client/terminal/table'
import { oneLine, paint } from '@/hooks-client/terminal/text'
import { inBothLanguages, isRefusal, Refusal, type Sentence } from '@/lib/domain/refusal'
import { exchangeWords } from '@/lib/i18n/cli/exchange'
import { packWords } from '@/lib/i18n/cli/packs'
import type { Cli } from './cli'
import { addCommand, type Commands } from './command'
import { reportJson, reportText } from './import'
import { learningTable } from './learning-table'

interface Pulled {
  json: object
  text: string
}

export const packCommands: Commands = (program, cli) => {
  const words = packWords[cli.language]
  const { dryRun, approve } = exchangeWords[cli.language]
  const packs = (): string[] => readSettings().packs.map((pack) => packNamed(pack))
  const typed = (given: string): string => packNamed(given, process.cwd())

  addCommand(program, cli, {
    usage: 'template-update',
    summary: words.templateUpdate,
    examples: ['template-update', 'template-update --dry-run'],
    decides: false,
  })
    .option('--dry-run', dryRun)
    .option('--approve', approve)
    .action((run: ImportRun) => pullAll(cli, packs(), run))

  const group = program.command('packs').description(words.packs)

  addCommand(group, cli, {
    usage: 'list',
    summary: words.list,
    examples: ['packs list'],
    decides: false,
  }).action(() => cli.print(packs(), () => packs().map(shown).join('\n') || words.none))

  addCommand(group, cli, {
    usage: 'add <pack>',
    summary: words.add,
    examples: [
      'packs add starter',
      'packs add https://example.com/acme/rules.git',
      'packs add ../rules',
    ],
    decides: true,
  })
    .option('--approve', approve)
    .action(async (given: string, run: ImportRun) => {
      const { json, text } = await addPack(cli, typed(given), run)
      cli.print(json, () => text)
    })

  addCommand(group, cli, {
    usage: 'remove <pack>',
    summary: words.remove,
    examples: ['packs remove starter'],
    decides: true,
  }).action((given: string) => {
    const rest = packs().filter((pack) => pack !== typed(given))
    if (rest.length === packs().length) throw packRefusal('not_found', ({ notAdded }) => notAdded)
    saveSetting('packs', rest)
    cli.print(rest, () => words.removed)
  })

  addCommand(group, cli, {
    usage: 'offer <pack> [ids...]',
    summary: words.offer,
    examples: ['packs offer ../rules', 'packs offer https://example.com/acme/rules.git use-pnpm'],
    decides: true,
  }).action((given: string, names: string[]) => offerTo(cli, typed(given), names))
}

/** It is kept in the settings only if it can be read. */
export async function addPack(cli: Cli, pack: string, run: ImportRun = {}): Promise<Pulled> {
  const pulled = await pull(cli, pack, run)
  saveSetting('packs', [...new Set([...readSettings().packs, pack])])
  return pulled
}

/** Without the password that an address may hold. */
function shown(pack: string): string {
  return oneLine(pack.replace(/(?<=^https?:\/\/)[^/]*@/i, ''))
}

async function pull(cli: Cli, pack: string, run: ImportRun): Promise<Pulled> {
  const readings = await fetchPack(cli, pack)
  const report = importPack(cli, pack, readings, run)
  const offers = pack === STARTER ? [] : offersFor(cli, pack, readings).map(({ slug }) => slug)
  return {
    json: { pack: shown(pack), ...reportJson(cli, report), offers },
    text: paragraphs(
      `${paint.bold(shown(pack))}\n${reportText(cli, report, run, { withKnown: false })}`,
      offers.length > 0 && packWords[cli.language].couldOffer(offers, shown(pack)),
    ),
  }
}

/** A pack that fails does not keep the others back. */
async function pullAll(cli: Cli, packs: string[], run: ImportRun): Promise<void> {
  const pulled: Pulled[] = []
  const failed: [pack: string, cause: Sentence][] = []
  for (const pack of packs) {
    try {
      pulled.push(await pull(cli, pack, run))
    } catch (error) {
      if (!isRefusal(error)) throw error
      failed.push([shown(pack), error.sentence])
    }
  }
  if (pulled.length > 0 || failed.length === 0)
    cli.print(
      pulled.map(({ json }) => json),
      () => paragraphs(...pulled.map(({ text }) => text)) || packWords[cli.language].none,
    )
  const causes = (language: keyof Sentence): string =>
    failed.map(([pack, cause]) => `${pack}: ${cause[language]}`).join('\n')
  if (failed.length > 0) throw new Refusal('unavailable', inBothLanguages(causes))
}

async function offerTo(cli: Cli, pack: string, names: string[]): Promise<void> {
  const words = packWords[cli.language]
  if (pack === STARTER) throw packRefusal('invalid', ({ takesNoOffers }) => takesNoOffers)
  const possible = offersFor(cli, pack, await fetchPack(cli, pack))
  const chosen = names.length ? names.map((name) => findLearning(cli.store, name)) : possible
  const unfit = chosen.find(({ id }) => !possible.some((each) => each.id === id))
  if (unfit) throw packRefusal('invalid', ({ cannotOffer }) => cannotOffer(unfit.slug))
  const offered = possible.filter(({ id }) => chosen.some((each) => each.id === id))
  const asks = offered.length > 0 && names.length === 0 && canAsk()
  if (asks) process.stderr.write(`${learningTable(offered, cli.language)}\n`)
  if (offered.length === 0 || (asks && !(await confirm(words.askOffer))))
    return cli.print({ offered: [] }, () => words.nothingOffered)
  const where = await offer(cli, pack, offered)
  cli.print({ offered: offered.map(({ slug }) => slug), ...where }, () =>
    'file' in where
      ? words.offeredIn(offered.length, where.file)
      : words.offeredOn(offered.length, where.branch),
  )
}
