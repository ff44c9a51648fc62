// What a person asks for, with a command's flags or the library's options, as a filter of the store.
import { resolve } from 'node:path'
import { pathInside } from '@/hooks-client/machine/checkout'
import { valuesOf, type Filter } from '@/hooks-client/store/learnings/list'
import type { Category } from '@/lib/domain/content/content'
import { STATUSES, type Status } from '@/lib/domain/learning/learning'
import { GLOBAL_SCOPE, projectNamed, scopesOf, shortName } from '@/lib/domain/project'
import { Refusal } from '@/lib/domain/refusal'
import { projectFor, type Workspace } from './workspace'

export interface FilterOptions {
  category?: Category
  topic?: string
  /** In points. */
  minConfidence?: number
  status?: Status
  project?: string
  /** A file or folder in which they apply, from the repository's root. */
  path?: string
  limit?: number
  all?: boolean
}

export function filterOf(workspace: Workspace, options: FilterOptions): Filter {
  const { category, topic, status, project, limit, all } = options
  const here = all ? undefined : scopesOf(workspace.checkout.project)
  return {
    scopes: project ? scopesNamed(workspace, projectFor(workspace, project) ?? project) : here,
    statuses: status ? [status] : all ? STATUSES : undefined,
    minPoints: options.minConfidence,
    category,
    topic,
    path: options.path && pathInProject(workspace, options.path),
    limit,
  }
}

export function pathInProject({ checkout: { root } }: Workspace, path: string): string {
  const inside = pathInside(root, resolve(root, path))
  if (inside !== undefined) return inside
  throw new Refusal('invalid', {
    en: `${path} lies outside this repository. Write the path from its root, as in apps/web.`,
    de: `${path} liegt außerhalb dieses Repositorys. Schreibe den Pfad ab dessen Wurzel, etwa apps/web.`,
  })
}

/**
 * The scopes that apply in a project, given by its full or short name. "global" means the global
 * scope alone.
 */
function scopesNamed({ store, checkout }: Workspace, name: string): string[] {
  if (name === 'global') return [GLOBAL_SCOPE]
  if (name === checkout.project.name) return scopesOf(checkout.project)
  const longer = valuesOf(store, 'scope').filter((scope) => shortName(scope) === name)
  return [...scopesOf(projectNamed(name)), ...longer]
}
