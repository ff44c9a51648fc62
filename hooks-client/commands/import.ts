import { resolve } from 'node:path'
import {
  importSources,
  type ImportReport,
  type ImportRun,
  type RowReport,
} from '@/hooks-client/import-export/import'
import { readSources } from '@/hooks-client/import-export/sources'
import { systemClock } from '@/hooks-client/machine/clock'
import { collectGarbageEarly } from '@/hooks-client/machine/heap'
import { startProgress } from '@/hooks-client/terminal/progress'
import { paragraphs, wrappingTable } from '@/hooks-client/terminal/table'
import { paint } from '@/hooks-client/terminal/text'
import { exchangeWords } from '@/lib/i18n/cli/exchange'
import type { Cli } from './cli'
import { addCommand, type Commands } from './command'

const MAX_ROWS_SHOWN = 50

export const importCommands: Commands = (program, cli) => {
  const words = exchangeWords[cli.language]

  addCommand(program, cli, {
    usage: 'import <path>',
    summary: words.import,
    examples: [
      'import ~/.claude-learnings/learnings.db --dry-run',
      'import backup.json --approve',
      'import CLAUDE.md',
    ],
    decides: ['--approve'],
  })
    .aliases(['import-patterns', 'import-retro'])
    .option('--dry-run', words.dryRun)
    .option('--approve', words.approve)
    .action((path: string, run: ImportRun) => {
      const report = importPath(cli, path, run)
      cli.print(reportJson(cli, report), () => reportText(cli, report, run))
    })
}

export function importPath(cli: Cli, path: string, run: ImportRun): ImportReport {
  collectGarbageEarly()
  const sources = readSources(resolve(path), cli.checkout, systemClock.now())
  const progress = startProgress()
  const onProgress = (done: number, total: number): void =>
    progress.update(exchangeWords[cli.language].progress(done, total))
  try {
    return importSources(cli, sources, { ...run, onProgress })
  } finally {
    progress.done()
  }
}

function countsOf({ rows }: ImportReport): Record<RowReport['outcome'] | 'waiting', number> {
  const counts = { new: 0, known: 0, changed: 0, refused: 0, waiting: 0 }
  for (const row of rows) {
    counts[row.outcome]++
    if (row.outcome !== 'refused' && row.awaitsApproval) counts.waiting++
  }
  return counts
}

export function reportJson({ language }: Cli, report: ImportReport): object {
  const { new: added, known, changed, waiting } = countsOf(report)
  const refused = report.rows.flatMap((row) =>
    row.outcome === 'refused' ? [{ row: row.row, file: row.file, cause: row.cause[language] }] : [],
  )
  const { sessions, conflicting, similar } = report
  return {
    added,
    known,
    changed,
    refused,
    awaitingApproval: waiting,
    sessions,
    conflicting,
    similar,
  }
}

/** Every refused row is shown; of the others, the first ones. */
export function reportText(
  { language }: Cli,
  report: ImportReport,
  { dryRun }: ImportRun,
  { withKnown = true } = {},
): string {
  const words = exchangeWords[language]
  const counts = countsOf(report)
  const rows = report.rows.filter(({ outcome }) => withKnown || outcome !== 'known')
  const shown = rows.filter(({ outcome }, index) => outcome === 'refused' || index < MAX_ROWS_SHOWN)
  const lines = shown.map((row) => [
    [row.file, row.row].filter(Boolean).join(':'),
    words.outcomes[row.outcome],
    row.outcome === 'refused' ? row.cause[language] : row.slug,
  ])
  return paragraphs(
    lines.length > 0 && wrappingTable(words.columns, lines),
    shown.length < rows.length && paint.dim(words.andMore(rows.length - shown.length)),
    [
      words.counts(counts.new, counts.known, counts.changed, counts.refused),
      report.conflicting > 0 && words.conflicting(report.conflicting),
      report.similar > 0 && words.similar(report.similar),
      report.sessions > 0 && words.sessions(report.sessions),
      counts.waiting > 0 && words.waiting(counts.waiting),
      dryRun && words.nothingSaved,
    ]
      .filter(Boolean)
      .join('\n'),
  )
}
