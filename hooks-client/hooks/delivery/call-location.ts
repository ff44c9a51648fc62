// Where in the project a tool call acts, for learnings with `appliesTo`.
import { resolve } from 'node:path'
import type { Hook } from '@/hooks-client/hooks/context/hook'
import type { Call } from '@/hooks-client/hosts/event'
import { pathInside } from '@/hooks-client/machine/checkout'
import type { Content } from '@/lib/domain/content/content'
import type { CommandRun } from '@/lib/domain/shell/commands'
import { appliesAt, locationOf, type Location } from '@/lib/domain/triggers/applies-to'
import { matchTrials } from '@/lib/domain/triggers/match'
import { Subject } from '@/lib/domain/triggers/subject'
import { looksLikeAPath } from './location'
import { locateTargets, type Located } from './targets'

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
