import { InvalidArgumentError, Option } from 'commander'
import { collectGarbageEarly } from '@/hooks-client/machine/heap'
import { loadServerEntry } from '@/hooks-client/machine/server-entry'
import { paragraphs, wrappingTable } from '@/hooks-client/terminal/table'
import { serverWords } from '@/lib/i18n/cli/server'
import type { RunningServer, ServeOptions } from '@/lib/protocol/server-entry'
import type { Cli } from './cli'
import { addCommand, type Commands } from './command'

const DEFAULT_PORT = 3000
const LOOPBACK = '127.0.0.1'
const MAX_PORT = 65_535
const STOP_DEADLINE_MS = 20_000

export const serveCommands: Commands = (program, cli) => {
  const words = serverWords[cli.language]
  const asPort = (text: string): number => {
    if (text === '') return DEFAULT_PORT
    if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text)
    throw new InvalidArgumentError(words.needsPort)
  }

  addCommand(program, cli, {
    usage: 'serve',
    summary: words.serve,
    examples: ['serve', 'serve --port 8080 --host 0.0.0.0', 'serve --demo'],
    decides: true,
  })
    .addOption(
      new Option('--port <number>', words.port).env('PORT').default(DEFAULT_PORT).argParser(asPort),
    )
    .addOption(new Option('--host <address>', words.host).env('LEHRGELD_HOST').default(LOOPBACK))
    .option('--demo', words.demo)
    .action(async ({ port, host, demo = false }: ServeOptions) => {
      // Not `once`: under npm, one Ctrl+C arrives twice.
      const told = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve))
      // Node would take an empty host for every network.
      const { stop, ...server } = await loadServerEntry().serve({
        port,
        host: host || LOOPBACK,
        demo,
      })
      collectGarbageEarly()
      cli.print(server, () => welcome(cli, server))
      await told
      setTimeout(() => process.exit(), STOP_DEADLINE_MS).unref()
      await stop()
    })
}

function welcome(cli: Cli, server: Omit<RunningServer, 'stop'>): string {
  const words = serverWords[cli.language]
  const accounts = server.demoAccounts.map(({ role, email, password }) => [role, email, password])
  return paragraphs(
    words.running(server.url) + (server.publicUrl ? `\n${words.reachedAt(server.publicUrl)}` : ''),
    accounts.length > 0
      ? `${words.demoNote}\n${wrappingTable(words.accountColumns, accounts)}`
      : words.data(server.database),
    server.setupUrl && words.firstAdmin(server.setupUrl),
    server.isLoopback && !server.publicUrl && accounts.length === 0 && words.onlyThisMachine,
  )
}
