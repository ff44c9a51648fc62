// Finds the rule files of a checkout.
import { existsSync, lstatSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { pathInside } from '@/hooks-client/machine/checkout'
import { gitAtOnce } from '@/hooks-client/machine/git'
import { isForeignFolder, isTeamRuleFile } from '@/lib/formats/rule-files/paths'

const MAX_DEPTH_WITHOUT_GIT = 6

/**
 * The paths, from `root`, of the rule files in `folder`. What git ignores stays out, and so does a
 * link to another rule file or to anything outside the checkout.
 */
export function findRuleFiles(root: string, folder = root): string[] {
  const start = pathInside(root, folder) ?? ''
  const listed = gitAtOnce(folder, ['ls-files', '-z', '--cached', '--others', '--exclude-standard'])
  const paths = (listed?.split('\0') ?? filesIn(folder)).map((path) =>
    start ? `${start}/${path}` : path,
  )
  // People often keep the top file out of git, and their agent reads it all the same.
  const atTop = start ? [] : readdirSync(root)
  const isLink = (path: string) => Number(lstatSync(join(root, path)).isSymbolicLink())
  const seen = new Set<string>()
  return [...atTop, ...paths]
    .filter(
      (path) =>
        isTeamRuleFile(path) && statSync(join(root, path), { throwIfNoEntry: false })?.isFile(),
    )
    .sort(
      (a, b) =>
        isLink(a) - isLink(b) || a.split('/').length - b.split('/').length || (a < b ? -1 : 1),
    )
    .filter((path) => {
      const real = realpathSync(join(root, path))
      return !seen.has(real) && seen.add(real) && pathInside(realpathSync(root), real)
    })
}

function filesIn(folder: string, inside = '', depth = 0): string[] {
  return readdirSync(join(folder, inside), { withFileTypes: true }).flatMap((entry) => {
    const path = inside + entry.name
    if (!entry.isDirectory()) return [path]
    const isOwn = !isForeignFolder(`${path}/`) && !existsSync(join(folder, path, '.git'))
    return isOwn && depth < MAX_DEPTH_WITHOUT_GIT ? filesIn(folder, `${path}/`, depth + 1) : []
  })
}
