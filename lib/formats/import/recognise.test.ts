import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { isRefusal } from '@/lib/domain/refusal'
import { MAX_BYTES } from '@/lib/formats/input/refusals'
import { fixture } from '@/lib/formats/testing/files'
import { readSourceFile } from './recognise'

const OPTIONS = { now: '2026-03-02T09:00:00.000Z' }
const open = (name, content = fixture(name)) =>
  readSourceFile({ name, bytes: Buffer.from(content) }, OPTIONS)
const rows = (...args) => open(...args).rows.map((row) => row.read())
const FILES = {
  'team-learnings.json': 'team-file',
  'knowledge-base.md': 'knowledge-base',
  'queues.md': 'retro',
  'rules.md': 'agent-rules',
  'learnings.csv': 'csv',
  'feedback.jsonl': 'feedback',
  'lesson-manifest.json': 'lessons-learned',
}

describe.each(Object.entries(FILES))('%s', (name, format) => {
  const text = fixture(name)

  it('is recognised by its content', () => expect(open('download', text).format).toBe(format))

  it.each([
    ['a BOM and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['old Mac line ends and empty lines around', `\r${text.replaceAll('\n', '\r')}\r\r`],
    ['a code fence around it', name.endsWith('.md') ? text : `\`\`\`\n${text}\`\`\`\n`],
    ['decomposed umlauts', /md|csv/.test(name) ? text.normalize('NFD') : text],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['Windows-1252', Buffer.from(text.replace('→', '->'), 'latin1')],
  ])('reads the same with %s', (_how, saved) => {
    const told = (content) => [
      rows(name, content).map(({ ruleFile, ...row }) => row),
      open(name, content).corrections?.map(({ id }) => id),
    ]
    expect(told(saved)).toEqual(told(text))
  })

  it('gives rows or a refusal, wherever it is cut or changed', () => {
    fc.assert(
      fc.property(
        fc.nat(text.length),
        fc.nat(40),
        fc.constantFrom('', 'null', '"', '\n', '[]', '{}'),
        (at, length, put) => {
          try {
            return Array.isArray(rows(name, text.slice(0, at) + put + text.slice(at + length)))
          } catch (error) {
            return isRefusal(error)
          }
        },
      ),
    )
  })
})

describe('Markdown', () => {
  it('reads a knowledge base, splitting a heading at its first colon', () => {
    expect(rows('knowledge-base.md')).toMatchObject([
      {
        verdict: 'approved',
        createdAt: '2026-01-31T00:00:00.000Z',
        content: {
          topic: 'Preise',
          text: { de: { rule: 'Beträge in Cent speichern: nie als Gleitkommazahl' } },
        },
      },
      {
        createdAt: '2026-02-05T00:00:00.000Z',
        content: { text: { en: { correction: 'Send it to the team list first' } } },
      },
    ])
  })

  it("reads a retro file, with the line that the toolkit's counter swallowed", () => {
    expect(rows('queues.md')).toMatchObject([
      {
        points: 85,
        tally: { observations: 3 },
        content: {
          topic: 'queues',
          key: 'make-jobs-idempotent',
          category: 'design',
          tags: ['queue', 'jobs'],
          text: { en: { correction: 'A job may run twice, so it must check before it writes.' } },
        },
      },
      {
        end: { status: 'graduated', target: 'agents/worker.md' },
        content: { key: 'name-the-queue' },
      },
    ])
  })

  it('reads rule bullets, but not code or our own block', () => {
    expect(
      rows('rules.md').map(({ content }) => [
        content.topic,
        content.language,
        content.text[content.language].correction || content.text[content.language].rule,
      ]),
    ).toEqual([
      ['Testing', 'en', 'Always run the unit tests before you commit, also for small changes.'],
      ['Testing', 'en', 'Use the fixtures folder for test data\n- never real customer files'],
      ['Sprache', 'de', 'Fehlermeldungen für Kunden immer auf Deutsch und mit Grüßen schreiben.'],
    ])
  })
})

describe('a spreadsheet', () => {
  it('reads as German Excel saves it, with a title, empty rows and headings in its own words', () => {
    const saved = [
      'Unsere Regeln;;;;;;;',
      ';;;;;;;',
      'REGEL;Fehler; Korrektur ;Thema;Konfidenz;Priorität;Created at;Projekt',
      'Round prices only for display;Totals drifted, by one cent;Keep whole cents until the view;Money;85%;7;31.01.2026;Global',
      '',
      'Die Größe jeder Datei vor dem Hochladen prüfen;Der Server lehnte große Dateien ab;Vorher mit stat prüfen;Upload;0,6;4;14.2.2026;webshop',
      ';;;;;;;',
    ]
    expect(rows('x.csv', saved.join('\r\n'))).toEqual(rows('learnings.csv').slice(0, 2))
    expect(open('x.csv', saved.join('\r\n')).rows.map(({ row }) => row)).toEqual([4, 6])
  })

  it.each(['01/02/2026', '31.02.2026'])('does not guess at the date %s', (date) => {
    expect(() => rows('x.csv', `rule,createdAt\nKeep it short,${date}\n`)).toThrow(
      /"createdAt" must be a date/,
    )
  })
})

it("tells the kinds of skill-creator's corrections apart, and passes over ratings", () => {
  expect(open('feedback.jsonl').corrections.map(({ skill, kind }) => `${skill} ${kind}`)).toEqual([
    'release addition',
    'release removal',
    'deploy rewrite',
  ])
})

it.each([
  ['', /empty/],
  [fixture('team-learnings.json').slice(0, 500), /truncated/],
  [fixture('feedback.jsonl').slice(0, -20), /truncated/],
  [fixture('learnings.csv').slice(0, -40), /truncated/],
  ['{\n<<<<<<< HEAD\n=======\n>>>>>>> main\n}', /conflict markers/],
  ['{"name":"webshop"}', /JSON without learnings/],
  ['{"format":"lehrgeld","version":2,"learnings":[]}', /version 2/],
  ['# Shopping\n\n- two apples\n- some bread\n', /text without learnings/],
  [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13]), /binary/],
  [`SQLite format 3\0${'x'.repeat(200)}`, /damaged/],
  [`[${'{"summary":""},'.repeat(200_000)}{}]`, /more than 200,000/],
])('refuses file %# with the cause', (content, cause) =>
  expect(() => open('file', content)).toThrow(cause),
)

it('refuses more than 100 MB unread', () => {
  expect(() =>
    readSourceFile({ name: 'x', bytes: new Uint8Array(MAX_BYTES + 1) }, OPTIONS),
  ).toThrow(/100 MB/)
})
