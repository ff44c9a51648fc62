import type { Checkout } from '@/hooks-client/machine/checkout'
import { teamProject } from '@/hooks-client/store/projects/names'
import type { Store } from '@/hooks-client/store/store'
import { cleanProject, isBareName, shortName } from '@/lib/domain/project'

/** The store, seen from the checkout in which the user works. */
export interface Workspace {
  store: Store
  checkout: Checkout
}

/** No project, or any of the current project's names, means the current project. */
export function projectFor(
  { store, checkout }: Workspace,
  given: string | null | undefined,
): string | null {
  const { name, aliases = [] } = checkout.project
  const project = given === undefined || given === shortName(name) ? name : cleanProject(given)
  if (!project || project === name) return project
  if (aliases.includes(project)) return name
  return (!isBareName(project) && teamProject(store.db, project)) || project
}
