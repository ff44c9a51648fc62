// The three-way merge for all that two people can edit at once. The browser loads it too.

export interface Merged<Value> {
  /** Holds `mine` in every field that clashes. */
  value: Value
  /** The paths, such as "text.en.rule", of the fields that both changed in different ways. */
  clashes: string[]
}

/** Combines two edits of `base`. Objects are merged field by field; a text or a list is one field. */
export function mergeFields<Value>(base: Value, mine: Value, theirs: Value): Merged<Value> {
  const clashes: string[] = []
  function merge(base: unknown, mine: unknown, theirs: unknown, path: string[]): unknown {
    if (isEqual(mine, base)) return theirs
    if (isEqual(theirs, base) || isEqual(theirs, mine)) return mine
    if (!isObject(mine) || !isObject(theirs)) {
      clashes.push(path.join('.'))
      return mine
    }
    const old = isObject(base) ? base : {}
    const fields = Object.keys({ ...theirs, ...mine }).map((key) => [
      key,
      merge(old[key], mine[key], theirs[key], [...path, key]),
    ])
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined))
  }
  return { value: merge(base, mine, theirs, []) as Value, clashes }
}

/** Compares JSON values, whatever the order of their keys. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (!isObject(a) || !isObject(b)) return JSON.stringify(a) === JSON.stringify(b)
  return Object.keys({ ...a, ...b }).every((key) => isEqual(a[key], b[key]))
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
