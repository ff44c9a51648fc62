import { describe, expect, it } from 'vitest'
import { CATEGORIES } from '@/lib/domain/content/content'
import { DISPLAY_TYPES, displayTypeOf } from '@/lib/domain/content/display-type'
import { STATUSES } from '@/lib/domain/learning/learning'
import { readSourceFile } from '@/lib/formats/import/recognise'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import { learningPageWords } from '@/lib/i18n/dashboard/learning-page'
import { learningsWords } from '@/lib/i18n/dashboard/learnings'

const open = (text, name = 'x.csv') =>
  readSourceFile({ name, bytes: Buffer.from(text, 'utf8') }, { now: '2026-04-01T09:00:00.000Z' })
const sheet = (cells) =>
  open(`${Object.keys(cells).join(';')}\n${Object.values(cells).join(';')}\n`)
const entry = (cells) => sheet({ rule: 'Keep it short', ...cells }).rows[0].read()

describe.each(['de', 'en'])("the dashboard's words (%s)", (language) => {
  const words = learningWords[language]
  const { attributes, fields } = words
  const { facts, times } = learningPageWords[language]

  it('are understood as headings', () => {
    const { facets, updated } = learningsWords[language]
    const headings = [fields, attributes, facts, facets, { updated }].flatMap(Object.values)
    const ignored = headings.filter(
      (heading) => sheet({ rule_de: 'Kurz', [heading]: '1' }).ignoredColumns.length,
    )
    // Lehrgeld works these out by itself, or takes them only from lessons-learned.
    expect(new Set(ignored)).toEqual(
      new Set([attributes.models, attributes.translation, facets.tidying]),
    )
  })

  it('are understood as values', () => {
    for (const type of DISPLAY_TYPES)
      expect(
        displayTypeOf(entry({ [attributes.type]: words.displayTypes[type].name }).content),
      ).toBe(type)
    for (const category of CATEGORIES)
      expect(entry({ [attributes.category]: words.categories[category] }).content).toMatchObject({
        category,
        topic: null,
      })
    for (const status of STATUSES) {
      const { end, verdict } = entry({ Status: words.statuses[status] })
      expect(end?.status ?? verdict).toBe(status)
    }
    expect(
      entry({
        [fields.mistake]: 'Too long',
        [attributes.error]: 'E42',
        [`${fields.rule} (${words.languages.de})`]: 'Fass dich kurz',
        [attributes.language]: words.languages.en,
        [attributes.project]: words.everywhere,
        [attributes.priority]: words.priorityOf(7, 10),
        [words.confidence]: '0,65',
        [facts.applied]: times(3),
        [facts.helped]: times(1),
      }),
    ).toMatchObject({
      project: null,
      points: 65,
      tally: { applied: 3, helped: 1 },
      content: {
        priority: 7,
        errorSignature: 'E42',
        text: { en: { mistake: 'Too long' }, de: { rule: 'Fass dich kurz' } },
      },
    })
  })
})

it.each(['Trigger', 'Auslöser'])('tells commands from files in a column %s', (heading) => {
  expect(entry({ [heading]: '"npm install\n**/*.sql"' }).content.triggers).toMatchObject({
    commandPatterns: [expect.stringMatching(/^npm install/)],
    pathPatterns: ['**/*.sql'],
  })
})

it('names each ignored column that holds something', () => {
  expect(
    open('Regel;Ticket;Notiz;Thema;Topic;\nKurz halten;X-1;;Stil;Style;lose\n').ignoredColumns,
  ).toEqual(['Ticket', 'Topic', '#6'])
})

it.each([
  '3/20/2026',
  '20/3/2026',
  '03/20/26',
  '20.03.26',
  '20-03-2026',
  '20. März 2026',
  '20. Mrz 26',
  '20-Mar-26',
  'March 20, 2026',
  '3/20/2026 12:00 AM',
])('reads the date %s', (date) => {
  expect(entry({ 'Erstellt am': date }).createdAt).toBe('2026-03-20T00:00:00.000Z')
})

it("reads a doubtful date as the table's other dates are written, if they agree", () => {
  const first = (...others) =>
    open(
      ['rule,createdAt', ...['3/4/2026', ...others].map((date) => `Be brief,${date}`)].join('\n'),
    ).rows[0].read().createdAt
  expect(first('3/20/2026')).toMatch(/^2026-03-04/)
  expect(first('20/3/2026')).toMatch(/^2026-04-03/)
  expect(() => first('3/20/2026', '20/3/2026')).toThrow(/could be swapped/)
})

it.each([
  ['rules.xlsx', 'PK\x03\x04\x14\0'],
  ['download', 'PK\x03\x04\x14\0xl/workbook.xml'],
])('advises to save the workbook %s as CSV', (name, bytes) => {
  expect(() => open(bytes, name)).toThrow(/Save the sheet as CSV/)
})

it.each(['\n', ';\n'])('reads past very many empty rows (%j)', (empty) => {
  const { rows } = open(
    `rule;topic\nBe brief;Style\n${empty.repeat(250_000)}Be kind;Style\n${empty.repeat(2 ** 20)}`,
  )
  expect(rows.map(({ row }) => row)).toEqual([2, 250_003])
})

it('refuses a table with too many rows, and drops none of them', () => {
  expect(() => open(`rule;topic\n${';\n'.repeat(400_000)}Be kind;Style\n`)).toThrow(/400,000 rows/)
})
