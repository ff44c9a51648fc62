import { join } from 'node:path'
import { readIfThere } from '@/hooks-client/machine/files'

/** Claude Code reads an AGENTS.md only in place of a CLAUDE.md, or through one that imports it. */
export function loadsRuleFile(root: string, file: string): boolean {
  if (/(?:^|\/)(?:CLAUDE(?:\.local)?\.md$|\.claude\/rules\/)/.test(file)) return true
  if (!/(?:^|\/)AGENTS\.md$/.test(file)) return false
  const own = readIfThere(join(root, file, '..', 'CLAUDE.md'))
  // The same text in both means a link or a copy.
  return own === null || /@(?:\.\/)?AGENTS\.md/.test(own) || own === readIfThere(join(root, file))
}
