// The state of the team file on the user's branch and on its remote branch.
import { isMidOperation } from '@/hooks-client/machine/checkout'
import { git, gitOrNull } from '@/hooks-client/machine/git'
import { Refusal } from '@/lib/domain/refusal'
import type { teamFileWords } from '@/lib/i18n/cli/team-file'
import { TEAM_FILE } from './state'
import { inBoth } from './words'

export interface Branch {
  root: string
  /** `refs/heads/main`, here and on the remote. */
  ref: string
  remote: string
  head: string
}

export function notNow(why: keyof typeof teamFileWords.en.notPushed): Refusal {
  return new Refusal(
    'unavailable',
    inBoth((words) => words.notPushed[why]),
  )
}

export async function currentBranch(root: string): Promise<Branch> {
  if (isMidOperation(root)) throw notNow('midOperation')
  const ref = await gitOrNull(root, ['symbolic-ref', '--quiet', 'HEAD'])
  if (!ref) throw notNow('detached')
  const head = await gitOrNull(root, ['rev-parse', '--quiet', '--verify', 'HEAD'])
  const named = await git(root, ['for-each-ref', '--format=%(push:remotename)', ref])
  const remotes = (await git(root, ['remote'])).split('\n')
  const remote = [named, 'origin'].find((name) => name && remotes.includes(name))
  if (!head || !remote) throw notNow('unpublished')
  return { root, ref, remote, head }
}

/** The newest commit of the branch on the remote. */
export async function fetchTip({ root, ref, remote }: Branch): Promise<string> {
  const tracking = ref.replace('refs/heads/', () => `refs/remotes/${remote}/`)
  const quietly = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head']
  try {
    await git(root, ['fetch', ...quietly, '--no-auto-gc', '--', remote, `+${ref}:${tracking}`])
  } catch (error) {
    const isMissing = (await gitOrNull(root, ['ls-remote', '--', remote, ref])) === ''
    throw isMissing ? notNow('unpublished') : error
  }
  return git(root, ['rev-parse', '--verify', tracking])
}

/** The team file's blob in a commit, or in the user's index (""); `null` if it is not there. */
export function blobIn(root: string, commit: string): Promise<string | null> {
  return gitOrNull(root, ['rev-parse', '--quiet', '--verify', `${commit}:${TEAM_FILE}`])
}

export function blobOnDisk(root: string): Promise<string> {
  return git(root, ['hash-object', '-w', '--', TEAM_FILE])
}

export function putInIndex(root: string, blob: string, index?: string): Promise<string> {
  return git(root, ['update-index', '--add', '--cacheinfo', `100644,${blob},${TEAM_FILE}`], {
    index,
  })
}
