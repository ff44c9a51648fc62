import { Option, type Command } from 'commander'
import { checkStore } from '@/hooks-client/doctor/store-checks'
import { noteCheckout } from '@/hooks-client/learnings/checkouts'
import { retryParked } from '@/hooks-client/store/learnings/sharing'
import { isLinked, wasUnlinked } from '@/hooks-client/store/sync/links'
import { environmentLogin } from '@/hooks-client/machine/environment-login'
import { takeNotices } from '@/hooks-client/store/sync/notices'
import { discardParked } from '@/hooks-client/store/sync/queue-updates'
import { loginSource } from '@/hooks-client/sync/background'
import { prepareFirstSync } from '@/hooks-client/sync/first-sync'
import { syncOverview } from '@/hooks-client/sync/overview'
import type { SyncProgress } from '@/hooks-client/sync/round'
import { syncNow, syncQuietly } from '@/hooks-client/sync/run'
import { startProgress } from '@/hooks-client/terminal/progress'
import { isRefusal } from '@/lib/domain/refusal'
import { syncWords } from '@/lib/i18n/cli/sync'
import { connectionWords } from '@/lib/i18n/sync/connection'
import type { Cli } from './cli'
import { addCommand, type Commands } from './command'

export const syncCommands: Commands = (program, cli) => {
  const words = syncWords[cli.language]

  addCommand(program, cli, {
    usage: 'sync',
    summary: words.sync,
    examples: ['sync', 'sync --retry'],
    decides: ['--discard'],
  })
    .option('--retry', words.retry)
    .addOption(new Option('--discard', words.discard).conflicts('retry'))
    .addOption(new Option('--background').hideHelp())
    .action(async (options: { retry?: true; discard?: true; background?: true }) => {
      const { store } = cli
      if (options.background) return syncQuietly(store)
      // A checkout that is new here links itself in this very sync.
      noteCheckout(cli)
      const wasLinked = isLinked(store.db, cli.checkout.project.name)
      prepareFirstSync(cli)
      if (environmentLogin()?.token && loginSource(store) === 'stored')
        cli.note(connectionWords[cli.language].variablesIgnored)
      if (options.retry) retryParked(store)
      if (options.discard) discardParked(store.db)
      const { sent, received } = await syncWithProgress(cli)
      cli.forgetCheckout()
      const { project, repository } = cli.checkout
      const isLeftOut =
        !wasLinked && !isLinked(store.db, project.name) && !wasUnlinked(store.db, project.name)
      if (repository?.mark && isLeftOut && !cli.json) cli.note(words.notLinked(project.name))
      const { unsent, conflicts, parked } = syncOverview(store, cli.language)
      cli.print({ sent, received, unsent, conflicts, parked }, () =>
        [
          words.synced(sent, received),
          conflicts + parked > 0 ? words.seeStatus(conflicts, parked) : [],
        ]
          .flat()
          .join('\n'),
      )
    })
}

/** These need no rules, or see to the login and the sync themselves. */
const WITHOUT_FIRST_SYNC =
  /^(?:sync|check|login|logout|uninstall|serve|admin|config|pause|resume|completion)$/

/** With a login from the environment, the first command fetches the team's rules before it runs. */
export async function syncFirstIfNew(cli: Cli, command: Command): Promise<void> {
  const names = [command.name(), command.parent?.name() ?? '']
  if (!environmentLogin() || names.some((name) => WITHOUT_FIRST_SYNC.test(name))) return
  if (command.name() === 'doctor' && !checkStore(cli.language).store) return
  if (!prepareFirstSync(cli)) return
  await syncIfPossible(cli)
  cli.forgetCheckout()
}

/**
 * With a login from the environment, fetches the team's rules as they are now, or fails. It returns
 * a warning if this project is not among them.
 */
export async function syncIfUnattended(cli: Cli): Promise<string | null> {
  if (!environmentLogin() || loginSource(cli.store) !== 'environment') return null
  prepareFirstSync(cli)
  await syncWithProgress(cli)
  cli.forgetCheckout()
  const { name } = cli.checkout.project
  return isLinked(cli.store.db, name) ? null : syncWords[cli.language].notLinked(name)
}

/** After a command whose own work is done: a sync that fails is only mentioned. */
export async function syncIfPossible(cli: Cli): Promise<void> {
  try {
    await syncWithProgress(cli)
  } catch (error) {
    if (!isRefusal(error)) throw error
    cli.note(syncWords[cli.language].later(error.sentence[cli.language]))
  }
}

async function syncWithProgress(cli: Cli): Promise<SyncProgress> {
  const words = syncWords[cli.language]
  const progress = startProgress()
  const done = await syncNow(cli.store, {
    onWait: () => progress.update(words.waiting),
    onProgress: ({ sent, received, read }) =>
      progress.update(words.progress(sent, received, Math.floor(read * 100))),
  }).finally(() => progress.done())
  // With --json nobody reads the notices, so they are kept for the next session.
  if (!cli.json) for (const notice of takeNotices(cli.store, cli.language)) cli.note(notice)
  return done
}
