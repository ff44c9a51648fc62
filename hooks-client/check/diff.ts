// Asks git what a change adds.
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { parsePatch, type StructuredPatchHunk } from 'diff'
import { git, gitOrNull } from '@/hooks-client/machine/git'
import { Refusal } from '@/lib/domain/refusal'
import type { AddedBlock, ChangedFile } from '@/lib/domain/triggers/added-lines'

/** With neither, all that is not committed yet, new files included. */
export interface DiffChoice {
  base?: string
  staged?: boolean
}

/** These override whatever the user's git configuration would change in the output. */
const DIFF = [
  '-c diff.suppressBlankEmpty=false -c core.quotePath=true diff --unified=1 --find-renames',
  '--diff-filter=d --no-color --no-ext-diff --no-textconv --ignore-submodules',
  '--src-prefix=a/ --dst-prefix=b/',
].flatMap((line) => line.split(' '))

/** The files that are new, have a new name, or have new lines or bytes. */
export async function changedFiles(root: string, choice: DiffChoice): Promise<ChangedFile[]> {
  if (!existsSync(join(root, '.git'))) {
    throw new Refusal('invalid', {
      en: `${root} is not in a git repository, so there is no diff to check.`,
      de: `${root} liegt in keinem Git-Repository, es gibt also keinen Diff zu prüfen.`,
    })
  }
  return parsePatch(`${await patchOf(root, choice)}\n`).flatMap((file) => {
    const { newFileName, hunks, isCreate, isRename, isBinary = false } = file
    const blocks = hunks.flatMap(blocksOf)
    const adds = blocks.length > 0 || isCreate || isRename || isBinary
    return adds && newFileName ? [{ path: newFileName.slice('b/'.length), blocks, isBinary }] : []
  })
}

async function patchOf(root: string, { base, staged }: DiffChoice): Promise<string> {
  if (base !== undefined) return git(root, [...DIFF, await forkPoint(root, base), '--'])
  if (!staged) return uncommitted(root)
  // `git commit -a` hands its pre-commit hook an index of its own.
  const index = process.env.GIT_INDEX_FILE
  return git(root, [...DIFF, '--cached', '--'], { index: index && resolve(index) })
}

/** What the base has gained since is no part of this branch's change. */
async function forkPoint(root: string, base: string): Promise<string> {
  const commit = await commitOf(root, base)
  const shared = commit && (await gitOrNull(root, ['merge-base', commit, 'HEAD']))
  if (shared) return shared
  throw new Refusal('invalid', {
    en: `${commit ? `"${base}" shares no history with HEAD` : `Git knows no commit "${base}"`}. A shallow clone must fetch it first; in GitHub Actions, check out with "fetch-depth: 0".`,
    de: `${commit ? `„${base}“ hat keine gemeinsame Historie mit HEAD` : `Git kennt keinen Commit „${base}“`}. Ein flacher Klon muss die Historie erst holen; in GitHub Actions geht das mit „fetch-depth: 0“.`,
  })
}

function commitOf(root: string, name: string): Promise<string | null> {
  return gitOrNull(root, ['rev-parse', '--verify', '--end-of-options', `${name}^{commit}`])
}

/** Git shows a new file only if the index names it, so they are named in a copy of the index. */
async function uncommitted(root: string): Promise<string> {
  const own = resolve(root, await git(root, ['rev-parse', '--git-path', 'index']))
  const folder = mkdtempSync(join(tmpdir(), 'lehrgeld-check-'))
  const index = join(folder, 'index')
  try {
    if (existsSync(own)) cpSync(own, index, { preserveTimestamps: true })
    await git(root, ['add', '--intent-to-add', '.'], { index })
    const start =
      (await commitOf(root, 'HEAD')) ?? (await git(root, ['hash-object', '-t', 'tree', '--stdin']))
    return await git(root, [...DIFF, start, '--'], { index })
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

function blocksOf({ newStart, lines }: StructuredPatchHunk): AddedBlock[] {
  // A last line that only gains its line break is shown as removed and added.
  const unended = lines.find((line, at) => line[0] === '-' && lines[at + 1]?.[0] === '\\')
  const blocks: AddedBlock[] = []
  let open: AddedBlock | undefined
  let above = ''
  let number = newStart
  for (const line of lines) {
    if (line[0] === '-' || line[0] === '\\') continue
    const text = line.slice(1).replace(/^\ufeff|\r$/g, '')
    if (line[0] !== '+' || text === unended?.slice(1)) open = undefined
    else if (open) open.lines.push(text)
    else blocks.push((open = { start: number, lines: [text], above }))
    above = text
    number++
  }
  return blocks
}
