// Makes commits of the team file alone, in an index of our own.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { git } from '@/hooks-client/machine/git'
import { putInIndex } from './branch'

const MESSAGE = 'chore: update team learnings\n'

/** A commit on top of `parent` that no branch points to. Unsigned, since a key may ask for its passphrase. */
export async function commitOnto(root: string, parent: string, text: string): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'lehrgeld-commit-'))
  const index = join(folder, 'index')
  try {
    const blob = await git(root, ['hash-object', '-w', '--stdin'], { input: text })
    await git(root, ['read-tree', parent], { index })
    await putInIndex(root, blob, index)
    const tree = await git(root, ['write-tree'], { index })
    return await git(root, ['commit-tree', '--no-gpg-sign', '-p', parent, tree], { input: MESSAGE })
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
