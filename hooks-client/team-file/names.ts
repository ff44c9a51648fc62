// Which of a team file's project names mean this project. Cortex writes the name of its user's
// folder, whatever that is, and leaks the entries of their other projects too.
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { checkedOutProjects } from '@/hooks-client/store/learnings/checkouts'
import { shortName } from '@/lib/domain/project'
import { isRecord } from '@/lib/formats/input/fields'

/**
 * The project's own names, in lower case. Someone who uses none of these has a folder of another
 * name: the one that they use most, unless this machine knows it as another project.
 */
export function namesOfThisProject(
  { store, checkout }: Workspace,
  entries: unknown[],
): Set<string> {
  const { name, folderName, aliases = [] } = checkout.project
  const own = [name, folderName, ...aliases]
    .flatMap((each) => [each, shortName(each)])
    .map((each) => each.toLowerCase())
  const others = new Set(
    checkedOutProjects(store)
      .filter((project) => project !== name)
      .map((project) => shortName(project).toLowerCase()),
  )
  const folders = usesByPerson(entries).flatMap((uses) => {
    if (own.some((each) => uses.has(each))) return []
    const [mostUsed] = [...uses].filter(([each]) => !others.has(each)).sort(([, a], [, b]) => b - a)
    return mostUsed ? [mostUsed[0]] : []
  })
  return new Set([...own, ...folders])
}

function usesByPerson(entries: unknown[]): Map<string, number>[] {
  const people = new Map<unknown, Map<string, number>>()
  for (const { project, shared_by: person } of entries.filter(isRecord)) {
    if (typeof project !== 'string' || !project.trim()) continue
    const uses = people.get(person) ?? new Map<string, number>()
    const name = project.trim().toLowerCase()
    people.set(person, uses.set(name, (uses.get(name) ?? 0) + 1))
  }
  return [...people.values()]
}
