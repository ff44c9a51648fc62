// Real stores and real repositories in scratch folders, for tests.
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { findCheckout } from '@/hooks-client/store/projects/identify'
import { openStore } from '@/hooks-client/store/store'
import { testClock, type TestClock } from '@/lib/domain/testing/samples'

export function scratchFolder(): string {
  return mkdtempSync(join(tmpdir(), 'lehrgeld '))
}

export function git(folder: string, ...args: string[]): string {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com']
  return execFileSync('git', [...identity, ...args], {
    cwd: folder,
    encoding: 'utf8',
    stdio: 'pipe',
  }).trim()
}

export function makeRepository(
  remote: string | null = 'git@example.com:acme/webshop.git',
  name = 'webshop',
): string {
  const root = join(scratchFolder(), name)
  mkdirSync(root)
  git(root, 'init', '--quiet', '--initial-branch=main')
  if (remote) git(root, 'remote', 'add', 'origin', remote)
  return root
}

export interface Laptop extends Workspace {
  home: string
  clock: TestClock
  /** The same store, seen from another folder. */
  at(folder: string): Workspace
}

/** A fresh store and a checkout of example.com/acme/webshop. LEHRGELD_HOME then points to it. */
export function makeLaptop(root = makeRepository(), clock = testClock()): Laptop {
  const home = scratchFolder()
  process.env.LEHRGELD_HOME = home
  const store = openStore({ clock })
  const at = (folder: string): Workspace => ({ store, checkout: findCheckout(store, folder) })
  return { ...at(root), home, clock, at }
}
