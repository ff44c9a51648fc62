// Our CSV, and any spreadsheet with a column for the rule.
import { CsvError, parse } from 'csv-parse/sync'
import {
  CATEGORIES,
  contentOf,
  FIX_TYPES,
  LANGUAGES,
  type Content,
  type LearningText,
} from '@/lib/domain/content/content'
import { DISPLAY_TYPES } from '@/lib/domain/content/display-type'
import { readTriggers } from '@/lib/domain/learning/input'
import type { RuleFile } from '@/lib/domain/learning/learning'
import { ruleFileSchema, triggersSchema } from '@/lib/domain/learning/schema'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import { excerpt } from '@/lib/domain/redaction/excerpt'
import { Refusal } from '@/lib/domain/refusal'
import { fieldKey, Fields } from '@/lib/formats/input/fields'
import { damaged, MAX_LEARNINGS, refuseTooMany } from '@/lib/formats/input/refusals'
import { asTyped, parseJson } from '@/lib/formats/input/text'
import {
  CELL_FIELDS,
  type CellField,
  type ImportEntry,
  type Reading,
  type ReadOptions,
} from '@/lib/formats/reading'
import { inItsLanguage } from '@/lib/formats/single-language'
import { fromTextCell, PATTERN_COLUMNS } from './csv-columns'
import { DATE_COLUMNS, dateOrderOf, isoDate } from './csv-dates'
import { columnsFor } from './csv-headings'
import { ownValue } from './csv-values'
import { entryFields } from './json'

const DELIMITERS = [',', ';', '\t', '|']
const NEVER_EMPTY: CellField[] = ['category', 'type', 'priority']
const MAX_TITLE_LINES = 30
/** Empty rows take time to read too. */
const MAX_ROWS = 2 * MAX_LEARNINGS
const MAX_HEADER_LENGTH = 20_000
const MAX_HEADING_LENGTH = 60

export function readCsv(text: string, options: ReadOptions): Reading | null {
  const header = findHeader(text)
  if (!header) return null
  const { headings, columns, delimiter, line } = header
  const body = text.slice(text.split('\n', line).join('\n').length + 1)
  const records = recordsOf(columns.includes('fingerprint') ? body : asTyped(body), delimiter)
  const last = records.at(-1)?.cells
  if (
    last &&
    last.length < columns.length &&
    !text.endsWith('\n') &&
    records.at(-2)?.cells.length !== last.length
  ) {
    throw damaged(`CSV: the last row has ${last.length} of ${columns.length} cells`)
  }
  // Tables that were pasted together repeat their header.
  const table = records.filter(
    ({ cells }) => cells.map(fieldKey).join() !== headings.map(fieldKey).join(),
  )
  const cellsAt = (at: number): string[] => table.map(({ cells }) => cells[at] ?? '')
  const dateOrder = dateOrderOf(
    columns.flatMap((column, at) => (DATE_COLUMNS.includes(column ?? '') ? cellsAt(at) : [])),
  )
  const valueOf = (column: string, cell: string): string =>
    DATE_COLUMNS.includes(column) ? isoDate(column, cell, dateOrder) : ownValue(column, cell)
  const rows = table.map(({ cells, row }) => ({
    row: line + row,
    read: () => rowOf(named(columns, cells, valueOf), options),
  }))
  const ignoredColumns = headings.flatMap((heading, at) =>
    !columns[at] && cellsAt(at).some((cell) => cell.trim())
      ? [excerpt(heading, MAX_HEADING_LENGTH) || `#${at + 1}`]
      : [],
  )
  return { format: 'csv', updates: 'texts', rows, ignoredColumns }
}

interface Header {
  headings: string[]
  /** Our name for each, or `null` for a column that is ignored. */
  columns: (string | null)[]
  delimiter: string
  line: number
}

/** The first line that names a rule column, and the delimiter that gives it most columns. */
export function findHeader(text: string): Header | undefined {
  return text.split('\n', MAX_TITLE_LINES).flatMap((line, index) =>
    DELIMITERS.map((delimiter): Header => {
      const headings = headingsIn(line, delimiter)
      return { headings, columns: columnsFor(headings), delimiter, line: index + 1 }
    })
      .filter(
        ({ columns }) =>
          columns.some((name) => /^rule(_de|_en)?$/.test(name ?? '')) &&
          (columns.length > 1 || index === 0),
      )
      .filter(() => !/^\s*(?:\||#(?![,;\t]))/.test(line))
      .sort((a, b) => b.columns.length - a.columns.length),
  )[0]
}

/** A heading in quotes may hold the delimiter. */
function headingsIn(line: string, delimiter: string): string[] {
  if (line.length > MAX_HEADER_LENGTH) return []
  try {
    const [cells = []] = parse(line, dialect(delimiter))
    return cells.map((cell) => cell.trim())
  } catch {
    return []
  }
}

function dialect(delimiter: string) {
  return { delimiter, relax_column_count: true, relax_quotes: true, ltrim: delimiter !== '\t' }
}

/** `row` counts as a spreadsheet does: a cell with line breaks is still one row. */
function recordsOf(body: string, delimiter: string): { cells: string[]; row: number }[] {
  const filled: { cells: string[]; row: number }[] = []
  try {
    parse(withoutEmptyEnd(body, delimiter), {
      ...dialect(delimiter),
      skip_empty_lines: true,
      on_record(cells, { records, empty_lines }) {
        if (cells.some((cell) => cell.trim())) filled.push({ cells, row: records + empty_lines })
        refuseTooMany(filled.length)
        if (records > MAX_ROWS) throw tooManyRows()
        return null
      },
    })
  } catch (error) {
    throw error instanceof CsvError ? damaged(`CSV: ${error.message}`) : error
  }
  return filled
}

/** A spreadsheet may save a million empty rows below its table. */
function withoutEmptyEnd(body: string, delimiter: string): string {
  let end = body.length
  while (end > 0 && `${delimiter} \r\n`.includes(body.charAt(end - 1))) end--
  return body.slice(0, body.indexOf('\n', end) + 1 || undefined)
}

function tooManyRows(): Refusal {
  return new Refusal('too_large', {
    en: `The table has more than ${MAX_ROWS.toLocaleString('en')} rows. Delete the empty ones.`,
    de: `Die Tabelle hat mehr als ${MAX_ROWS.toLocaleString('de')} Zeilen. Lösche die leeren.`,
  })
}

function named(
  columns: Header['columns'],
  cells: string[],
  valueOf: (column: string, cell: string) => string,
): Fields {
  if (cells.slice(columns.length).some((cell) => cell.trim())) {
    throw new Refusal('invalid', {
      en: `The row has ${cells.length} cells, the header ${columns.length}. Put text that holds the delimiter in quotes.`,
      de: `Die Zeile hat ${cells.length} Zellen, die Kopfzeile ${columns.length}. Setze Text mit dem Trennzeichen in Anführungszeichen.`,
    })
  }
  return new Fields(
    Object.fromEntries(
      columns.flatMap((name, at) =>
        name ? [[name, valueOf(name, fromTextCell(cells[at]?.trim() ?? ''))]] : [],
      ),
    ),
  )
}

function rowOf(fields: Fields, options: ReadOptions): ImportEntry {
  const project = fields.text('project')
  const [category, legacy] = [fields.text('category'), fields.text('legacyMatching')]
  const known = CATEGORIES.find((name) => name === category?.toLowerCase())
  const type = fields.choice(DISPLAY_TYPES, 'type')
  const lines = (name: string): string[] => fields.list(name, /\n/)
  const mixed = readTriggers(lines('trigger'))
  const patterns = PATTERN_COLUMNS.map((name) => [name, [...lines(name), ...(mixed[name] ?? [])]])
  const [revisionId, exportedPoints] =
    /^(\w{26})\/(\d{1,3})$/.exec(fields.text('exportedAs') ?? '')?.slice(1) ?? []
  const content = contentOf({
    ...textsOf(fields),
    // Others call a subject area a category.
    topic: fields.text('topic') ?? (known ? null : category),
    key: fields.text('key'),
    category: known,
    tags: fields.list('tags'),
    type: type === 'hold' ? 'hint' : type,
    hold: type === 'hold' || fields.flag('hold'),
    taskWords: fields.list('taskWords'),
    examples: { fires: lines('fires'), passes: lines('passes') },
    priority: fields.count('priority'),
    message: fields.text('message'),
    errorSignature: fields.text('errorSignature'),
    errorType: fields.text('errorType'),
    fixType: fields.choice(FIX_TYPES, 'fixType'),
    fixAction: fields.text('fixAction'),
    appliesTo: lines('appliesTo'),
    triggers: {
      ...Object.fromEntries(patterns),
      sessionStart: fields.flag('sessionStart'),
      legacy: parseOrRefuse(triggersSchema.shape.legacy, legacy && parseJson(legacy)),
    },
  })
  const entry = entryFields(fields, options)
  return {
    ...entry,
    // An old date of creation is no sign that the rule has gone stale.
    tally: { ...entry.tally, lastSeen: entry.tally?.lastSeen ?? options.now },
    revisionId,
    cells: {
      stated: statedFields(fields, content),
      exportedPoints: exportedPoints ? Number(exportedPoints) : undefined,
    },
    content,
    slug: fields.text('slug'),
    ruleFile: ruleFileIn(fields.text('origin')),
    project: project?.toLowerCase() === 'global' ? null : project,
    points: fields.points('confidence'),
  }
}

/** An empty cell says nothing, except in our own export, where someone has emptied it. */
function statedFields(fields: Fields, content: Content): CellField[] {
  const isOurs = fields.text('exportedAs') !== undefined
  const isFilled = (name: string): boolean => fields.raw(name) !== undefined
  const follows: Partial<Record<CellField, boolean>> = {
    topic: content.topic !== null,
    hold: isFilled('type') && !fields.has('hold'),
    commandPatterns: isFilled('trigger'),
    pathPatterns: isFilled('trigger'),
  }
  const isEmptied = (name: CellField): boolean =>
    isOurs && fields.has(name) && !NEVER_EMPTY.includes(name)
  return CELL_FIELDS.filter((name) => follows[name] || isFilled(name) || isEmptied(name)).filter(
    // A category that we do not know was taken for the topic.
    (name) => name !== 'category' || fields.text(name)?.toLowerCase() === content.category,
  )
}

/** "apps/web/AGENTS.md:12-13". In someone else's spreadsheet, an origin may be anything else. */
function ruleFileIn(cell = ''): RuleFile | undefined {
  const [, file, line, endLine = line] = /^(.+):(\d+)(?:-(\d+))?$/.exec(cell) ?? []
  if (!file) return undefined
  return parseOrRefuse(ruleFileSchema, { file, line: Number(line), endLine: Number(endLine) })
}

function textsOf(fields: Fields): Pick<Content, 'language' | 'text'> {
  const side = (suffix: string): LearningText | undefined => {
    const [rule, mistake = '', correction = ''] = ['rule', 'mistake', 'correction'].map((name) =>
      fields.text(name + suffix),
    )
    return rule ? { rule, mistake, correction } : undefined
  }
  const given = fields.choice(LANGUAGES, 'language')
  const [de, en, plain] = [side('de'), side('en'), side('')]
  const text: Content['text'] = { ...(de && { de }), ...(en && { en }) }
  fields.required('rule', 'rule_de', 'rule_en')
  if (!plain) return { language: given && text[given] ? given : de ? 'de' : 'en', text }
  const language = given ?? (en ? 'de' : de ? 'en' : inItsLanguage(plain).language)
  return { language, text: { ...text, [language]: plain } }
}
