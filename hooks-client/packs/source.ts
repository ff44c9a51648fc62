// Where a pack lies, and what it holds.
import { existsSync, mkdtempSync, rmSync, statSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { readSources } from '@/hooks-client/import-export/sources'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { git, GitFailure } from '@/hooks-client/machine/git'
import { lehrgeldHome } from '@/hooks-client/machine/home'
import { TEAM_FILE } from '@/hooks-client/team-file/state'
import { inBothLanguages, Refusal } from '@/lib/domain/refusal'
import type { Reading } from '@/lib/formats/reading'
import { packWords } from '@/lib/i18n/cli/packs'
import { STARTER } from './starter/pack'

/** Team files come last, since offers go into them and may reword what the others hold. */
const TEAM_FILES = [TEAM_FILE, 'team-learnings.json']
const PACK_FILES = ['learnings.json', 'learnings.csv', ...TEAM_FILES]

export function packRefusal(
  kind: Refusal['kind'],
  say: (words: typeof packWords.en) => string,
): Refusal {
  return new Refusal(
    kind,
    inBothLanguages((language) => say(packWords[language])),
  )
}

function isAddress(pack: string): boolean {
  return /^[a-z][a-z+]+:\/\/|^[\w.@-]{2,}:[^:]/i.test(pack)
}

/** A pack as the setting keeps it: a folder by its whole path. */
export function packNamed(given: string, from = lehrgeldHome()): string {
  if (given === STARTER || isAddress(given)) return given
  return resolve(from, given.replace(/^~(?=[\\/])/, homedir))
}

export function isRepository(pack: string): boolean {
  return isAddress(pack) || ['HEAD', 'objects'].every((name) => existsSync(join(pack, name)))
}

/** Gives `work` the pack's folder; a repository's is a clone that is gone afterwards. */
export async function inPack<Result>(
  pack: string,
  work: (folder: string) => Result | Promise<Result>,
): Promise<Result> {
  if (!isRepository(pack)) return work(pack)
  const folder = mkdtempSync(join(tmpdir(), 'lehrgeld-pack-'))
  try {
    // A link in someone else's repository must not lead us to a file of this machine.
    await git(folder, [
      'clone',
      '--quiet',
      '--depth=1',
      '--config=core.symlinks=false',
      '--',
      pack,
      '.',
    ])
    return await work(folder)
  } catch (error) {
    if (!(error instanceof GitFailure)) throw error
    throw packRefusal('unavailable', (words) => words.gitFailed(error.message))
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  }
}

/** A single file in any format that `import` reads is a pack too. */
export function readPack({ store, checkout }: Workspace, path: string): Reading[] {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory()
  const files = isFolder ? PACK_FILES.map((name) => join(path, name)).filter(existsSync) : [path]
  if (files.length === 0)
    throw packRefusal('not_found', (words) => words.noPack(PACK_FILES.join(', ')))
  return files.flatMap((file) => readSources(file, checkout, store.clock.now()))
}

/** The file that offers are written to. */
export function offerFileIn(folder: string): string {
  return TEAM_FILES.findLast((name) => existsSync(join(folder, name))) ?? 'team-learnings.json'
}
