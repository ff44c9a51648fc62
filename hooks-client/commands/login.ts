import { spawn } from 'node:child_process'
import { noteCheckout } from '@/hooks-client/learnings/checkouts'
import { isHomeFolder } from '@/hooks-client/machine/home'
import { withLock } from '@/hooks-client/store/db/lock'
import { isLoggedIn, unlinkProject } from '@/hooks-client/store/sync/links'
import { requireServer } from '@/hooks-client/sync/credentials'
import { linkProject, shareOnRequest } from '@/hooks-client/sync/linking'
import {
  admitByToken,
  admitInBrowser,
  isUnencrypted,
  logIn,
  logOut,
  serverAddress,
} from '@/hooks-client/sync/login'
import { canAsk } from '@/hooks-client/terminal/ask'
import { printable } from '@/hooks-client/terminal/text'
import { toLearningJson } from '@/lib/domain/learning/json'
import { loginWords } from '@/lib/i18n/cli/login'
import { addCommand, type Commands } from './command'
import { syncIfPossible } from './sync'

export const loginCommands: Commands = (program, cli) => {
  const words = loginWords[cli.language]
  const link = async (): Promise<{ project: string; offered: number }> => {
    noteCheckout(cli)
    const { project } = cli.checkout
    return { project: project.name, offered: await withLock(() => linkProject(cli.store, project)) }
  }

  addCommand(program, cli, {
    usage: 'login <url>',
    summary: words.login,
    examples: [
      'login https://lehrgeld.example.com',
      'login https://lehrgeld.example.com --token lgd_…',
    ],
    decides: true,
  })
    .option('--token <token>', words.token)
    .option('--no-link', words.noLink)
    .action(async (address: string, options: { token?: string; link: boolean }) => {
      const url = serverAddress(address)
      if (isUnencrypted(url)) cli.note(words.unencrypted(url))
      const admitted = await (options.token === undefined
        ? admitInBrowser(url, (page, code) => {
            cli.note(words.confirm(page, code))
            if (canAsk()) openInBrowser(page)
          })
        : admitByToken(url, options.token))
      const { email } = await logIn(cli.store, url, admitted)
      const linked = options.link && !isHomeFolder(cli.checkout.root) ? await link() : null
      await syncIfPossible(cli)
      cli.print({ server: url, email, project: null, offered: 0, ...linked }, () =>
        printable(
          `${words.loggedIn(url, email)}\n${linked ? words.linked(linked.project, linked.offered) : words.linkNext}`,
        ),
      )
    })

  addCommand(program, cli, {
    usage: 'logout',
    summary: words.logout,
    examples: ['logout'],
    decides: true,
  }).action(async () => {
    const wasLoggedIn = isLoggedIn(cli.store.db)
    const { revoked } = await logOut(cli.store)
    if (wasLoggedIn && !revoked) cli.note(words.notRevoked)
    cli.print({ revoked }, () => (wasLoggedIn ? words.loggedOut : words.wasNotLoggedIn))
  })

  addCommand(program, cli, {
    usage: 'link',
    summary: words.link,
    examples: ['link'],
    decides: true,
  }).action(async () => {
    requireServer(cli.store.db)
    const linked = await link()
    await syncIfPossible(cli)
    cli.print(linked, () => printable(words.linked(linked.project, linked.offered)))
  })

  addCommand(program, cli, {
    usage: 'unlink [project]',
    summary: words.unlink,
    examples: ['unlink', 'unlink example.com/acme/webshop'],
    decides: true,
  }).action(async (project: string = cli.checkout.project.name) => {
    const wasLinked = await withLock(() => unlinkProject(cli.store, project))
    cli.print({ project, wasLinked }, () =>
      printable(wasLinked ? words.unlinked(project) : words.wasNotLinked(project)),
    )
  })

  addCommand(program, cli, {
    usage: 'share <id>',
    summary: words.share,
    examples: ['share never-force-push'],
    decides: true,
  }).action(async (name: string) => {
    requireServer(cli.store.db)
    const learning = shareOnRequest(cli.store, name)
    await syncIfPossible(cli)
    cli.print(toLearningJson(learning), () => words.shared(learning.slug))
  })
}

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['open'],
  // Not `start`, which would hand the address to a shell.
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
}

/** Tries to open a web address. Print it too: there may be no browser. */
function openInBrowser(link: string): void {
  const [program = 'xdg-open', ...args] = OPENERS[process.platform] ?? []
  spawn(program, [...args, link], { detached: true, stdio: 'ignore' })
    .on('error', () => {})
    .unref()
}
