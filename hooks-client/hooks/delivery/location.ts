// Where in the project the agent is at work, for learnings with `appliesTo`.
import { resolve } from 'node:path'
import type { Hook } from '@/hooks-client/hooks/context/hook'
import type { Call } from '@/hooks-client/hosts/event'
import { pathInside } from '@/hooks-client/machine/checkout'
import type { Content } from '@/lib/domain/content/content'
import type { Learning } from '@/lib/domain/learning/learning'
import type { CommandRun } from '@/lib/domain/shell/commands'
import { appliesAt, locationOf, type Location } from '@/lib/domain/triggers/applies-to'
import { matchTrials } from '@/lib/domain/triggers/match'
import { Subject } from '@/lib/domain/triggers/subject'
import { locateTargets, type Located } from './targets'

const RECENT_FILES = 10
const MAX_PROMPT_READ = 5000
const MAX_PATH_LENGTH = 300

/** A test for learnings. Most have no `appliesTo`, so the location is worked out only when needed. */
export function appliesIn(find: () => Location): (learning: Learning) => boolean {
  let location: Location | undefined
  return ({ content: { appliesTo } }) => !appliesTo || appliesAt(appliesTo, (location ??= find()))
}

export function workingFolder(hook: Hook): Location {
  return { files: [], folders: inProject(hook, ['.']) }
}

/** The working folder, and the paths that the prompt names or else the files edited last. */
export function promptLocation(hook: Hook, prompt: string): Location {
  const words = prompt
    .slice(0, MAX_PROMPT_READ)
    .split(/[\s"'`„“”,;]+/)
    .filter((word) => word.length <= MAX_PATH_LENGTH)
    .map((word) => word.replace(/^[(@]+|(?::\d+)*[.:!?)]*$/g, ''))
    .filter(looksLikeAPath)
  // People write a path from the root as often as from the working folder.
  const fromRoot = words.map((word) => resolve(hook.checkout.root, word))
  const named = locationOf(inProject(hook, [...words, ...fromRoot]))
  return {
    files: words.length > 0 ? named.files : hook.session.filesModified.slice(-RECENT_FILES),
    folders: [...named.folders, ...workingFolder(hook).folders],
  }
}

/** The files, folders and named paths of a call, in the session's own project. */
export function callLocation(hook: Hook, call: Call): Location {
  const own = locateTargets(hook, call).filter(
    ({ scopes }) => String(scopes) === String(hook.scopes),
  )
  const all = own.flatMap((place) => [
    targetLocation(place),
    ...(place.target.script?.runs ?? []).map((run) => namedBy(run, place)),
  ])
  return {
    files: all.flatMap(({ files }) => files),
    folders: all.flatMap(({ folders }) => folders),
  }
}

/**
 * For triggers that fired on this target: whether that was within `appliesTo`. A command that runs
 * elsewhere counts if it names a path there, as `pytest api/tests` does.
 */
export function firesInScope({ appliesTo, triggers }: Content, place: Located): boolean {
  if (appliesAt(appliesTo, targetLocation(place))) return true
  const { script } = place.target
  const runs = script?.runs.filter((run) => appliesAt(appliesTo, namedBy(run, place))) ?? []
  if (!script || runs.length === 0) return false
  const subject = new Subject({ ...place.target, script: { ...script, runs, isAll: false } })
  const { matched, unchecked } = matchTrials([{ subject, triggers }])
  return matched.length + unchecked.length > 0
}

function targetLocation({ target: { path, kind }, within }: Located): Location {
  const paths = within === undefined ? [] : [within]
  if (!path) return { files: [], folders: paths }
  return kind === 'search' ? locationOf(paths) : { files: paths, folders: [] }
}

function namedBy({ forms }: CommandRun, { target, within }: Located): Location {
  if (within === undefined) return locationOf([])
  const root = resolve(target.folder, ...within.split('/').flatMap((name) => (name ? '..' : [])))
  const words = forms.at(-1)!.map(({ value }) => value.replace(/^-[\w-]+=/, ''))
  return locationOf(
    words
      .filter(looksLikeAPath)
      .flatMap((word) => pathInside(root, resolve(target.folder, word)) ?? []),
  )
}

function looksLikeAPath(word: string): boolean {
  return /[/\\]|\w\.[a-z]\w*$/i.test(word.slice(-MAX_PATH_LENGTH)) && !word.includes('://')
}

function inProject(hook: Hook, paths: string[]): string[] {
  return paths.flatMap((path) => hook.projectPath(path) ?? [])
}
