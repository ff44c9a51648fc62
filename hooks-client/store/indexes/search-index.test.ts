import fc from 'fast-check'
import { beforeEach, describe, expect, it } from 'vitest'
import { Database } from '@/hooks-client/store/db/database'
import { contentOf } from '@/lib/domain/content/content'
import { searchQuery } from '@/lib/domain/search/query'
import { dropFromSearch, indexForSearch, SEARCH_SCHEMA } from './search-index'

const RULES = [
  'Die Größe der Datenbankmigration vorher prüfen',
  'Never force-push to shared branches',
  'Use vitest for new tests',
  'Straßennamen per E-Mail bestätigen',
  'Restart the zanzibarService after deploying',
]
let db: Database

function index(row: number, rule: string): void {
  const text = { en: { rule, mistake: 'Quux', correction: '' } }
  const content = contentOf({ language: 'en', text, tags: [`label${row}`] })
  indexForSearch(db, row, { content, slug: `name${row}` })
}

function search(input: string, asYouType = false): number[] {
  const query = searchQuery(input, { asYouType })
  if (query === null) return []
  const sql = 'SELECT rowid FROM search_index WHERE search_index MATCH ? ORDER BY rowid'
  return db.all<{ rowid: number }>(sql, query).map(({ rowid }) => rowid)
}

beforeEach(() => {
  db = new Database(':memory:')
  db.exec(SEARCH_SCHEMA)
  RULES.forEach((rule, row) => index(row, rule))
})

describe('search', () => {
  it.each([
    ['groesse', [0]],
    ['size', [0]],
    ['Migrationen', [0]],
    ['database migration', [0]],
    ['branch', [1]],
    ['force-push', [1]],
    ['push the branch', [1]],
    ['never', [1]],
    ['strassennamen', [3]],
    ['email', [3]],
    ['E-Mail', [3]],
    ['zanzibar', [4]],
    ['zanzibarservice', [4]],
    ['zanz*', [4]],
    ['label2', [2]],
    ['vitest OR branches', [1, 2]],
    ['vitest branches', []],
    ['jest', []],
    ['"shared branches"', [1]],
    ['„shared branches“', [1]],
    ['"branches shared"', []],
    ['"branches quux"', []],
    ['OR "" (', []],
  ])('%s finds %j', (input, rows) => {
    expect(search(input)).toEqual(rows)
  })

  it('takes the word being typed as a prefix', () => {
    expect(search('shared bra', true)).toEqual([1])
    expect(search('"shared bra', true)).toEqual([1])
    expect(search('shared bra ', true)).toEqual([])
    expect(search('shared bra')).toEqual([])
  })

  it('follows edits and drops', () => {
    index(2, 'Use playwright')
    dropFromSearch(db, 1)
    dropFromSearch(db, 99)
    expect([search('vitest'), search('playwright'), search('branch')]).toEqual([[], [2], []])
  })

  it('never meets a syntax error', () => {
    const syntax = fc.constantFrom(
      '"',
      'OR',
      'AND',
      'NOT',
      'NEAR(',
      '*',
      '^',
      ':',
      '-',
      ' ',
      '\0',
      '\u0301',
      'a',
    )
    const input = fc
      .array(fc.oneof(syntax, fc.string({ unit: 'binary' })))
      .map((pieces) => pieces.join(''))
    fc.assert(fc.property(input, fc.boolean(), (text, asYouType) => void search(text, asYouType)))
    expect(search('a b-c OR '.repeat(5000))).toEqual([])
    expect(search('x '.repeat(5000))).toEqual([])
  })
})
