import { scan, type Scan } from '@/hooks-client/scan/scan'
import { transcriptFolders } from '@/hooks-client/scan/transcripts'
import { startProgress } from '@/hooks-client/terminal/progress'
import { paragraphs } from '@/hooks-client/terminal/table'
import { scanWords } from '@/lib/i18n/cli/scan'
import type { Cli } from './cli'
import { addCommand, type Commands } from './command'
import { leadTable } from './lead-table'

export const scanCommands: Commands = (program, cli) => {
  const words = scanWords[cli.language]

  addCommand(program, cli, {
    usage: 'scan',
    summary: words.scan,
    examples: ['scan', 'scan --json'],
    decides: false,
  }).action(async () => {
    const progress = startProgress()
    const megabytes = (bytes: number): number => Math.ceil(bytes / 2 ** 20)
    const found = await scan(cli, cli.language, (bytes, total) =>
      progress.update(words.progress(megabytes(bytes), megabytes(total))),
    ).finally(progress.done)
    cli.print(found, () => inWords(cli, found))
  })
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
