// What this machine knows of one checkout's team file. Hooks load this file, so it loads little.
import { statSync } from 'node:fs'
import { join } from 'node:path'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import type { Checkout } from '@/hooks-client/machine/checkout'
import { meta } from '@/hooks-client/store/db/meta'
import type { TeamFileState } from '@/hooks-client/store/db/meta-values'
import { isLinked } from '@/hooks-client/store/sync/links'
import { readSyncState } from '@/hooks-client/store/sync/state'
import type { Sentence } from '@/lib/domain/refusal'

/** As git names it. */
export const TEAM_FILE = '.claude/team-learnings.json'

export function teamFilePath({ root }: Checkout): string {
  return join(root, TEAM_FILE)
}

/** Differs whenever the file does; `null` if there is none. */
export function fileStamp(checkout: Checkout): string | null {
  try {
    const found = statSync(teamFilePath(checkout), { throwIfNoEntry: false })
    return found?.isFile() ? `${found.size} ${found.mtimeMs} ${found.ino}` : null
  } catch {
    return null
  }
}

/** In a linked project the team's policy decides; until it is known, the stricter one. */
export function hintsNeedApproval({ store, checkout }: Workspace): boolean {
  return isLinked(store.db, checkout.project.name) && readSyncState(store.db).publish !== 'author'
}

export function readingStamp(workspace: Workspace): string | undefined {
  const { checkout } = workspace
  const stamp = fileStamp(checkout)
  return stamp ? `${stamp} ${checkout.project.name} ${hintsNeedApproval(workspace)}` : undefined
}

export function readState({ store, checkout }: Workspace): TeamFileState {
  return meta.teamFile.get(store.db, checkout.root)
}

export function updateState(workspace: Workspace, changes: TeamFileState): void {
  const { db } = workspace.store
  db.write(() =>
    meta.teamFile.set(db, { ...readState(workspace), ...changes }, workspace.checkout.root),
  )
}

export function addNews(workspace: Workspace, sentence: Sentence): void {
  const others = (readState(workspace).news ?? []).filter(({ en }) => en !== sentence.en)
  updateState(workspace, { news: [...others, sentence] })
}

export function takeNews(workspace: Workspace): Sentence[] {
  const { news = [] } = readState(workspace)
  if (news.length > 0) updateState(workspace, { news: [] })
  return news
}

/** Keeps a problem for `status` and `doctor` while it lasts. The user is told when it begins. */
export function noteProblem(
  workspace: Workspace,
  kind: 'unusable' | 'unpushed',
  problem: Sentence | undefined,
): void {
  const { [kind]: before, news = [] } = readState(workspace)
  if (before?.en === problem?.en) return
  const isUntold = news.some(({ en }) => en === before?.en)
  updateState(workspace, { [kind]: problem, news: news.filter(({ en }) => en !== before?.en) })
  if (problem && (!before || isUntold)) addNews(workspace, problem)
}

export function teamFileProblems(workspace: Workspace): Sentence[] {
  const { unusable, unpushed } = readState(workspace)
  return [unusable, unpushed].filter((problem) => problem !== undefined)
}
