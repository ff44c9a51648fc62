// Learnings about files that the project once had and has no more.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { gitAtOnce } from '@/hooks-client/machine/git'
import { dependsOnPaths } from '@/lib/domain/effect/findings'
import type { Learning } from '@/lib/domain/learning/learning'
import { stopAfter } from '@/lib/domain/triggers/deadline'
import { pathPattern } from '@/lib/domain/triggers/patterns'

const COMMITS_READ = 2000
const MATCHING_MS = 1000

/**
 * Requires a deletion in git's history. A pattern that never matched may be about ignored or future
 * files, so it does not count.
 */
export function withGonePaths(root: string, learnings: Learning[]): Learning[] {
  const candidates = learnings.filter(dependsOnPaths)
  if (candidates.length === 0) return []
  const present = pathsFrom(root, 'ls-files', '--cached', '--others', '--exclude-standard')
  const deleted =
    present &&
    pathsFrom(
      root,
      'log',
      `-${COMMITS_READ}`,
      '--diff-filter=D',
      '--no-renames',
      '--name-only',
      '--format=',
    )
  if (!present || !deleted) return []
  return candidates.filter(({ content: { triggers } }) => {
    const patterns = triggers.pathPatterns.map((glob) => pathPattern(glob, triggers))
    const matches = (path: string): boolean => patterns.some((pattern) => pattern?.regex.test(path))
    let isGone = false
    stopAfter(MATCHING_MS, () => {
      const former = present.some(matches) ? [] : deleted.filter(matches)
      // A file that git was told to forget may still be there.
      isGone = former.length > 0 && !former.some((path) => existsSync(join(root, path)))
    })
    return isGone
  })
}

function pathsFrom(cwd: string, command: string, ...args: string[]): string[] | null {
  return (
    gitAtOnce(cwd, [command, '-z', ...args])
      ?.split('\0')
      .filter(Boolean) ?? null
  )
}
