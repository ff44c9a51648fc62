// Pushes what is uncommitted in the team file, as one commit on top of what the remote has. The
// user's own commits are not among its parents, so they cannot go with it.
import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { digest } from '@/hooks-client/machine/digest'
import { git, GitFailure, gitOrNull } from '@/hooks-client/machine/git'
import { isRefusal } from '@/lib/domain/refusal'
import { mergeTeamFiles } from '@/lib/formats/cortex/merge'
import { formatTeamFile, parseTeamFile, type TeamFile } from '@/lib/formats/cortex/team-file'
import {
  blobIn,
  blobOnDisk,
  currentBranch,
  fetchTip,
  notNow,
  putInIndex,
  type Branch,
} from './branch'
import { commitOnto } from './commit'
import { loadTeamFile } from './file'
import { fileStamp, noteProblem, TEAM_FILE, updateState } from './state'
import { inBoth } from './words'

/** When several people push at once, one succeeds in each round. */
const MAX_ROUNDS = 8

type TeamPush = 'pushed' | 'nothing' | 'failed'

/** A failure leaves the file as it is, for the next try, and its cause for the user. */
export async function pushTeamFile(workspace: Workspace): Promise<TeamPush> {
  const { checkout } = workspace
  try {
    if (!loadTeamFile(workspace)) return 'failed'
    const isDue = fileStamp(checkout) && (await hasUncommitted(checkout.root))
    const pushed = isDue ? { pushed: await push(checkout.root) } : null
    // What was written meanwhile is still due.
    const isSettled = !pushed || !fileStamp(checkout) || !(await hasUncommitted(checkout.root))
    updateState(workspace, { ...pushed, settled: (isSettled && fileStamp(checkout)) || undefined })
    noteProblem(workspace, 'unpushed', undefined)
    return pushed ? 'pushed' : 'nothing'
  } catch (error) {
    if (!isRefusal(error) && !(error instanceof GitFailure)) throw error
    const problem = inBoth((words, language) =>
      words.unpushed(
        TEAM_FILE,
        isRefusal(error) ? error.sentence[language] : words.gitSaid(error.message),
      ),
    )
    noteProblem(workspace, 'unpushed', problem)
    return 'failed'
  }
}

/** Without a remote there is nobody to push to, which is no failure. */
async function hasUncommitted(root: string): Promise<boolean> {
  if (!existsSync(join(root, '.git')) || !(await git(root, ['remote']))) return false
  return (await blobOnDisk(root)) !== (await blobIn(root, 'HEAD'))
}

/** Gives the digest of the file whose changes the remote now has. */
async function push(root: string): Promise<string> {
  const branch = await currentBranch(root)
  const committed = await blobIn(root, branch.head)
  if (await gitOrNull(root, ['check-ignore', '--', TEAM_FILE])) throw notNow('ignored')
  if ((await blobIn(root, '')) !== committed) throw notNow('inUsersHands')
  let tip = await fetchTip(branch)
  // Two histories that both change the file would conflict at the user's next pull.
  const fork = await git(root, ['merge-base', branch.head, tip])
  if ((await blobIn(root, fork)) !== committed) throw notNow('inUsersHands')

  const onDisk = await blobOnDisk(root)
  const [base, ours] = [await teamFileIn(root, committed), await teamFileIn(root, onDisk)]
  for (let round = 1; ; round++) {
    const theirs = await teamFileIn(root, await blobIn(root, tip))
    const text = formatTeamFile(mergeTeamFiles(base, ours, theirs))
    if (text === formatTeamFile(theirs)) break
    const commit = await commitOnto(root, tip, text)
    try {
      const alone = ['--no-follow-tags', '--no-signed', '--recurse-submodules=no']
      await git(root, ['push', '--quiet', ...alone, '--', branch.remote, `${commit}:${branch.ref}`])
      tip = commit
      break
    } catch (error) {
      const newer = await fetchTip(branch)
      if (newer === tip || round === MAX_ROUNDS) throw error
      tip = newer
    }
  }
  await tidyUp(branch, tip, { committed, onDisk })
  return digest(formatTeamFile(ours))
}

async function teamFileIn(root: string, blob: string | null): Promise<TeamFile> {
  return parseTeamFile(blob ? await git(root, ['cat-file', 'blob', blob], { file: TEAM_FILE }) : '')
}

/**
 * Leaves nothing in the way of the user's next pull. If the team file is all that their branch
 * lacks, the branch moves up. Otherwise the file goes back to its commit, and the pull brings the rest.
 */
async function tidyUp(
  { root, ref, head }: Branch,
  tip: string,
  { committed, onDisk }: { committed: string | null; onDisk: string },
): Promise<void> {
  const isBehind = (await gitOrNull(root, ['merge-base', '--is-ancestor', head, tip])) !== null
  const differing = await git(root, ['diff-tree', '-r', '--name-only', head, tip])
  const newest = isBehind && differing === TEAM_FILE ? await blobIn(root, tip) : null
  const now = await currentBranch(root).catch(() => null)
  const isAsWeFoundIt =
    now?.ref === ref &&
    now.head === head &&
    (await blobIn(root, '')) === committed &&
    (await blobOnDisk(root)) === onDisk
  if (!isAsWeFoundIt) return
  if (newest) {
    await putInIndex(root, newest)
    await git(root, ['update-ref', '-m', 'lehrgeld: team file pushed', ref, tip, head])
  }
  if (newest ?? committed)
    await git(root, ['checkout-index', '--force', '--index', '--', TEAM_FILE])
  else rmSync(join(root, TEAM_FILE))
}
