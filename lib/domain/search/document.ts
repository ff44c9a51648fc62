import type { Content } from '@/lib/domain/content/content'
import { fieldsWith, stringsOf } from '@/lib/domain/content/fields'
import { meaningOfWord, meaningsOf } from '@/lib/domain/language/concepts'
import { stem } from '@/lib/domain/language/stem'
import { fold, writtenWordsOf } from '@/lib/domain/language/words'

/** Stands between fields, so that no quoted phrase matches across two of them. */
const GAP = '0gap0'

/** A stem or concept as a token. The mark keeps it out of phrases and of prefix searches. */
export function termToken(term: string): string {
  return `0t${term}`
}

/** The text to index in an FTS5 table with the default tokenizer, for `searchQuery` to match. */
export function searchDocument({ content, slug }: { content: Content; slug: string }): string {
  const fields = [...stringsOf(content, fieldsWith('searched', true)), slug]
  const terms = new Set<string>()
  const passages = fields.map((field) => {
    const written = writtenWordsOf(field)
    for (const meaning of [...meaningsOf(field), ...written.map(meaningOfWord)]) {
      if (meaning) for (const term of [meaning.term, ...meaning.parts]) terms.add(term)
    }
    const words = written.map(fold)
    for (const word of words) terms.add(stem(word))
    return words.join(' ')
  })
  return [...passages, [...terms].map(termToken).join(' ')].join(` ${GAP} `)
}
