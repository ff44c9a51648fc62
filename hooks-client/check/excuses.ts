// `lehrgeld-allow SLUG: reason` in a comment excuses one line from one learning.
import { slugFor } from '@/lib/domain/content/slug'
import type { Learning } from '@/lib/domain/learning/learning'
import { excerpt } from '@/lib/domain/redaction/excerpt'
import type { Hit } from '@/lib/domain/triggers/added-lines'

export const EXCUSE_MARK = 'lehrgeld-allow'
const MAX_REASON_LENGTH = 300
const NAME_AND_REASON = /^:?\s+([\p{L}\p{N}_.-]+)[\s:–—-]*(.*)/u
const COMMENT_END = /(?:\*\/|-->|[#%]\}|%>).*/

/** The stated reason, if there is one. What fires on a path is excused on any added line of the file. */
export function excuseFor({ file, line, on }: Hit<unknown>, learning: Learning): string | null {
  if (on === 'timeout') return null
  const places = file.blocks.flatMap(({ start, lines, above }) => {
    if (on === 'path') return [above, ...lines]
    const own = lines[line - start]
    if (own === undefined) return []
    const before = lines[line - start - 1] ?? above
    // A comment at the end of the line above is about that line.
    return /^[^\p{L}\p{N}]*$/u.test(before.split(EXCUSE_MARK)[0]!) ? [own, before] : [own]
  })
  // A team file from release 0.1.0 holds no slugs, so CI knows its learnings by the derived one.
  const names = [learning.slug, slugFor(learning.content)]
  for (const excuse of places.flatMap((text) => text.split(EXCUSE_MARK).slice(1))) {
    const [, name = '', rest = ''] = NAME_AND_REASON.exec(excuse) ?? []
    const reason = rest.replace(COMMENT_END, '')
    if (names.includes(name) && /\p{L}|\d/u.test(reason)) return excerpt(reason, MAX_REASON_LENGTH)
  }
  return null
}
