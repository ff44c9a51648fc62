// Whose rules a call meets: those of the project that it acts on, wherever the session stands.
import { realpathSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import type { Hook } from '@/hooks-client/hooks/context/hook'
import type { Call } from '@/hooks-client/hosts/event'
import { ownGitFolder, pathInside, type Checkout } from '@/hooks-client/machine/checkout'
import { findCheckout } from '@/hooks-client/store/projects/identify'
import { scopesOf } from '@/lib/domain/project'
import { targetsOf, type Target } from '@/lib/domain/triggers/targets'

export interface Located {
  target: Target
  scopes: string[]
  /** Its file, or else its folder, from that project's root. Missing if it lies outside. */
  within?: string
}

/** A target comes once for each project whose rules it meets. */
export function locateTargets(hook: Hook, call: Call): Located[] {
  const { checkout: own, place, settings } = hook
  const known = new Map([[resolve(place.cwd), own]])
  const checkoutOf = (folder: string): Checkout => {
    if (known.has(folder)) return known.get(folder)!
    const found = findCheckout(hook.store, folder)
    // Without git, each folder would count as a project of its own.
    const isOwn = !isRepository(found) && pathInside(own.root, folder) !== undefined
    return known.set(folder, isOwn ? own : found).get(folder)!
  }
  const located = (target: Target, checkout: Checkout, path: string): Located => {
    const within = pathInside(checkout.root, path)
    const scopes = checkout === own ? hook.scopes : scopesOf(checkout.project)
    return {
      target: target.path ? { ...target, path, projectPath: within } : target,
      scopes,
      within,
    }
  }
  const ofFile = (target: Target, path: string): Located[] => {
    const nearest = checkoutOf(dirname(path))
    const holders = isSubmodule(nearest) ? [nearest, checkoutOf(dirname(nearest.root))] : [nearest]
    const found = holders.map((checkout) => located(target, checkout, path))
    if (holders.some(({ project }) => project.name === own.project.name)) return found
    // The session's own rules also cover what lies below it, and files that are in no repository.
    const foreign = isRepository(nearest) && pathInside(own.root, path) === undefined
    return [...found, located(foreign ? { ...target, foreign } : target, own, path)]
  }

  const options = { wrappers: settings.wrappers, cwd: place.cwd, root: own.root, home: homedir() }
  return targetsOf(call, { ...options, isFolder }).flatMap((target) => {
    const path = nativePath(target.path ?? target.folder)
    if (target.path)
      return [...new Set([path, behindLinks(path)])].flatMap((to) => ofFile(target, to))
    const real = known.has(path) ? path : behindLinks(path)
    const folder = real === path || isRepository(checkoutOf(real)) ? real : path
    const checkout = checkoutOf(folder)
    // As with files, the session's own rules also cover a folder that is in no repository,
    // unless the call itself is about to make it.
    const isScratch = target.makesFolder && !isFolder(folder)
    const holders = new Set([checkout, isRepository(checkout) || isScratch ? checkout : own])
    return [...holders].map((holder) => located(target, holder, folder))
  })
}

/** Git Bash writes `C:\work` as `/c/work`. */
function nativePath(path: string): string {
  return resolve(process.platform === 'win32' ? path.replace(/^\/([a-z])(?:\/|$)/i, '$1:/') : path)
}

/** Where a path really leads, also if its end does not exist yet. */
function behindLinks(path: string): string {
  const missing: string[] = []
  for (let start = path; start !== dirname(start); start = dirname(start)) {
    try {
      return join(realpathSync.native(start), ...missing)
    } catch {
      missing.unshift(basename(start))
    }
  }
  return path
}

function entryAt(path: string) {
  try {
    return statSync(path, { throwIfNoEntry: false })
  } catch {
    return undefined
  }
}

function isFolder(path: string): boolean {
  return entryAt(nativePath(path))?.isDirectory() ?? false
}

function isRepository({ root }: Checkout): boolean {
  return entryAt(join(root, '.git')) !== undefined
}

function isSubmodule({ root }: Checkout): boolean {
  const isPointer = entryAt(join(root, '.git'))?.isFile()
  return Boolean(isPointer) && /[\\/]\.git[\\/](?:.+[\\/])?modules[\\/]/.test(ownGitFolder(root))
}
