import { describe, expect, it } from 'vitest'
import { entryOfForm } from '../language/lexicon'
import { TOPICS, topicStrengths } from './topics'

const lines = TOPICS

describe('topics', () => {
  it('are lines of core concepts, a comma and hints', () => {
    expect(lines.filter((line) => !/^\w+( \w+)*,( \w+)+$/.test(line))).toEqual([])
  })

  it('call each concept by its name in the vocabulary', () => {
    const members = lines.flatMap((line) => line.match(/\w+/g) ?? [])
    expect(members.filter((member) => entryOfForm(member)?.family !== member)).toEqual([])
  })

  it('grow stronger when several terms agree', () => {
    const strongest = (...terms: string[]): number => {
      const reading = { core: 0.5, hint: 0.2, agreement: 1 }
      return Math.max(...topicStrengths(new Map(terms.map((term) => [term, 1])), reading).values())
    }
    expect(strongest('layer', 'dockerfile')).toBeGreaterThan(strongest('layer', 'invoice'))
  })
})
