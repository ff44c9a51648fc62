// Finds a project's transcripts. Claude Code keeps them in one folder for each working directory.
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { basename, isAbsolute, join } from 'node:path'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { findCheckout, pathInside } from '@/hooks-client/machine/checkout'
import { claudeFolder } from '@/hooks-client/machine/home'
import { checkoutRoots } from '@/hooks-client/store/learnings/checkouts'
import { jsonLines } from './lines'

/** A session names its folder in its first message. */
const HEAD = { lines: 200, chunkBytes: 16 * 1024 }

export interface Transcript {
  path: string
  bytes: number
  sessionId: string
}

export function transcriptsFolder(): string {
  return join(claudeFolder(), 'projects')
}

/** Of the checkout, its subfolders, its worktrees and other clones, with those of their subagents. */
export async function findTranscripts({ store, checkout }: Workspace): Promise<Transcript[]> {
  const { name } = checkout.project
  const roots = [checkout.root, realpathSync(checkout.root), ...checkoutRoots(store, name)]
  const belongs = (cwd: string): boolean => {
    const found = existsSync(cwd) ? findCheckout(cwd) : null
    // Another repository may lie inside this one's folder.
    if (found && (found.project.name === name || existsSync(join(found.root, '.git'))))
      return found.project.name === name
    return roots.some((root) => pathInside(root, cwd) !== undefined)
  }
  const transcripts: Transcript[] = []
  for (const folder of pathsIn(transcriptsFolder())) {
    for (const path of logsIn(folder)) {
      // The folder's name cannot tell shop/admin from shop-admin, so it is only the last resort.
      const cwd = await workingDirectory(path)
      if (
        cwd
          ? !belongs(cwd)
          : !roots.some((root) => asFolderName(root) === asFolderName(basename(folder)))
      )
        continue
      const sessionId = basename(path, '.jsonl')
      for (const each of [path, ...logsIn(join(folder, sessionId, 'subagents'))]) {
        const found = statSync(each, { throwIfNoEntry: false })
        if (found?.isFile()) transcripts.push({ path: each, bytes: found.size, sessionId })
      }
    }
  }
  return transcripts
}

function asFolderName(path: string): string {
  return path.replace(/[^a-zA-Z0-9]/g, '-')
}

async function workingDirectory(path: string): Promise<string | null> {
  let left = HEAD.lines
  try {
    for await (const { value } of jsonLines(path, HEAD.chunkBytes)) {
      if (typeof value?.cwd === 'string' && isAbsolute(value.cwd)) return value.cwd
      if (--left === 0) break
    }
  } catch {
    // If it is ours, the scan counts it as unreadable.
  }
  return null
}

function logsIn(folder: string): string[] {
  return pathsIn(folder).filter((path) => path.endsWith('.jsonl'))
}

function pathsIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .sort()
      .map((name) => join(folder, name))
  } catch {
    return []
  }
}
