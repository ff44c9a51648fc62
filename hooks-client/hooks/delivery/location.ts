// Where in the project the agent is at work, for learnings with `appliesTo`.
import { resolve } from 'node:path'
import type { Hook } from '@/hooks-client/hooks/context/hook'
import type { Learning } from '@/lib/domain/learning/learning'
import { appliesAt, locationOf, type Location } from '@/lib/domain/triggers/applies-to'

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

export function looksLikeAPath(word: string): boolean {
  return /[/\\]|\w\.[a-z]\w*$/i.test(word.slice(-MAX_PATH_LENGTH)) && !word.includes('://')
}

function inProject(hook: Hook, paths: string[]): string[] {
  return paths.flatMap((path) => hook.projectPath(path) ?? [])
}
