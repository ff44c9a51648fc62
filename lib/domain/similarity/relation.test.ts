import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import Libsql from 'libsql'
import { describe, expect, it } from 'vitest'
import { contentOf } from '@/lib/domain/content/content'
import { PNPM_TEXT, sampleContent } from '@/lib/domain/testing/samples'
import { candidateProbes, likeliest, similarityTerms } from './candidates'
import { relate, relateRules, saysTheSame, type Relation } from './relation'

const PAIRS = readFileSync('bench/eval/data/pairs.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as { a: string; b: string; label: Relation })

const english = (rule: string, mistake = '') =>
  contentOf({ language: 'en', text: { en: { rule, mistake, correction: '' } } })

describe('relateRules', () => {
  it.each<[string, string, Relation]>([
    ['Indent with tabs, not spaces.', 'Never indent with spaces.', 'same'],
    ['Indent with tabs, not spaces.', 'Never indent with tabs.', 'conflict'],
    ['Never deploy without a backup.', 'Deploy without a backup.', 'conflict'],
    ['Tokens expire after an hour.', 'Tokens expire after 60 minutes.', 'same'],
    ['Tokens expire after an hour.', 'Tokens expire after a day.', 'conflict'],
    ['The worker calls the scheduler.', 'The scheduler calls the worker.', 'conflict'],
    ['Use tabs in Makefiles.', 'Use spaces in Python.', 'different'],
    ['Never log passwords.', 'Passwörter niemals loggen.', 'same'],
    ['Never log passwords.', 'Passwörter immer loggen.', 'conflict'],
    ['Sort the list by price by default.', 'By default the list is sorted by age.', 'conflict'],
    ['Store uploads in the database.', 'Uploads are stored on a disk.', 'conflict'],
    ['Mock the database in service tests.', 'Service tests use a real database.', 'different'],
    ['Log the request body on errors.', 'On errors log only the request.', 'different'],
    ['Compare values with ===.', 'Compare values with ==.', 'conflict'],
    ['Clean up with git branch -d.', 'Clean up with git branch -D.', 'conflict'],
    ['Never run git branch -D.', 'Never run git branch -M.', 'different'],
    ['Compare values with ===!', 'Compare values with ===.', 'same'],
    ['Delete logs after 30 days.', 'Delete logs after 90 days.', 'conflict'],
    ['Use pnpm instead of npm.', 'Do not use pnpm instead of npm.', 'conflict'],
    ['Use pnpm instead of npm.', 'Never use npm instead of pnpm.', 'same'],
    ['Nutze pnpm statt npm.', 'Nutze nie pnpm statt npm.', 'conflict'],
    ['Prefer interfaces over types.', 'Do not prefer interfaces over types.', 'conflict'],
    [
      'Format: `uv run --frozen ruff format .`',
      'Lint: `uv run --frozen ruff check . --fix`',
      'different',
    ],
    [
      'Before a commit run `uv run ruff format`.',
      'Before a commit run `uv run ruff check`.',
      'different',
    ],
    ['Use `cargo fmt`.', 'Use `cargo fmt --check`.', 'different'],
    [
      'Always run `ruff check --fix` before a commit.',
      'Run `ruff check --fix` before you commit.',
      'same',
    ],
    ['', '', 'different'],
  ])('%s | %s: %s', (a, b, relation) => {
    expect(relateRules(a, b)).toBe(relation)
  })

  it('keeps its level on our evaluation set', () => {
    const judged = PAIRS.map(({ a, b, label }) => ({ label, answer: relateRules(a, b) }))
    const conflicts = judged.filter(({ label }) => label === 'conflict')
    const merged = conflicts.filter(({ answer }) => answer === 'same')
    expect(
      judged.filter(({ label, answer }) => label === answer).length / judged.length,
    ).toBeGreaterThan(0.8)
    expect(merged.length / conflicts.length).toBeLessThanOrEqual(1 / 30)
  })

  it('does not depend on which rule comes first', () => {
    for (const { a, b } of PAIRS) expect(relateRules(b, a), a).toBe(relateRules(a, b))
  })

  it('takes any text', () => {
    fc.assert(
      fc.property(
        fc.string({ unit: 'grapheme' }),
        (text) => relateRules(`a ${text}`, `A ${text}`) === 'same',
      ),
    )
  })
})

describe('relate', () => {
  it('finds the same rule in the other language', () => {
    const german = contentOf({ language: 'de', text: { de: PNPM_TEXT.de } })
    expect(relate(german, english(PNPM_TEXT.en.rule))).toBe('same')
  })

  it('lets a contradiction win over an identical mistake', () => {
    const opposite = english('Use npm instead of pnpm in this repository.', PNPM_TEXT.en.mistake)
    expect(relate(sampleContent(), opposite)).toBe('conflict')
  })

  it('takes a like mistake for a near-duplicate, which does not say the same', () => {
    const near = english(
      'Check the working tree before pushing.',
      'npm install created a new lockfile.',
    )
    expect(relate(sampleContent(), near)).toBe('same')
    expect(saysTheSame(sampleContent(), near)).toBe(false)
    expect(saysTheSame(sampleContent(), sampleContent())).toBe(true)
  })

  it('keeps the fixes of two errors apart, however alike they read', () => {
    const fix = (rule: string, errorSignature: string) => ({
      ...english(rule, `npm failed with this error: npm ERR! ${errorSignature}`),
      errorSignature,
    })
    expect(relate(fix('Run pnpm install.', 'EPROTO'), fix('Start the proxy.', 'ECONN'))).toBe(
      'different',
    )
  })

  it('does not take two empty mistakes for alike', () => {
    expect(relate(english('Sign every commit.'), english('Compress all images.'))).toBe('different')
  })
})

it('finds nearly all partners through a full-text index', () => {
  const db = new Libsql(':memory:')
  db.exec('CREATE VIRTUAL TABLE rules USING fts5(terms)')
  const related = PAIRS.filter(({ a, b }) => relateRules(a, b) !== 'different')
  const insert = db.prepare('INSERT INTO rules (rowid, terms) VALUES (?, ?)')
  related.forEach(({ b }, row) => insert.run(row, similarityTerms(english(b)).join(' ')))
  const search = db.prepare('SELECT rowid FROM rules WHERE rules MATCH ?')
  const rowsWith = (term: string) =>
    (search.all(term) as { rowid: number }[]).map(({ rowid }) => rowid)
  const found = related.filter(({ a }, row) =>
    candidateProbes(english(a)).some((terms) => likeliest(terms.map(rowsWith), 5).includes(row)),
  )
  db.close()
  expect(found.length / related.length).toBeGreaterThan(0.95)
})
