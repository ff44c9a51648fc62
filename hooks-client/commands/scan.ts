import { setTimeout as sleep } from 'node:timers/promises'
import { GitHub } from '@/hooks-client/scan/github'
import { scanReviews } from '@/hooks-client/scan/reviews'
import { leadLabel } from '@/hooks-client/learnings/leads'
import { scan, type Scan } from '@/hooks-client/scan/scan'
import { transcriptFolders } from '@/hooks-client/scan/transcripts'
import { startProgress } from '@/hooks-client/terminal/progress'
import { facts, paragraphs } from '@/hooks-client/terminal/table'
import { scanWords } from '@/lib/i18n/cli/scan'
import type { Cli } from './cli'
import { addCommand, type Commands } from './command'
import { leadTable } from './lead-table'

export const scanCommands: Commands = (program, cli) => {
  const words = scanWords[cli.language]

  addCommand(program, cli, {
    usage: 'scan',
    summary: words.scan,
    examples: ['scan', 'scan --reviews', 'scan --json'],
    decides: false,
  })
    .option('--reviews', words.reviews.option)
    .action(async ({ reviews }: { reviews?: boolean }) => {
      if (reviews) return scanForReviews(cli)
      const progress = startProgress()
      const megabytes = (bytes: number): number => Math.ceil(bytes / 2 ** 20)
      const found = await scan(cli, cli.language, (bytes, total) =>
        progress.update(words.progress(megabytes(bytes), megabytes(total))),
      ).finally(progress.done)
      cli.print(found, () => inWords(cli, found))
    })
}

async function scanForReviews(cli: Cli): Promise<void> {
  const { language } = cli
  const { reviews: words, next } = scanWords[language]
  const progress = startProgress()
  const github = new GitHub(cli.checkout, (milliseconds) => {
    progress.done()
    cli.note(words.waiting(Math.ceil(milliseconds / 1000)))
    return sleep(milliseconds)
  })
  const { stopped, ...found } = await scanReviews(cli, github, (comments) =>
    progress.update(words.progress(comments)),
  ).finally(progress.done)
  const summary = [
    words.found(found.comments, found.bots, found.added),
    found.truncated && words.truncated,
    found.skipped > 0 && words.skipped(found.skipped),
    found.leads.length > 0 && next,
  ]
  // A table would cut the links off.
  const leads = found.leads.map((lead) => facts([[leadLabel(lead, language), lead.text]]))
  cli.print(found, () => paragraphs(...leads, summary.filter(Boolean).join('\n')))
  if (!stopped) return
  cli.note(stopped[language])
  process.exitCode = 1
}

function inWords(
  { language, checkout }: Cli,
  { transcripts, skipped, added, leads }: Scan,
): string {
  const words = scanWords[language]
  if (transcripts === 0)
    return words.noTranscripts(checkout.project.name, transcriptFolders().join(', '))
  return paragraphs(
    leads.length > 0 && leadTable(leads, language),
    [
      words.found(transcripts, added),
      skipped > 0 && words.skipped(skipped),
      leads.length > 0 && words.next,
    ]
      .filter(Boolean)
      .join('\n'),
  )
}
