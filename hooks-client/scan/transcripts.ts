// Finds a project's transcripts, of every host.
import { existsSync, realpathSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { HOSTS, installedHosts } from '@/hooks-client/hosts/all/hosts'
import type { Transcripts } from '@/hooks-client/hosts/host'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { pathInside } from '@/hooks-client/machine/checkout'
import { checkoutRoots } from '@/hooks-client/store/learnings/checkouts'
import { findCheckout } from '@/hooks-client/store/projects/identify'

export interface Transcript {
  path: string
  bytes: number
  sessionId: string
  source: Transcripts
}

export function transcriptFolders(): string[] {
  return installedHosts().flatMap(({ transcripts }) => transcripts?.folder() ?? [])
}

/** Of the checkout, its subfolders, its worktrees and other clones, with those of their subagents. */
export async function findTranscripts({ store, checkout }: Workspace): Promise<Transcript[]> {
  const { name } = checkout.project
  const roots = [checkout.root, realpathSync(checkout.root), ...checkoutRoots(store, name)]
  const belongs = (cwd: string): boolean => {
    const found = existsSync(cwd) ? findCheckout(store, cwd) : null
    // Another repository may lie inside this one's folder.
    if (found && (found.project.name === name || existsSync(join(found.root, '.git'))))
      return found.project.name === name
    return roots.some((root) => pathInside(root, cwd) !== undefined)
  }
  const transcripts: Transcript[] = []
  for (const source of HOSTS.flatMap((host) => host.transcripts ?? [])) {
    for await (const { id, cwd, files } of source.sessions()) {
      if (!(typeof cwd === 'string' ? belongs(cwd) : roots.some(cwd))) continue
      for (const path of files) {
        const found = statSync(path, { throwIfNoEntry: false })
        if (found?.isFile()) transcripts.push({ path, bytes: found.size, sessionId: id, source })
      }
    }
  }
  return transcripts
}
