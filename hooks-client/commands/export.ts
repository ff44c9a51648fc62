import { once } from 'node:events'
import { resolve } from 'node:path'
import { Option } from 'commander'
import { exportText, watchingSize } from '@/hooks-client/import-export/export'
import { filterOf, type FilterOptions } from '@/hooks-client/learnings/filter'
import { replaceFile } from '@/hooks-client/machine/files'
import { gitUserName } from '@/hooks-client/machine/git-user'
import { LANGUAGES, type Language } from '@/lib/domain/content/content'
import { EXPORT_FORMATS, type ExportFormat } from '@/lib/formats/export-formats'
import { MAX_MEGABYTES } from '@/lib/formats/input/refusals'
import { exchangeWords } from '@/lib/i18n/cli/exchange'
import { addCommand, type Commands } from './command'
import { withFilters } from './filters'

interface Options extends FilterOptions {
  format: ExportFormat
  out?: string
  language?: Language
}

export const exportCommands: Commands = (program, cli) => {
  const words = exchangeWords[cli.language]

  const command = addCommand(program, cli, {
    usage: 'export',
    summary: words.export,
    examples: [
      'export --out backup.json',
      'export --format csv --language de --out learnings.csv',
      'export --format agents --out AGENTS.md',
      'export --format agents --out .cursor/rules/lehrgeld.mdc',
    ],
    decides: false,
  })
    .addOption(
      new Option('--format <format>', words.format).choices(EXPORT_FORMATS).default('lehrgeld'),
    )
    .option('--out <path>', words.out)
    .addOption(new Option('--language <language>', words.language).choices(LANGUAGES))

  withFilters(command, cli).action(
    async ({ format, out, language = cli.language, ...narrowing }: Options) => {
      const path = out && resolve(out)
      const filter = filterOf(cli, { all: format === 'lehrgeld', ...narrowing })
      const pieces = exportText(cli, {
        format,
        filter,
        language,
        path,
        sharedBy: () => gitUserName(cli.checkout.root),
      })
      // An import reads our own format at any size, and Markdown not at all.
      const text =
        format === 'csv' || format === 'team'
          ? watchingSize(pieces, () => cli.note(words.tooLargeToImport(MAX_MEGABYTES)))
          : pieces
      if (path) {
        replaceFile(path, text)
        return cli.print({ format, path }, () => words.written(path))
      }
      const isJson = format === 'lehrgeld' || format === 'team'
      if (cli.json && !isJson) return cli.print({ format, text: [...text].join('') }, () => '')
      for (const piece of text)
        if (!process.stdout.write(piece)) await once(process.stdout, 'drain')
    },
  )
}
