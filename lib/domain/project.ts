import { normaliseRemote } from './remote'
import { visibleName } from './text'

/** A project as seen from one checkout. */
export interface Project {
  /** The team's name for it, else the normalised remote, else the folder's name. */
  name: string
  folderName: string
  /** Other names whose learnings apply here, such as an earlier remote or a fork's. */
  aliases?: string[]
  /** Bare names that would fit it, but that belong to another project on this machine. */
  namesakes?: string[]
}

export const GLOBAL_SCOPE = ''

export const MAX_NAME_LENGTH = 200

/** People paste a repository's address, which may hold credentials, where its name is asked for. */
export function cleanProject(given: string | null): string | null {
  if (!given) return given
  return /:\/\/|@.+:/.test(given) ? normaliseRemote(given) : visibleName(given)
}

/** Whether a person may give a project this name. The others mean something else in scopes and filters. */
export function isProjectName(name: string): boolean {
  return name.length <= MAX_NAME_LENGTH && !/^(?:|\*|~.*|global)$/.test(name)
}

/** A name such as "webshop", which does not say whose repository it is. */
export function isBareName(name: string): boolean {
  return !name.includes('/')
}

/** The last part of a project's name: "webshop". */
export function shortName(project: string): string {
  return project.slice(project.lastIndexOf('/') + 1)
}

export function bareScope(name: string): string {
  return `~${name.toLowerCase()}`
}

/** The project's name that a scope stands for, in whatever case; `null` for the global one. */
export function projectOfScope(scope: string): string | null {
  return scope.replace(/^~/, '') || null
}

/** The scopes whose learnings reach this project. */
export function scopesOf(project: Project): string[] {
  return [project.name, ...(project.aliases ?? []), ...bareScopesOf(project), GLOBAL_SCOPE]
}

/** The scopes of what other tools stored under this project's folder name. */
export function bareScopesOf({
  name,
  folderName,
  aliases = [],
  namesakes = [],
}: Project): string[] {
  const scopes = new Set(
    [shortName(name), folderName, ...aliases.filter(isBareName)].map(bareScope),
  )
  for (const taken of namesakes) scopes.delete(bareScope(taken))
  return [...scopes]
}

export function projectNamed(name: string): Project {
  return { name, folderName: shortName(name) }
}
