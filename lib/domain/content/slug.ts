import { textFor, type Content } from './content'

const GENERATED_LENGTH = 40
export const SLUG_PATTERN = /^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,99}$/u

const FILLER = new Set(
  'a an the this that of to in on for and is are be der die das den dem ein eine einen und'.split(
    ' ',
  ),
)
const SPELLED_OUT: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss' }

/** A readable name from the key or the rule, cut at a word. */
export function slugFor(content: Content): string {
  const source = content.key && !content.errorSignature ? content.key : textFor(content, 'en').rule
  const words = source
    .normalize('NFC')
    .toLowerCase()
    .replace(/[äöüß]/g, (letter) => SPELLED_OUT[letter] ?? letter)
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .split(/[^a-z0-9]+/)
    .filter((word) => word && !FILLER.has(word))
  let slug = words[0]?.slice(0, GENERATED_LENGTH) ?? 'learning'
  for (const word of words.slice(1)) {
    if (slug.length + 1 + word.length > GENERATED_LENGTH) break
    slug += `-${word}`
  }
  return slug
}

/** The names to try in turn. The id's random end settles a clash without counting upwards. */
export function slugChoices(slug: string, id: string): string[] {
  const stem = slug.slice(0, 80)
  return [slug, ...[4, 8, 16].map((length) => `${stem}-${id.slice(-length).toLowerCase()}`)]
}
