import { Option } from 'commander'
import { lehrgeldHome } from '@/hooks-client/machine/home'
import { saveSetting } from '@/hooks-client/machine/settings'
import { connect, disconnect, hostSettingsFile } from '@/hooks-client/plugin/connect'
import { installedTransport, pluginFolder } from '@/hooks-client/plugin/files'
import { openStore } from '@/hooks-client/store/store'
import { canAsk, confirm } from '@/hooks-client/terminal/ask'
import { connectWords } from '@/lib/i18n/cli/connect'
import { addCommand, type Commands } from './command'
import { offerHeadStart } from './head-start'

export const connectCommands: Commands = (program, cli) => {
  const words = connectWords[cli.language]

  addCommand(program, cli, {
    usage: 'setup',
    summary: words.setup,
    examples: ['setup', 'setup --hooks command'],
    decides: true,
  })
    .addOption(new Option('--hooks <transport>', words.transport).choices(['mcp', 'command']))
    .action(async ({ hooks }: { hooks?: 'mcp' | 'command' }) => {
      const transport = hooks ?? installedTransport() ?? 'mcp'
      // Create the store and its indexes now, so that no hook has to.
      openStore().db.close()
      connect(transport)
      if (canAsk() && !cli.settings.autoPush)
        saveSetting('autoPush', await confirm(words.askAutoPush))
      const { found, text } = await offerHeadStart(cli)
      const settings = hostSettingsFile()
      cli.print(
        { settings, plugin: pluginFolder(), hooks: transport, found },
        () => `${words.connected(settings)}\n\n${text}`,
      )
    })

  addCommand(program, cli, {
    usage: 'uninstall',
    summary: words.uninstall,
    examples: ['uninstall'],
    decides: true,
  }).action(() => {
    const removed = disconnect()
    cli.print({ removed }, () =>
      removed ? words.disconnected(lehrgeldHome()) : words.wasNotConnected,
    )
  })

  // Listed for `--help` alone: the entry starts these two without loading the other commands.
  addCommand(program, cli, {
    usage: 'hook',
    summary: words.hook,
    examples: ['hook < payload.json'],
    decides: true,
  })
  addCommand(program, cli, { usage: 'mcp', summary: words.mcp, examples: ['mcp'], decides: true })
}
