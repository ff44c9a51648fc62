import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import {
  importSources,
  type ImportReport,
  type ImportRun,
  type RowReport,
} from '@/hooks-client/import-export/import'
import { learningsFromRuleFiles } from '@/hooks-client/import-export/follow-files'
import { readSources } from '@/hooks-client/import-export/sources'
import { notedCheckout } from '@/hooks-client/learnings/checkouts'
import { systemClock } from '@/hooks-client/machine/clock'
import { collectGarbageEarly } from '@/hooks-client/machine/heap'
import { startProgress } from '@/hooks-client/terminal/progress'
import { paragraphs, wrappingTable } from '@/hooks-client/terminal/table'
import { paint, printable } from '@/hooks-client/terminal/text'
import type { Language } from '@/lib/domain/content/content'
import { editInWords } from '@/lib/formats/import/edits'
import { isRuleFile } from '@/lib/formats/rule-files/paths'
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
      'import .',
      'import . --take AGENTS.md:42',
      'import ~/.claude-learnings/learnings.db --dry-run',
      'import backup.json --approve',
    ],
    decides: ['--approve'],
  })
    .aliases(['import-patterns', 'import-retro'])
    .option('--dry-run', words.dryRun)
    .option('--approve', words.approve)
    .option('--skipped', words.listSkipped)
    .option('--take <places>', words.take, (places: string, before: string[] = []) => [
      ...before,
      ...places.split(','),
    ])
    .action((path: string, run: ImportRun & { skipped?: boolean }) => {
      const report = importPath(cli, path, run)
      cli.print(reportJson(cli, report), () =>
        reportText(cli, report, run, { withSkipped: run.skipped }),
      )
    })
}

export function importPath(cli: Cli, path: string, run: ImportRun): ImportReport {
  collectGarbageEarly()
  // The rules of another checkout are that project's.
  const isCheckout = existsSync(resolve(path, '.git'))
  const checkout = isCheckout ? notedCheckout(cli.store, path) : cli.checkout
  const workspace = { store: cli.store, checkout }
  const hadRuleFiles = isCheckout && learningsFromRuleFiles(workspace).length > 0
  const sources = readSources(resolve(path), checkout, systemClock.now(), hadRuleFiles)
  const progress = startProgress()
  const onProgress = (done: number, total: number): void =>
    progress.update(exchangeWords[cli.language].progress(done, total))
  try {
    return importSources(workspace, sources, { ...run, onProgress })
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
  const changes = report.rows.flatMap((row) =>
    row.outcome === 'changed'
      ? [{ row: row.row, slug: row.slug, edits: row.edits, inForce: !row.isSetAside }]
      : [],
  )
  const { sessions, conflicting, similar, uncompared, ignoredColumns } = report
  return {
    added,
    known,
    changed,
    refused,
    awaitingApproval: waiting,
    sessions,
    conflicting,
    similar,
    uncompared,
    skipped: report.skipped,
    removed: report.removed.map(({ slug }) => slug),
    changes,
    ignoredColumns,
  }
}

/** Every refused or changed row is shown; of the others, the first ones. */
export function reportText(
  { language }: Cli,
  report: ImportReport,
  { dryRun }: ImportRun,
  { withKnown = true, withSkipped = false } = {},
): string {
  const words = exchangeWords[language]
  const counts = countsOf(report)
  // A second import of rule files has a few changes among many known rows.
  const hasRoom = withKnown && report.rows.length <= MAX_ROWS_SHOWN
  const rows = report.rows.filter(({ outcome }) => hasRoom || outcome !== 'known')
  const shown = rows.filter(
    ({ outcome }, index) =>
      outcome === 'refused' || outcome === 'changed' || index < MAX_ROWS_SHOWN,
  )
  const lines = shown.flatMap((row) => [
    [
      [row.file, row.row].filter(Boolean).join(':'),
      words.outcomes[row.outcome],
      row.outcome === 'refused' ? row.cause[language] : row.slug,
    ],
    ...editLines(row, language).map((line) => ['', '', line]),
  ])
  const skipped = report.skipped.map(({ file, row, reason, excerpt }) => [
    `${file}:${row}`,
    words.skipReasons[reason],
    excerpt,
  ])
  const published = report.removed.filter(({ audience }) => audience === 'team')
  const archived = report.removed.filter((learning) => !published.includes(learning))
  const slugs = (learnings: typeof archived): string => learnings.map(({ slug }) => slug).join(', ')
  return paragraphs(
    lines.length > 0 && wrappingTable(words.columns, lines),
    shown.length < rows.length && paint.dim(words.andMore(rows.length - shown.length)),
    withSkipped && skipped.length > 0 && wrappingTable(words.skippedColumns, skipped),
    [
      words.counts(counts.new, counts.known, counts.changed, counts.refused),
      archived.length > 0 && words.archived(slugs(archived)),
      published.length > 0 && words.retiring(slugs(published)),
      skipped.length > 0 && words.skipped(skipped.length),
      report.ignoredColumns.length > 0 &&
        printable(words.ignoredColumns(report.ignoredColumns.join(', '))),
      report.conflicting > 0 && words.conflicting(report.conflicting),
      report.similar > 0 && words.similar(report.similar),
      report.uncompared > 0 && words.uncompared(report.uncompared),
      report.sessions > 0 && words.sessions(report.sessions),
      counts.waiting > 0 && words.waiting(counts.waiting),
      !dryRun &&
        counts.new > 0 &&
        report.rows.some(({ file }) => isRuleFile(file ?? '')) &&
        words.tidyNext,
      dryRun && words.nothingSaved,
    ]
      .filter(Boolean)
      .join('\n'),
  )
}

function editLines(row: RowReport, language: Language): string[] {
  if (row.outcome !== 'changed') return []
  const edits = (row.edits ?? []).map((edit) => editInWords(edit, language))
  return [
    ...edits.map(({ field, before, after }) => `${field}: ${before || '–'} → ${after || '–'}`),
    ...(row.isSetAside ? [exchangeWords[language].setAside] : []),
  ]
}
