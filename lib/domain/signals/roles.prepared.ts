import frames from '@/lib/domain/words/frames.json' with { type: 'json' }
import { listedWords } from '@/lib/domain/words/lists'
import verdicts from '@/lib/domain/words/verdicts.json' with { type: 'json' }

/**
 * The lexicon, shelved by an entry's first two letters; a shelf is a run of ` entry=role `. The
 * client's build stores the result, so that a hook does not have to compute it.
 */
export const ROLE_SHELVES: Record<string, string> = {}

export const VERDICT_ROLES = Object.keys(verdicts)

for (const [role, entries] of Object.entries({ ...frames, ...verdicts })) {
  for (const entry of listedWords(entries).map((phrase) => phrase.replaceAll('-', '_'))) {
    const shelf = entry.slice(0, 2)
    ROLE_SHELVES[shelf] = `${ROLE_SHELVES[shelf] ?? ' '}${entry}=${role} `
  }
}
