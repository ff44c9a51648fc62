import { recentSessions } from '@/hooks-client/store/sessions/activity'
import { recordOf } from '@/hooks-client/store/sessions/session'
import { table } from '@/hooks-client/terminal/table'
import { localTime } from '@/hooks-client/terminal/time'
import { shortName } from '@/lib/domain/project'
import { noticeWords } from '@/lib/i18n/agent/notices'
import { connectWords } from '@/lib/i18n/cli/connect'
import { addCommand, asCount, type Commands } from './command'

const USUALLY_LISTED = 20

export const sessionsCommands: Commands = (program, cli) => {
  const words = connectWords[cli.language].sessions

  addCommand(program, cli, {
    usage: 'sessions',
    summary: words.summary,
    examples: ['sessions', 'sessions --limit 5 --json'],
    decides: false,
  })
    .option('--limit <number>', words.limit, asCount(cli))
    .action(({ limit = USUALLY_LISTED }: { limit?: number }) => {
      const records = recentSessions(cli.store, limit).map(recordOf)
      const rows = records.map((record) => [
        localTime(record.startedAt, cli.language),
        shortName(record.project),
        noticeWords[cli.language].summary(record),
      ])
      cli.print(records, () => (rows.length ? table(words.columns, rows) : words.none))
    })
}
