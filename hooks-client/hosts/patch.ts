// The patches that OpenAI's models write, between `*** Begin Patch` and `*** End Patch`.
import type { TouchedFile } from '@/lib/domain/triggers/call'

const HEADER = /^\s*\*\*\* (Add File|Update File|Delete File|Move to):(.*)$/

/** Each file that the patch adds, changes, deletes or moves, with the lines that it gains. */
export function filesInPatch(patch: string): TouchedFile[] {
  const files: { path: string; added: string[] }[] = []
  for (const line of patch.split(/\r?\n/)) {
    const [, verb, path = ''] = HEADER.exec(line) ?? []
    const added = files.at(-1)?.added ?? []
    // A moved file is touched under both names, and its new lines count for both.
    if (verb) files.push({ path: path.trim(), added: verb === 'Move to' ? added : [] })
    else if (line.startsWith('+')) added.push(line.slice(1))
  }
  return files.map(({ path, added }) => ({ path, content: added.join('\n'), kind: 'write' }))
}
