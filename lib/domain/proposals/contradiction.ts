// Rules that all contradict each other are one question: which of them stays?
import type { Learning } from '@/lib/domain/learning/learning'
import { shareAProject } from '@/lib/domain/learning/scope'
import { relate } from '@/lib/domain/similarity/relation'

/** More rules than this are not read side by side. */
export const MAX_OPPOSITES = 100

export function areFlagged(a: Learning, b: Learning): boolean {
  return a.conflictsWith.includes(b.id) || b.conflictsWith.includes(a.id)
}

export function contradict(a: Learning, b: Learning): boolean {
  return shareAProject(a, b) && relate(a.content, b.content) === 'conflict'
}

/**
 * One group of both, or `null` if a rule of one does not contradict a rule of the other. So keeping
 * any rule of a group is a reason to archive all the rest.
 */
export function joinOpposites(group: Learning[], more: Learning[]): Learning[] | null {
  const has = (list: Learning[], { id }: Learning) => list.some((each) => each.id === id)
  const added = more.filter((each) => !has(group, each))
  if (group.length + added.length > MAX_OPPOSITES) return null
  const others = group.filter((each) => !has(more, each))
  const fit = added.every((a) => others.every((b) => contradict(a, b)))
  return fit ? [...group, ...added] : null
}

/** As few groups as the pairs allow, each with its newest rule first. */
export function groupOpposites(pairs: [Learning, Learning][]): Learning[][] {
  let groups: Learning[][] = []
  for (const pair of pairs) {
    const shared = (group: Learning[]) =>
      pair.filter(({ id }) => group.some((each) => each.id === id)).length
    if (groups.some((group) => shared(group) === 2)) continue
    let joined: Learning[] = pair
    groups = groups.filter((group) => {
      const both = shared(group) > 0 && joinOpposites(group, joined)
      if (both) joined = both
      return !both
    })
    groups.push(joined)
  }
  return groups.map((group) =>
    group.length > 2
      ? group.toSorted(
          (a, b) => b.createdAt.localeCompare(a.createdAt) || b.slug.localeCompare(a.slug),
        )
      : group,
  )
}
