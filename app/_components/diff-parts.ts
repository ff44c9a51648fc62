import { diffWordsWithSpace } from 'diff'

// Past this many differences the two texts are shown one after the other.
const MAX_EDITS = 2000

/** A stretch of text: unchanged, or replaced as a whole. */
type DiffPart = string | { removed: string; added: string }

/** Changes with no word between them are joined, so that a phrase is read as a phrase. */
export function diffParts(before: string, after: string): DiffPart[] {
  const changes = diffWordsWithSpace(before, after, { maxEditLength: MAX_EDITS })
  if (!changes) return [{ removed: before, added: after }]
  const parts: DiffPart[] = []
  changes.forEach(({ value, added, removed }, index) => {
    const last = parts.at(-1)
    const open = typeof last === 'object' ? last : null
    const isBridge = open && !/[\p{L}\p{N}]/u.test(value) && index + 1 < changes.length
    if (!added && !removed && !isBridge) return parts.push(value)
    const part = open ?? { removed: '', added: '' }
    if (!open) parts.push(part)
    if (!added) part.removed += value
    if (!removed) part.added += value
  })
  return parts
}
