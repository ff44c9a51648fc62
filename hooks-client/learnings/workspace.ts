import type { Checkout } from '@/hooks-client/machine/checkout'
import type { Store } from '@/hooks-client/store/store'
import { cleanProject, shortName } from '@/lib/domain/project'

/** The store, seen from the checkout in which the user works. */
export interface Workspace {
  store: Store
  checkout: Checkout
}

/** No project, or the current project's short name, means the current project. */
export function projectFor(
  { checkout }: Workspace,
  given: string | null | undefined,
): string | null {
  const { name } = checkout.project
  return given === undefined || given === shortName(name) ? name : cleanProject(given)
}
