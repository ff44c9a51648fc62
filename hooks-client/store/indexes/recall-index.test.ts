import { createHash } from 'node:crypto'
import fc from 'fast-check'
import { beforeEach, describe, expect, it } from 'vitest'
import { Database } from '@/hooks-client/store/db/database'
import { contentOf, type ContentFields } from '@/lib/domain/content/content'
import { ANALYSIS_VERSION } from '@/lib/domain/language/version'
import { VOCABULARY } from '@/lib/domain/language/vocabulary'
import { TOPICS } from '@/lib/domain/relevance/topics'
import { dropFromRecall, indexForRecall, recall, RECALL_SCHEMA } from './recall-index'

const PNPM = 'Use pnpm instead of npm in this repository'
const ROOT = 'Container nie als root laufen lassen'
let db: Database

function index(row: number, rule: string, scope = '', fields: ContentFields = {}): void {
  const text = { en: { rule, mistake: '', correction: '' } }
  indexForRecall(db, row, scope, contentOf({ language: 'en', text, ...fields }))
}

function rows(prompt: string, scopes = ['']): number[] {
  return recall(db, scopes, prompt).map(({ row }) => row)
}

beforeEach(() => {
  db = new Database(':memory:')
  db.exec(RECALL_SCHEMA)
})

describe('recall', () => {
  it.each([
    [PNPM, 'Install the lodash package'],
    [PNPM, 'add zod as a dependency'],
    [PNPM, 'installier bitte die Abhängigkeiten'],
    [ROOT, 'write a Dockerfile for the service'],
    ['Store timestamps in UTC', 'die Termine sind seit der Sommerzeit um eine Stunde verschoben'],
    ['Datenbankmigrationen zuerst auf Staging testen', 'I need to migrate the database'],
    ['Check the file size before uploading', 'Groesse der Datei pruefen'],
    ['Restart the frobnicator after changing its config', 'update the frobnicator'],
    ['Keep functions small', 'write a small function for this'],
  ])('finds the only learning "%s" for "%s"', (rule, prompt) => {
    index(1, rule)
    expect(rows(prompt)).toEqual([1])
  })

  it.each([
    [PNPM, 'explain this function'],
    [PNPM, 'what is in this repository'],
    [PNPM, ''],
    [PNPM, 'yes please'],
    [ROOT, 'which container keeps soup fresh in the fridge'],
    ['Keep functions small', 'write a function'],
  ])('keeps "%s" to itself for "%s"', (rule, prompt) => {
    index(1, rule)
    expect(rows(prompt)).toEqual([])
  })

  it('leaves out a long rule that mentions the subject in passing', () => {
    const passing =
      'Sign each release with the key of the maintainer. Announce it in the chat, update the website, close the milestone, thank the contributors, and delete the old Docker image afterwards.'
    index(1, passing)
    expect(rows('write a Dockerfile for the service')).toEqual([])
    expect(rows('sign the next release')).toEqual([1])
  })

  it('finds a learning by its task words', () => {
    index(1, 'Ask Finance first', '', { taskWords: ['quarterly zorblat'] })
    expect(rows('prepare the zorblat')).toEqual([1])
  })

  it('finds the task at either end of a long prompt', () => {
    index(1, PNPM)
    const pasted = 'The meeting went well and everybody liked the new office.\n'.repeat(20_000)
    expect(rows(`${pasted}Now install the lodash package.`)).toEqual([1])
    expect(rows(`Install the lodash package. ${pasted}`)).toEqual([1])
    expect(rows(pasted)).toEqual([])
  })

  it('looks only in the given scopes', () => {
    index(1, PNPM, 'shop')
    index(2, PNPM, 'blog "x"')
    index(3, PNPM)
    expect(rows('install lodash', ['shop', '']).sort()).toEqual([1, 3])
    expect(rows('install lodash', ['blog "x"'])).toEqual([2])
    expect(rows('install lodash', [])).toEqual([])
  })

  it('gives equal learnings equal scores, and cuts none of them off', () => {
    for (let row = 1; row <= 8; row++) index(row, PNPM)
    const scores = recall(db, [''], 'install the package with npm').map(({ score }) => score)
    expect(scores).toEqual(Array(8).fill(scores[0]))
  })

  it('finds an old learning behind many that share one of its words', () => {
    index(1, 'Encrypt every invoice backup')
    const others = ['Number each invoice', 'Test the backup', 'Encrypt cookies']
    for (let row = 2; row < 400; row++) index(row, others[row % 3] ?? '')
    expect(rows('encrypt the backup of the invoices')[0]).toBe(1)
  })

  it('leaves no word of a dropped learning behind', () => {
    index(1, 'Restart the zanzibarq daily')
    index(2, PNPM)
    const holds = (): boolean =>
      [
        'SELECT 1 FROM recall_postings_data WHERE instr(block, CAST(? AS BLOB))',
        'SELECT 1 FROM recall_counts WHERE instr(term, ?)',
        'SELECT 1 FROM recall_profiles WHERE instr(profile, ?)',
      ].some((sql) => db.get(sql, 'anzibarq'))
    expect(holds()).toBe(true)
    dropFromRecall(db, 1)
    dropFromRecall(db, 99)
    expect(holds()).toBe(false)
  })

  it('answers after any edits and drops as a fresh index would', () => {
    const rule = fc.constantFrom(PNPM, ROOT, 'Pin the base image', '', '...', null)
    const step = fc.tuple(fc.integer({ min: 1, max: 5 }), rule, fc.constantFrom('', 'shop'))
    const answer = () => recall(db, ['shop', ''], 'install pnpm in the Dockerfile of the container')
    const replay = (steps: Iterable<[number, string | null, string]>) => {
      db = new Database(':memory:')
      db.exec(RECALL_SCHEMA)
      for (const [row, text, scope] of steps) {
        if (text === null) dropFromRecall(db, row)
        else index(row, text, scope)
      }
      db.exec(`INSERT INTO recall_postings (recall_postings) VALUES ('integrity-check')`)
      return answer()
    }
    fc.assert(
      fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
        expect(replay(steps)).toEqual(
          replay(new Map(steps.map((last) => [last[0], last])).values()),
        )
      }),
      { numRuns: 40 },
    )
  })

  it('takes any prompt', () => {
    index(1, PNPM)
    fc.assert(fc.property(fc.string({ unit: 'binary' }), (text) => rows(`${text} npm`).length <= 1))
  })

  it('has a new version whenever the vocabulary or the topics change', () => {
    const hash = createHash('sha256')
      .update(JSON.stringify([VOCABULARY, TOPICS]))
      .digest('hex')
    expect([ANALYSIS_VERSION, hash.slice(0, 12)]).toEqual([8, 'a7d3944fb74c'])
  })
})
