import type { Store } from '@/hooks-client/store/store'
import type { Learning } from '@/lib/domain/learning/learning'
import { Refusal } from '@/lib/domain/refusal'
import { selectChecked, selectStored, type Stored } from './rows'

const MATCHES_NAMED = 5

/** The learning with this id or slug, or the only one whose id or slug begins so. */
export function findStored({ db }: Store, name: string): Stored {
  const [id, slug] = [name.replace(/^#/, '').toUpperCase(), name]
  const exact = selectChecked(db, 'WHERE id = ? OR slug = ?', id, slug)
  if (exact.stored[0]) return exact.stored[0]
  const begins = (column: string): string => `(${column} >= ? AND ${column} < ? || char(1114111))`
  const matches =
    id && exact.damaged.length === 0
      ? selectStored(
          db,
          `WHERE ${begins('id')} OR ${begins('slug')} LIMIT ?`,
          id,
          id,
          slug,
          slug,
          MATCHES_NAMED,
        )
      : []
  if (matches.length === 1 && matches[0]) return matches[0]
  if (matches.length > 1) {
    const slugs = matches.map(({ learning }) => learning.slug).join(', ')
    throw new Refusal('ambiguous', {
      en: `"${name}" fits several learnings (${slugs}). Give more of the name.`,
      de: `„${name}“ passt zu mehreren Learnings (${slugs}). Gib mehr vom Namen an.`,
    })
  }
  if (exact.damaged.length > 0) {
    throw new Refusal('not_found', {
      en: `${name} is damaged and cannot be read. Run: lehrgeld doctor --repair`,
      de: `${name} ist beschädigt und nicht lesbar. Führe aus: lehrgeld doctor --repair`,
    })
  }
  throw new Refusal('not_found', {
    en: `No learning is named "${name}". \`lehrgeld list --all\` shows them all.`,
    de: `Kein Learning heißt „${name}“. \`lehrgeld list --all\` zeigt alle.`,
  })
}

export function findLearning(store: Store, name: string): Learning {
  return findStored(store, name).learning
}
