import { spawn } from 'node:child_process'
import type { Command } from 'commander'
import { projectFor } from '@/hooks-client/learnings/workspace'
import { isHomeFolder } from '@/hooks-client/machine/home'
import { PROJECT_FILE, writeProjectFile } from '@/hooks-client/machine/project-file'
import { withLock } from '@/hooks-client/store/db/lock'
import { otherServerOf } from '@/hooks-client/store/projects/identify'
import { hasLink, isLinked, isLoggedIn, unlinkProject } from '@/hooks-client/store/sync/links'
import { requireServer } from '@/hooks-client/sync/credentials'
import { refusal } from '@/hooks-client/sync/http'
import {
  chooseProject,
  linkCheckout,
  separateCheckout,
  shareOnRequest,
  type Linked,
} from '@/hooks-client/sync/linking'
import {
  admitByToken,
  admitInBrowser,
  isUnencrypted,
  logIn,
  logOut,
  serverAddress,
} from '@/hooks-client/sync/login'
import { projectFileProblem } from '@/hooks-client/sync/overview'
import { fetchTeamProjects } from '@/hooks-client/sync/run'
import { canAsk } from '@/hooks-client/terminal/ask'
import { printable } from '@/hooks-client/terminal/text'
import { toLearningJson } from '@/lib/domain/learning/json'
import { loginWords } from '@/lib/i18n/cli/login'
import { addCommand, type Commands } from './command'
import { syncIfPossible } from './sync'

export const loginCommands: Commands = (program, cli) => {
  const words = loginWords[cli.language]
  /** Links the checkout, and syncs. */
  const link = async (given?: string): Promise<Linked> => {
    const { store } = cli
    const { namesake, offered } = await withLock(async () => {
      await fetchTeamProjects(store)
      cli.forgetCheckout()
      const checkout = given === undefined ? cli.checkout : chooseProject(cli, given)
      return linkCheckout({ store, checkout })
    })
    if (namesake) cli.note(words.namesake(namesake))
    await syncIfPossible(cli)
    cli.forgetCheckout()
    return { project: cli.checkout.project.name, offered }
  }
  /** The sync ends the link to a project that is restricted to other people. */
  const holds = ({ project }: Linked): boolean => isLinked(cli.store.db, project)
  const refuseOtherServer = (): void => {
    const server = otherServerOf(cli.store.db, cli.checkout.repository)
    if (server) throw refusal('invalid', (words) => words.otherServer(server))
  }
  /** Anyone can commit the file, so its address gets no token and ends no other login. */
  const addressFromFile = (command: Command, token?: string): string => {
    const server = cli.checkout.repository?.file.server
    if (!server) return command.error(words.needsAddress, { exitCode: 2 })
    if (token !== undefined) throw refusal('invalid', (words) => words.tokenNeedsAddress)
    refuseOtherServer()
    return server
  }

  addCommand(program, cli, {
    usage: 'login [url]',
    summary: words.login,
    examples: [
      'login https://lehrgeld.example.com',
      'login https://lehrgeld.example.com --token lgd_…',
    ],
    decides: true,
  })
    .option('--token <token>', words.token)
    .option('--no-link', words.noLink)
    .action(
      async (
        address: string | undefined,
        options: { token?: string; link: boolean },
        command: Command,
      ) => {
        const url = serverAddress(address ?? addressFromFile(command, options.token))
        if (isUnencrypted(url)) cli.note(words.unencrypted(url))
        const admitted = await (options.token === undefined
          ? admitInBrowser(url, (page, code) => {
              cli.note(words.confirm(page, code))
              if (canAsk()) openInBrowser(page)
            })
          : admitByToken(url, options.token))
        const { email } = await logIn(cli.store, url, admitted)
        cli.forgetCheckout()
        const { root, project, repository } = cli.checkout
        const problem = projectFileProblem(cli, cli.language)
        if (problem) cli.note(problem)
        if (!options.link && !hasLink(cli.store.db, project.name))
          unlinkProject(cli.store, project.name)
        const links =
          options.link && !isHomeFolder(root) && !otherServerOf(cli.store.db, repository)
        const tried = links ? await link() : await syncIfPossible(cli)
        const linked = tried && holds(tried) ? tried : null
        cli.print({ server: url, email, project: null, offered: 0, ...linked }, () =>
          printable(
            `${words.loggedIn(url, email)}\n${linked ? words.linked(linked.project, linked.offered) : words.linkNext}`,
          ),
        )
      },
    )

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
    usage: 'link [project]',
    summary: words.link,
    examples: ['link', 'link example.com/acme/webshop', 'link --write'],
    decides: true,
  })
    .option('--write', words.write)
    .action(async (given: string | undefined, { write }: { write?: true }) => {
      if (given !== undefined && !write && !isLoggedIn(cli.store.db)) {
        const project = chooseProject(cli, given).project.name
        return cli.print({ project, offered: 0 }, () => printable(words.chosen(project)))
      }
      const { url: server } = requireServer(cli.store.db)
      if (given === undefined) refuseOtherServer()
      const linked = await link(given)
      const { project, offered } = linked
      if (!holds(linked)) throw refusal('forbidden', (words) => words.restricted(project))
      if (write) {
        writeProjectFile(cli.checkout.root, { project, server })
        cli.note(words.written(PROJECT_FILE))
      }
      cli.print(linked, () => printable(words.linked(project, offered)))
    })

  addCommand(program, cli, {
    usage: 'unlink [project]',
    summary: words.unlink,
    examples: ['unlink', 'unlink example.com/acme/webshop'],
    decides: true,
  })
    .option('--separate', words.separate)
    .action(async (given: string | undefined, { separate }: { separate?: true }) => {
      const project = projectFor(cli, given) ?? ''
      if (separate) {
        const wasLinked = isLinked(cli.store.db, cli.checkout.project.name)
        const own = await withLock(() => separateCheckout(cli))
        return cli.print({ project: own, wasLinked }, () => printable(words.separated(own)))
      }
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
