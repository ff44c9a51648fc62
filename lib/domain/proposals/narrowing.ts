// Lists that narrow a rule: its folders or its tools. An empty one means everything, and an entry
// that begins with `!` takes something out. Entries are compared as text.

const excludes = (entry: string) => entry.startsWith('!')
const included = (list: string[]) => list.filter((entry) => !excludes(entry))

/** A list that lets through all that any of these does. */
export function widest(lists: string[][]): string[] {
  const entries = [...new Set(lists.flat())]
  const isOpen = lists.some((list) => included(list).length === 0)
  return entries.filter((entry) =>
    excludes(entry) ? lists.every((list) => list.includes(entry)) : !isOpen,
  )
}

export function isAsWide(wide: string[] = [], narrow: string[] = []): boolean {
  const both = widest([wide, narrow])
  return both.length === new Set(wide).size && both.every((entry) => wide.includes(entry))
}
