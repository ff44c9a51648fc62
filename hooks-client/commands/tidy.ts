import { appliedLine, applyBatch, keptBatch } from '@/hooks-client/learnings/tidy'
import { toLearningJson } from '@/lib/domain/learning/json'
import { tidyingWords } from '@/lib/i18n/agent/tidying'
import { addCommand, type Commands } from './command'

export const tidyCommands: Commands = (program, cli) => {
  const words = tidyingWords[cli.language]
  addCommand(program, cli, {
    usage: 'tidy <batch>',
    summary: words.command,
    examples: ['tidy 01KD9Z6M3T8Q4W7XBN2R5VHCJE --approve'],
    decides: true,
  })
    .option('--approve', words.approveFlag)
    .action((id: string, { approve = false }: { approve?: boolean }) => {
      const batch = keptBatch(cli, id)
      const learnings = applyBatch(cli, batch, approve)
      cli.print(learnings.map(toLearningJson), () => appliedLine(batch, approve, cli.language))
    })
}
