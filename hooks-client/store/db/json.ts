// JSON in the columns and parameters of the store.
import type { Learning } from '@/lib/domain/learning/learning'

/** `null` if the stored text is damaged. */
export function parseLearning(data: string): Learning | null {
  try {
    const learning = JSON.parse(data) as Learning
    return learning.content.text && learning.content.triggers && learning.tally.effect
      ? learning
      : null
  } catch {
    return null
  }
}

/** `column IN list` with the list as one JSON parameter, so that the statement is prepared once. */
export function inList(column: string): string {
  return `${column} IN (SELECT value FROM json_each(?))`
}

/** One field of a row's `data`, for SQL. It is NULL in a damaged row. */
export function field(path: string): string {
  return `iif(json_valid(data), data ->> '$.${path}', NULL)`
}
