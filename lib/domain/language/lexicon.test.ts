import { describe, expect, it } from 'vitest'
import { entryOfForm } from './lexicon'
import { VOCABULARY } from './vocabulary'
import { isStopWord } from './words'

const words = Object.values(VOCABULARY)
  .flat()
  .join(' ')
  .replaceAll('-', '')
  .split(/[\s,>]+/)
  .filter(Boolean)

describe('the vocabulary', () => {
  it('has every word folded, once, and not among the stop words', () => {
    const seen = new Set<string>()
    const faulty = words.filter(
      (word) =>
        seen.size === seen.add(word).size || !/^[a-z0-9]{2,}$/.test(word) || isStopWord(word),
    )
    expect(faulty).toEqual([])
  })

  it('finds every word', () => {
    expect(words.filter((word) => !entryOfForm(word))).toEqual([])
  })

  it('tells synonyms from kin', () => {
    expect(entryOfForm('datenbank')).toEqual({
      concept: 'database',
      family: 'database',
      sphere: 'work',
    })
    expect(entryOfForm('vitest')).toEqual({ concept: 'vitest', family: 'jest', sphere: 'work' })
  })
})
