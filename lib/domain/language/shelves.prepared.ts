import { groupsIn } from '@/lib/domain/words/lists'
import { VOCABULARY, type Sphere } from './vocabulary'

/**
 * The vocabulary, shelved by a word's first two letters. A shelf is a run of `|word:` and the word's
 * sphere, by its initial. The name of its concept follows if that is another word, or ">" and the name
 * of its family. The client's build stores the result, so that a hook does not have to compute it.
 */
export const SHELVES: Record<string, string> = {}

function shelve(entry: string, sphere: Sphere): void {
  const [synonyms = [], kin = []] = groupsIn(entry.replaceAll('-', ''))
  const [name] = synonyms
  if (!name) return
  const put = (word: string, meaning: string): void => {
    const shelf = word.slice(0, 2)
    SHELVES[shelf] = `${SHELVES[shelf] ?? '|'}${word}:${sphere.charAt(0)}${meaning}|`
  }
  for (const word of synonyms) put(word, word === name ? '' : name)
  for (const word of kin) put(word, `>${name}`)
}

for (const sphere of Object.keys(VOCABULARY) as Sphere[]) {
  for (const entry of VOCABULARY[sphere]) shelve(entry, sphere)
}
