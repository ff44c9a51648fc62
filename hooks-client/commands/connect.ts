import { Option } from 'commander'
import { HOSTS, hostsNamed, installedHosts } from '@/hooks-client/hosts/all/hosts'
import type { Host, Transport } from '@/hooks-client/hosts/host'
import { lehrgeldHome } from '@/hooks-client/machine/home'
import { saveSetting } from '@/hooks-client/machine/settings'
import { openStore } from '@/hooks-client/store/store'
import { canAsk, confirm } from '@/hooks-client/terminal/ask'
import { isRefusal, type Refusal } from '@/lib/domain/refusal'
import { connectWords } from '@/lib/i18n/cli/connect'
import type { Cli } from './cli'
import { addCommand, type Commands } from './command'
import { offerHeadStart } from './head-start'

export function hostOption({ language }: Cli): Option {
  const names = HOSTS.map(({ wire }) => wire.name)
  return new Option('--host <name>', connectWords[language].host).choices(names)
}

export const connectCommands: Commands = (program, cli) => {
  const words = connectWords[cli.language]

  addCommand(program, cli, {
    usage: 'setup',
    summary: words.setup,
    examples: ['setup', 'setup --host claude-code --hooks command'],
    decides: true,
  })
    .addOption(new Option('--hooks <transport>', words.transport).choices(['mcp', 'command']))
    .addOption(hostOption(cli))
    .action(async ({ hooks, host }: { hooks?: Transport; host?: string }) => {
      // Create the store and its indexes now, so that no hook has to.
      openStore().db.close()
      const hosts = onEach(cli, host ? hostsNamed(host) : installedHosts(), (each) => ({
        host: each.wire.name,
        title: each.title,
        ...each.connect({ transport: hooks, language: cli.language }),
      }))
      if (canAsk() && !cli.settings.autoPush)
        saveSetting('autoPush', await confirm(words.askAutoPush))
      const { found, text } = await offerHeadStart(cli)
      const { settings, plugin, hooks: transport } = hosts[0]!
      const lines = hosts.flatMap((each) => [
        words.connected(each.title, each.settings),
        ...(each.next ? [`  ${each.next}`] : []),
      ])
      cli.print(
        { settings, plugin, hooks: transport, hosts, found },
        () => `${[...lines, words.nextSteps].join('\n')}\n\n${text}`,
      )
    })

  addCommand(program, cli, {
    usage: 'uninstall',
    summary: words.uninstall,
    examples: ['uninstall'],
    decides: true,
  })
    .addOption(hostOption(cli))
    .action(({ host }: { host?: string }) => {
      const removed = onEach(cli, host ? hostsNamed(host) : HOSTS, (each) =>
        each.disconnect() ? [words.disconnected(each.title)] : [],
      ).flat()
      cli.print({ removed: removed.length > 0 }, () =>
        removed.length > 0
          ? [...removed, words.learningsStay(lehrgeldHome())].join('\n')
          : words.wasNotConnected,
      )
    })

  // Listed for `--help` alone: the entry starts these two without loading the other commands.
  addCommand(program, cli, {
    usage: 'hook',
    summary: words.hook,
    examples: ['hook < payload.json'],
    decides: true,
  })
    .addOption(hostOption(cli))
    .option('--event <name>', words.event)
  addCommand(program, cli, {
    usage: 'mcp',
    summary: words.mcp,
    examples: ['mcp'],
    decides: true,
  }).addOption(hostOption(cli))
}

/** One host's unreadable settings fail the command, but do not hold up the other hosts. */
function onEach<Result>(cli: Cli, hosts: Host[], work: (host: Host) => Result): Result[] {
  const results: Result[] = []
  const refusals: Refusal[] = []
  for (const host of hosts) {
    try {
      results.push(work(host))
    } catch (error) {
      if (!isRefusal(error) || hosts.length === refusals.length + 1) throw error
      refusals.push(error)
      cli.note(error.sentence[cli.language])
      process.exitCode = 1
    }
  }
  return results
}
