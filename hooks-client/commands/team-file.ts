import { Option } from 'commander'
import { logFault } from '@/hooks-client/machine/fault-log'
import { withLock } from '@/hooks-client/store/db/lock'
import { exportTeamFile } from '@/hooks-client/team-file/export'
import { importTeamFile } from '@/hooks-client/team-file/import'
import { pushTeamFile } from '@/hooks-client/team-file/push'
import { readingStamp, readState, takeNews, TEAM_FILE } from '@/hooks-client/team-file/state'
import { Refusal } from '@/lib/domain/refusal'
import { exchangeWords } from '@/lib/i18n/cli/exchange'
import { teamFileWords } from '@/lib/i18n/cli/team-file'
import type { Cli } from './cli'
import { addCommand, type Commands } from './command'

interface Flags {
  push?: boolean
  readOnly?: boolean
  background?: boolean
}

export const teamFileCommands: Commands = (program, cli) => {
  const words = teamFileWords[cli.language]

  addCommand(program, cli, {
    usage: 'team-file',
    summary: words.teamFile,
    examples: ['team-file', 'team-file --push'],
    decides: true,
  })
    .option('--push', words.push)
    .addOption(new Option('--read-only', words.readOnly).conflicts('push'))
    .addOption(new Option('--background').hideHelp())
    .action((flags: Flags) =>
      withLock(
        () => (flags.background ? unattended(cli, flags) : attended(cli, flags)),
        undefined,
        'team-file',
      ),
    )
}

async function attended(cli: Cli, { push, readOnly }: Flags): Promise<void> {
  const words = teamFileWords[cli.language]
  const { new: added, known, changed, refused, withdrawn } = importTeamFile(cli)
  const file = readOnly ? 'unchanged' : exportTeamFile(cli)
  const pushed = push ? await pushTeamFile(cli) : null
  const { unusable, unpushed } = readState(cli)
  const problem = unusable ?? (push ? unpushed : undefined)
  for (const news of takeNews(cli)) if (news.en !== problem?.en) cli.note(news[cli.language])
  if (problem) throw new Refusal('unavailable', problem)
  const result = {
    added,
    known,
    changed,
    refused,
    withdrawn,
    written: file === 'written',
    pushed: pushed === 'pushed',
  }
  cli.print(result, () =>
    [
      exchangeWords[cli.language].counts(added, known, changed, refused),
      words.outcomes[file](TEAM_FILE),
      ...(pushed ? [pushed === 'pushed' ? words.pushed : words.nothingToPush] : []),
    ].join('\n'),
  )
}

/** Started by a hook. What the user should hear waits for their next session. */
async function unattended(cli: Cli, { push, readOnly }: Flags): Promise<void> {
  try {
    if (!readOnly) exportTeamFile(cli, { unlessPushed: push })
    else if (readingStamp(cli) !== readState(cli).read) importTeamFile(cli)
    if (push) await pushTeamFile(cli)
  } catch (error) {
    logFault('team-file', error)
  }
}
