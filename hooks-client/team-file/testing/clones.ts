// A bare remote, and people with a clone of it and a store each.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { systemClock } from '@/hooks-client/machine/clock'
import { storeLearning } from '@/hooks-client/store/learnings/changes'
import { listLearnings } from '@/hooks-client/store/learnings/list'
import { TEAM_FILE } from '@/hooks-client/team-file/state'
import { git, makeLaptop, scratchFolder, type Laptop } from '@/hooks-client/testing/laptop'
import { contentOf, originalText, type ContentFields } from '@/lib/domain/content/content'
import { createLearning, firstRevision } from '@/lib/domain/learning/create'
import type { Learning } from '@/lib/domain/learning/learning'
import { scopesOf } from '@/lib/domain/project'

export function makeRemote(): string {
  const remote = join(scratchFolder(), 'webshop.git')
  git(dirname(remote), 'init', '--quiet', '--bare', '--initial-branch=main', remote)
  const first = cloneOf(remote, 'first')
  git(first, 'symbolic-ref', 'HEAD', 'refs/heads/main')
  commitFile(first, 'README.md', 'A shop.\n')
  git(first, 'push', '--quiet', 'origin', 'main')
  return remote
}

/** In a folder that is named after its owner, not after the project. */
export function cloneOf(remote: string, name: string): string {
  const root = join(scratchFolder(), name)
  const identity = ['-c', `user.name=${name}`, '-c', `user.email=${name}@example.com`]
  git(dirname(root), 'clone', '--quiet', ...identity, remote, root)
  return root
}

export function person(remote: string, name: string): Laptop & { root: string } {
  const root = cloneOf(remote, name)
  return { ...makeLaptop(root), root }
}

export function writeIn(root: string, file: string, text: string): void {
  mkdirSync(dirname(join(root, file)), { recursive: true })
  writeFileSync(join(root, file), text)
}

export function commitFile(root: string, file: string, text: string): void {
  writeIn(root, file, text)
  git(root, 'add', file)
  git(root, 'commit', '--quiet', '-m', `Write ${file}`)
}

export function learn(
  { store, checkout }: Workspace,
  rule: string,
  { project = checkout.project.name, ...fields }: ContentFields & { project?: string | null } = {},
): Learning {
  const text = { en: { rule, mistake: `Ignored: ${rule}`, correction: `Heed: ${rule}` } }
  const content = contentOf({ language: 'en', text, ...fields })
  const learning = createLearning(
    { content, project, source: 'cli' },
    { ...store.clock, newId: systemClock.newId },
  )
  return storeLearning(
    store,
    learning,
    { revisions: [firstRevision(learning)] },
    checkout.project.name,
  )
}

/** The rules that an agent in this checkout can get. */
export function rulesReaching({ store, checkout }: Workspace): string[] {
  return listLearnings(store, { scopes: scopesOf(checkout.project) })
    .filter(({ awaitsApproval }) => !awaitsApproval)
    .map(({ content }) => originalText(content).rule)
    .sort()
}

export function teamText(root: string): string {
  return readFileSync(join(root, TEAM_FILE), 'utf8')
}

export function rulesIn(text: string): string[] {
  return (JSON.parse(text) as { learnings: { rule: string }[] }).learnings
    .map(({ rule }) => rule)
    .sort()
}

export function rulesOn(remote: string): string[] {
  return rulesIn(git(remote, 'show', `main:${TEAM_FILE}`))
}
