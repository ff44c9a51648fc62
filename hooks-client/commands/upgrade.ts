import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import * as z from 'zod'
import { ownProgram } from '@/hooks-client/machine/detached'
import { isWholePackage } from '@/hooks-client/machine/server-entry'
import { requireServer } from '@/hooks-client/sync/credentials'
import { callServer } from '@/hooks-client/sync/http'
import { inBothLanguages, Refusal } from '@/lib/domain/refusal'
import { upgradeWords } from '@/lib/i18n/cli/upgrade'
import {
  ALLOW_ADDRESS,
  clientPackagePath,
  isNewer,
  VERSION_FORM,
} from '@/lib/protocol/client-package'
import { version } from '@/package.json'
import { addCommand, type Commands } from './command'

const WINDOWS = process.platform === 'win32'
const health = z.object({ version: z.string().regex(VERSION_FORM) })

export const upgradeCommands: Commands = (program, cli) => {
  const words = upgradeWords[cli.language]

  addCommand(program, cli, {
    usage: 'upgrade',
    summary: words.upgrade,
    examples: ['upgrade'],
    decides: true,
  })
    .option('--force', words.force)
    .action(async ({ force = false }: { force?: boolean }) => {
      const { url } = requireServer(cli.store.db)
      // The health route answers even where the sync protocol or the token no longer fits.
      const { version: theirs } = await callServer(
        { url },
        { method: 'GET', path: '/api/health' },
        health,
      )
      const upgraded = isNewer(theirs, version) || (force && theirs === version)
      if (upgraded) install(url + clientPackagePath(theirs))
      cli.print({ upgraded, version: upgraded ? theirs : version, serverVersion: theirs }, () => {
        if (upgraded) return words.installed(theirs)
        return theirs === version ? words.current(version) : words.ahead(version, theirs)
      })
    })
}

/** Replaces the copy that is running, wherever npm's own global folder is. */
function install(address: string): void {
  const refusal = (say: (words: typeof upgradeWords.en) => string) =>
    new Refusal(
      'unavailable',
      inBothLanguages((language) => say(upgradeWords[language])),
    )
  if (isWholePackage()) throw refusal((words) => words.wholePackage)
  const prefix = globalPrefixOf(dirname(ownProgram()))
  if (!prefix) throw refusal((words) => words.notGlobal(`npm install ${ALLOW_ADDRESS} ${address}`))
  // On Windows npm is a batch file, which only a shell can start.
  const source = WINDOWS ? `"${address}"` : address
  const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error']
  const { status, error } = spawnSync('npm', ['install', '-g', ALLOW_ADDRESS, source, ...flags], {
    // A shell on Windows would run an npm.cmd that lies in the user's project.
    cwd: prefix,
    env: { ...process.env, npm_config_prefix: prefix },
    shell: WINDOWS,
    stdio: ['ignore', 'ignore', 'inherit'],
  })
  const line = `npm install -g ${ALLOW_ADDRESS} ${address}`
  if (status !== 0) throw refusal((words) => (error ? words.noNpm(line) : words.failed(line)))
}

/** `null` for a package in a project, or of another package manager. */
function globalPrefixOf(folder: string): string | null {
  const below = [...(WINDOWS ? [] : ['lib']), 'node_modules', 'lehrgeld']
  const prefix = resolve(folder, ...below.map(() => '..'))
  const command = join(prefix, WINDOWS ? 'lehrgeld.cmd' : 'bin/lehrgeld')
  return join(prefix, ...below) === folder && existsSync(command) ? prefix : null
}
