import { text as readAll } from 'node:stream/consumers'
import { Option } from 'commander'
import { withoutBom } from '@/hooks-client/machine/files'
import { loadServerEntry } from '@/hooks-client/machine/server-entry'
import { canAsk, confirm } from '@/hooks-client/terminal/ask'
import { ROLES } from '@/lib/domain/team/roles'
import { serverWords } from '@/lib/i18n/cli/server'
import { addCommand, type Commands } from './command'

/** Without the line end that `echo` and editors add. */
async function passwordFromStdin(): Promise<string> {
  return withoutBom(await readAll(process.stdin)).replace(/\r?\n$/, '')
}

export const adminCommands: Commands = (program, cli) => {
  const words = serverWords[cli.language]
  const server = () => loadServerEntry().admin
  /** It may be the first start, or the wrong user or folder. */
  async function mayCreateData<Result>(work: () => Promise<Result>): Promise<Result> {
    const file = server().missingFile()
    return work().finally(() => {
      if (file && !server().missingFile()) cli.note(words.newDatabase(file))
    })
  }
  const admin = addCommand(program, cli, {
    usage: 'admin',
    summary: words.admin,
    examples: ['admin backup backups/', 'admin set publish author'],
    decides: true,
  })

  addCommand(admin, cli, {
    usage: 'add-user <email>',
    summary: words.addUser,
    examples: ['admin add-user mia@example.com --role reviewer --password-stdin < password.txt'],
    decides: true,
  })
    .addOption(new Option('--role <role>', words.role).choices(ROLES).default('member'))
    .option('--name <name>', words.name)
    .option('--password-stdin', words.passwordStdin)
    .action(
      async (email: string, options: { role: string; name?: string; passwordStdin?: true }) => {
        const password = options.passwordStdin && (await passwordFromStdin())
        const person = await mayCreateData(() =>
          server().addUser({ email, role: options.role, name: options.name, password }),
        )
        cli.print(person, () => words.added(person.email, person.role))
        if (password === undefined) cli.note(words.withoutPassword(person.email))
      },
    )

  addCommand(admin, cli, {
    usage: 'add-token <email>',
    summary: words.addToken,
    examples: ['admin add-token mia@example.com --name build-server'],
    decides: true,
  })
    .option('--name <name>', words.deviceName)
    .option('--read-only', words.readOnly)
    .action(async (email: string, { name, readOnly }: { name?: string; readOnly?: true }) => {
      const token = await server().addToken({ email, name, readOnly })
      cli.print({ token }, () => token)
    })

  addCommand(admin, cli, {
    usage: 'reset-password <email>',
    summary: words.resetPassword,
    examples: ['admin reset-password mia@example.com'],
    decides: true,
  })
    .option('--sign-out', words.signOut)
    .action(async (email: string, options: { signOut?: boolean }) => {
      const link = await server().resetPassword(email, options)
      cli.print({ link }, () => link)
      if (link.startsWith('/')) cli.note(words.pathOnly)
    })

  addCommand(admin, cli, {
    usage: 'set <key> <value>',
    summary: words.set,
    examples: ['admin set publish author', 'admin set public_url https://lehrgeld.example.com'],
    decides: true,
  }).action(async (key: string, value: string) => {
    await mayCreateData(() => server().set(key, value))
    cli.print({ key }, () => words.saved(key))
  })

  addCommand(admin, cli, {
    usage: 'backup <path>',
    summary: words.backup,
    examples: ['admin backup team.db', 'admin backup backups/'],
    decides: true,
  }).action(async (path: string) => {
    const backup = await server().backup(path)
    cli.print(backup, () => words.backedUp(backup.path))
  })

  addCommand(admin, cli, {
    usage: 'restore <path>',
    summary: words.restore,
    examples: ['admin restore team.db'],
    decides: true,
  })
    .option('--yes', words.yes)
    .action(async (path: string, { yes }: { yes?: true }) => {
      if (!yes && canAsk() && !(await confirm(words.confirmRestore(path))))
        return cli.note(words.notRestored)
      const restored = await server().restore(path)
      cli.print(restored, () =>
        [
          words.restored,
          restored.purged === null ? words.purgesUnknown : words.purgesKept(restored.purged),
          restored.previous && words.replacedData(restored.previous),
        ]
          .filter(Boolean)
          .join('\n'),
      )
    })
}
