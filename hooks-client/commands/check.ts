import { Option } from 'commander'
import { check, type Check } from '@/hooks-client/check/check'
import type { DiffChoice } from '@/hooks-client/check/diff'
import { EXCUSE_MARK } from '@/hooks-client/check/excuses'
import { annotation, asAnnotations, asSarif, asText } from '@/hooks-client/check/reports'
import { paragraphs } from '@/hooks-client/terminal/table'
import { toPoints } from '@/lib/domain/confidence/points'
import { checkWords } from '@/lib/i18n/cli/check'
import type { Cli } from './cli'
import { addCommand, type Commands } from './command'
import { syncIfUnattended } from './sync'

const FORMATS = ['text', 'json', 'github', 'sarif'] as const
type Format = (typeof FORMATS)[number]

export const checkCommands: Commands = (program, cli) => {
  const words = checkWords[cli.language]

  addCommand(program, cli, {
    usage: 'check',
    summary: words.check,
    examples: ['check', 'check --staged', 'check --base origin/main --format github'],
    decides: false,
  })
    .addOption(new Option('--base <ref>', words.base).conflicts('staged'))
    .option('--staged', words.staged)
    .addOption(new Option('--format <format>', words.format).choices(FORMATS).default('text'))
    .action(async ({ format, ...choice }: DiffChoice & { format: Format }) => {
      const unlinked = await syncIfUnattended(cli)
      // Nobody reads the log of a run that passes, so on GitHub a warning becomes an annotation.
      if (unlinked && format === 'github' && !cli.json)
        process.stdout.write(`${annotation('warning', { title: 'Lehrgeld' }, unlinked)}\n`)
      else if (unlinked) cli.note(unlinked)
      const found = await check(cli, choice, toPoints(cli.settings.minConfidence))
      for (const { name, cause } of found.unreadable)
        cli.note(words.unreadable(name, cause?.[cli.language] ?? words.damaged))
      // A learning that cannot be read may be a guard.
      if (found.unreadable.length > 0) process.exitCode = 1
      // SARIF is JSON already.
      process.stdout.write(
        `${report(cli, found, cli.json && format !== 'sarif' ? 'json' : format)}\n`,
      )
      const blocked = found.findings.filter(({ blocking }) => blocking)
      if (!blocked[0]) return
      cli.note(words.failed(blocked.length, `${EXCUSE_MARK} ${blocked[0].learning.slug}`))
      process.exitCode = 1
    })
}

function report({ language }: Cli, found: Check, format: Format): string {
  const { findings, lines, files, binaryFiles } = found
  if (format === 'sarif') return JSON.stringify(asSarif(findings, language), null, 2)
  if (format === 'json') {
    const open = findings
      .filter(({ excuse }) => !excuse)
      .map(({ learning: { slug }, path, line, blocking }) => ({ slug, path, line, blocking }))
    return JSON.stringify(open, null, 2)
  }
  const words = checkWords[language]
  const summary = [words.checked(lines, files, findings.length)]
  if (binaryFiles > 0) summary.push(words.binary(binaryFiles))
  const list = format === 'github' ? asAnnotations : asText
  return paragraphs(list(findings, language), summary.join(' '))
}
