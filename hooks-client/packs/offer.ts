// What we could give back to a pack. Nothing leaves the machine unless the user asks for it.
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { isOwn } from '@/hooks-client/import-export/team-entries'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { replaceFile } from '@/hooks-client/machine/files'
import { git } from '@/hooks-client/machine/git'
import { gitUserName } from '@/hooks-client/machine/git-user'
import { readToRewrite } from '@/hooks-client/machine/utf8'
import { historyOf } from '@/hooks-client/store/learnings/history'
import { listLearnings } from '@/hooks-client/store/learnings/list'
import { fingerprintOf } from '@/lib/domain/content/identity'
import { cleanContent } from '@/lib/domain/learning/clean'
import { fingerprintsOf, isApproved, type Learning } from '@/lib/domain/learning/learning'
import { isShareable } from '@/lib/domain/learning/reach'
import { GLOBAL_SCOPE } from '@/lib/domain/project'
import {
  fingerprintOfEntry,
  formatTeamFile,
  parseTeamFile,
  toTeamEntry,
  withEntries,
} from '@/lib/formats/cortex/team-file'
import { BY_IMPORT } from '@/lib/domain/learning/decisions'
import type { Reading } from '@/lib/formats/reading'
import { cameFromPack, readable } from './pull'
import { inPack, isRepository, offerFileIn, packRefusal } from './source'

/** Our approved global learnings that the pack lacks, and our edits of its own. */
export function offersFor({ store }: Workspace, pack: string, readings: Reading[]): Learning[] {
  const held = readings.flatMap(({ rows }) => rows.flatMap((row) => readable(row) ?? []))
  const wordings = new Set(held.map(({ content }) => fingerprintOf(cleanContent(content))))
  const known = new Set([...wordings, ...held.map(({ fingerprint }) => fingerprint)])
  const isEditedHere = ({ id, revisionId }: Learning): boolean =>
    historyOf(store.db, id).revisions.some(
      (each) => each.id === revisionId && each.parentId && each.author !== BY_IMPORT,
    )
  return listLearnings(store, { scopes: [GLOBAL_SCOPE] })
    .filter(isShareable)
    .filter((learning) =>
      cameFromPack(learning, pack)
        ? !wordings.has(fingerprintOf(learning.content)) && isEditedHere(learning)
        : isOwn(learning) &&
          isApproved(learning) &&
          !fingerprintsOf(learning).some((each) => known.has(each)),
    )
}

/** Writes them into a folder's team file; a repository gets a new branch, for its keepers to merge. */
export function offer(
  { store, checkout }: Workspace,
  pack: string,
  learnings: Learning[],
): Promise<{ file: string } | { branch: string }> {
  const name = gitUserName(checkout.root)
  const entries = learnings.map((learning) => toTeamEntry(learning, name))
  return inPack(pack, async (folder) => {
    if (!statSync(folder).isDirectory())
      throw packRefusal('invalid', (words) => words.takesNoOffers)
    const path = join(folder, offerFileIn(folder))
    const file = parseTeamFile(readToRewrite(path) ?? '')
    const offered = new Set(entries.map(fingerprintOfEntry))
    const others = file.learnings.filter((entry) => !offered.has(fingerprintOfEntry(entry)))
    replaceFile(path, formatTeamFile(withEntries({ ...file, learnings: others }, entries)))
    if (!isRepository(pack)) return { file: path }
    const branch = `lehrgeld/offer-${store.clock.newId().toLowerCase()}`
    await git(folder, ['add', '--force', '--', path])
    await git(folder, ['commit', '--quiet', '--no-gpg-sign', '-m', 'Offer learnings'])
    await git(folder, ['push', '--quiet', 'origin', `HEAD:refs/heads/${branch}`])
    return { branch }
  })
}
