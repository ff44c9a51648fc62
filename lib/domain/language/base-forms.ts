type LookUp<Found> = (form: string) => Found | undefined

/** An ending, and what may stand in its place in the dictionary form. */
const ENDINGS: [ending: string, replacements: string[]][] = [
  ['s', ['']],
  ['ies', ['y']],
  ['ied', ['y']],
  ['es', ['']],
  ['ed', ['e', '']],
  ['ing', ['e', '']],
  ['ings', ['e', '']],
  ['ly', ['']],
  ['n', ['']],
  ['e', ['', 'en']],
  ['en', ['']],
  ['er', ['', 'e', 'en']],
  ['ern', ['']],
  ['em', ['']],
  ['t', ['en', 'n', '']],
  ['et', ['en', '']],
  ['st', ['en', 'n']],
  ['est', ['']],
  ['ung', ['en', 'n']],
  ['ungen', ['en', 'n']],
  ['bar', ['en']],
  ['able', ['e', '']],
  ['ation', ['e', 'ate', '']],
  ['', ['en', 'n']],
]
const MIN_BASE_LENGTH = 3
/** Three letters and any other ending are mostly another word: "car" and "cart". */
const AFTER_SHORT_BASE = new Set(['s', 'es', 'ed', 'ing', 'en'])

/** Changes inside a word, each tried on the word as it was written. */
const RESPELLINGS: [RegExp, string][] = [
  [/(t|bar)e[mnrs]?$/, '$1'],
  [/end(e[mnrs]?)?$/, 'en'],
  [/^([a-z]{0,7}?)ge(.{3,}?(?:t|en))(?:e[mnrs]?)?$/, '$1$2'],
  [/^([a-z]{2,7}?)zu(.{3,}en)$/, '$1$2'],
  [/([aou])e(?=.+e[nr]?$)/, '$1'],
  [/is(e[ds]?|ing|ation)$/, 'iz$1'],
  [/(.)\1(ed|ing|en|er|t)$/, '$1$2'],
]

/**
 * What `lookUp` finds for the dictionary form of a folded German or English word. Going from the
 * word to its possible forms spares stemming the whole vocabulary each time that a hook starts.
 */
export function findBaseForm<Found>(word: string, lookUp: LookUp<Found>): Found | undefined {
  let found = withAnyEnding(word, lookUp)
  for (let index = 0; !found && word.length > 4 && index < RESPELLINGS.length; index++) {
    const respelled = word.replace(...RESPELLINGS[index]!)
    if (respelled !== word) found = withAnyEnding(respelled, lookUp)
  }
  return found
}

function withAnyEnding<Found>(word: string, lookUp: LookUp<Found>): Found | undefined {
  let found = lookUp(word)
  for (let index = 0; !found && index < ENDINGS.length; index++) {
    const { 0: ending, 1: replacements } = ENDINGS[index]!
    if (word.length - ending.length < MIN_BASE_LENGTH || !word.endsWith(ending)) continue
    const base = word.slice(0, word.length - ending.length)
    for (const replacement of replacements) {
      const form = base + replacement
      if (form.length > MIN_BASE_LENGTH || AFTER_SHORT_BASE.has(ending)) found ??= lookUp(form)
    }
  }
  return found
}
