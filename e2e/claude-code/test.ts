// The harness's `test`, with sessions of Claude Code that are ended afterwards.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import type { Home } from '../harness/cli'
import { expect, test as base } from '../harness/test'
import { ClaudeSession, type Workstation } from './driver'

export const test = base.extend<{
  newSession(workstation: Workstation, args?: string[]): Promise<ClaudeSession>
}>({
  // It names the homes, so that they are removed only after the sessions have ended.
  async newSession({ newHome: _ }, use) {
    const sessions: ClaudeSession[] = []
    await use(async (workstation, args) => {
      const session = await ClaudeSession.start(workstation, args)
      sessions.push(session)
      return session
    })
    await Promise.all(sessions.map((session) => session.end()))
  },
})

export { expect }

/** A checkout of that repository in the home folder. */
export function workstationIn(
  { path, env }: Home,
  remote = 'git@example.com:acme/webshop.git',
  folder = 'webshop',
): Workstation {
  const cwd = join(path, folder)
  const git = (...args: string[]) => execFileSync('git', args, { env: env as NodeJS.ProcessEnv })
  git('init', '--quiet', '--initial-branch=main', cwd)
  git('-C', cwd, 'remote', 'add', 'origin', remote)
  return { env, cwd }
}
