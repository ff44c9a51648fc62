import type * as z from 'zod'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import { Refusal } from '@/lib/domain/refusal'

/** An empty parameter counts as left out. An unknown or repeated one is refused. */
export function readParameters<Query>(schema: z.ZodType<Query>, given: URLSearchParams): Query {
  const repeated = [...given.keys()].find((name) => given.getAll(name).length > 1)
  if (repeated !== undefined) {
    throw new Refusal('invalid', {
      de: `${repeated}: Gib diesen Parameter nur einmal an.`,
      en: `${repeated}: Give this parameter only once.`,
    })
  }
  return parseOrRefuse(schema, Object.fromEntries([...given].filter(([, value]) => value !== '')))
}

/**
 * The first `limit` entries, and a cursor if there are more. `list` names the list and its order,
 * and `positionOf` says where an entry stands in it.
 */
export function pageOf<Entry>(
  list: string,
  entries: Entry[],
  limit: number,
  positionOf: (entry: Entry) => string | number,
): { page: Entry[]; next: string | null } {
  const page = entries.slice(0, limit)
  const last = entries.length > limit ? page.at(-1) : undefined
  if (last === undefined) return { page, next: null }
  return { page, next: Buffer.from(`${list} ${positionOf(last)}`).toString('base64url') }
}

/** The position that `pageOf` put into a cursor of this list. */
export function positionIn(
  list: string,
  cursor: string | undefined,
  form = /./,
): string | undefined {
  if (cursor === undefined) return undefined
  const text = Buffer.from(cursor, 'base64url').toString()
  const position = text.slice(list.length + 1)
  if (text.startsWith(`${list} `) && form.test(position)) return position
  throw new Refusal('invalid', {
    de: 'cursor: Gib das „next“ der vorigen Seite an, und behalte deren Sortierung bei.',
    en: 'cursor: Give the "next" of the page before, and keep its order.',
  })
}
