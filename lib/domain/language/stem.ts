import { memoize } from '@/lib/domain/memoize'

const ENDING = /(?:ungen|ung|ings|ing|ies|ied|ern|ers|ten|tes|ter|te|ed|en|er|es|em|et|e|s|t|y)$/
const MIN_STEM_LENGTH = 4
const MAX_CACHED_WORDS = 20_000

/**
 * A light stem of a folded word. One set of rules serves German and English, because developers mix
 * them within a sentence and even within a word ("gepusht").
 */
export const stem = memoize(MAX_CACHED_WORDS, (word) => {
  if (word.length <= 3 || /\d/.test(word)) return word
  let base = word.replace(/([aou])e(?=.)/g, '$1').replace(/^ge(?=.{4,}t(?:e[mnrs]?)?$)/, '')
  for (let round = 0; round < 3; round++) {
    const ending = ENDING.exec(base.slice(MIN_STEM_LENGTH))?.[0]
    if (!ending) break
    base = base.slice(0, -ending.length)
  }
  return base.replace(/^(...)s$/, '$1').replace(/^(..+)(.)\2$/, '$1$2')
})
