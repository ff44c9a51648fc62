// Reads git's own files, since starting git would cost a hook more than all its other work.
import { statSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import type { Project } from '@/lib/domain/project'
import { visibleName } from '@/lib/domain/text'
import { readIfThere } from './files'
import { isHomeFolder } from './home'
import { readProjectFile, type ProjectFile } from './project-file'
import { remotesOf, type Remotes } from './remotes'

/** What the disk says about a folder. `findCheckout` adds what the store knows, and names the project. */
export interface Repository {
  root: string
  folderName: string
  remotes: Remotes
  file: ProjectFile
  /** The same for its worktrees and after a move, and another for a new clone. `null` without git. */
  mark: string | null
  /** `null` where the file system does not say. */
  createdAt: string | null
}

export interface Checkout {
  /** The top folder of this working tree. */
  root: string
  project: Project
  /** Missing where the project was given by its name. */
  repository?: Repository
  /** The store has all of this already. */
  isNoted?: boolean
}

/** The repository that holds a folder. */
export function readRepository(folder: string): Repository {
  const start = resolve(folder)
  const root = nearest(start, '.git')
  if (!root) return withoutRepository(start)
  const gitFolder = sharedGitFolder(root)
  const stats = statSync(gitFolder, { throwIfNoEntry: false, bigint: true })
  // Some file systems report the last change as the time of creation, and `refs` seldom changes.
  const born = statSync(join(gitFolder, 'refs'), { throwIfNoEntry: false })?.birthtimeMs ?? 0
  return {
    root,
    folderName: nameOf(basename(gitFolder) === '.git' ? dirname(gitFolder) : root),
    remotes: remotesOf(gitFolder),
    file: readProjectFile(root),
    mark: stats ? `${stats.ino} ${born}` : null,
    createdAt: born > 0 ? new Date(born).toISOString() : null,
  }
}

/** The way from `root` to the path with forward slashes, if it lies inside. */
export function pathInside(root: string, path: string): string | undefined {
  const way = relative(root, path)
  return way.split(sep)[0] === '..' || isAbsolute(way) ? undefined : way.split(sep).join('/')
}

/** Without git, a `.claude` folder marks the top; the one in the home folder marks no project. */
function withoutRepository(start: string): Repository {
  const marked = nearest(start, '.claude')
  const root = marked && !isHomeFolder(marked) ? marked : start
  const withoutGit = { remotes: { main: null, names: [], shared: [] }, mark: null, createdAt: null }
  return { root, folderName: nameOf(root), file: readProjectFile(root), ...withoutGit }
}

function nameOf(folder: string): string {
  return visibleName(basename(folder) || 'root')
}

function nearest(start: string, entry: string): string | null {
  for (let folder = start; ; folder = dirname(folder)) {
    if (exists(join(folder, entry))) return folder
    if (folder === dirname(folder)) return null
  }
}

function exists(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false }) !== undefined
  } catch {
    return false
  }
}

/** Whether git is in the middle of a rebase, a merge or the like, in this working tree. */
export function isMidOperation(root: string): boolean {
  const marks = [
    'rebase-merge',
    'rebase-apply',
    'MERGE_HEAD',
    'CHERRY_PICK_HEAD',
    'REVERT_HEAD',
    'BISECT_LOG',
  ]
  const folder = ownGitFolder(root)
  return marks.some((mark) => exists(join(folder, mark)))
}

/** A worktree's or submodule's `.git` is a file that points to the real folder. */
export function ownGitFolder(root: string): string {
  const dotGit = join(root, '.git')
  const pointer = /^gitdir:\s*(.+)$/m.exec(readIfThere(dotGit) ?? '')?.[1]
  return pointer ? resolve(root, pointer.trim()) : dotGit
}

function sharedGitFolder(root: string): string {
  const own = ownGitFolder(root)
  return resolve(own, readIfThere(join(own, 'commondir'))?.trim() ?? '.')
}
