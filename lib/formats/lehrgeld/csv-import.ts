// Our CSV, and any spreadsheet with a column for the rule.
import { parse } from 'csv-parse/sync'
import {
  CATEGORIES,
  contentOf,
  FIX_TYPES,
  LANGUAGES,
  LEARNING_TYPES,
  type Content,
  type LearningText,
} from '@/lib/domain/content/content'
import type { RuleFile } from '@/lib/domain/learning/learning'
import { ruleFileSchema, triggersSchema } from '@/lib/domain/learning/schema'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import { Refusal } from '@/lib/domain/refusal'
import { Fields } from '@/lib/formats/input/fields'
import { damaged, MAX_LEARNINGS, refuseTooMany } from '@/lib/formats/input/refusals'
import { asTyped, parseJson } from '@/lib/formats/input/text'
import type { ImportEntry, Reading, ReadOptions } from '@/lib/formats/reading'
import { inItsLanguage } from '@/lib/formats/single-language'
import { columnName, fromTextCell, PATTERN_COLUMNS } from './csv-columns'
import { entryFields } from './json'

const DELIMITERS = [',', ';', '\t', '|']
const MAX_TITLE_LINES = 30

export function readCsv(text: string, options: ReadOptions): Reading | null {
  const header = findHeader(text)
  if (!header) return null
  const { columns, delimiter, line } = header
  const body = text.split('\n').slice(line).join('\n')
  const records = recordsOf(columns.includes('fingerprint') ? body : asTyped(body), delimiter)
  refuseTooMany(records.length)
  const last = records.at(-1)?.cells
  if (
    last &&
    last.length < columns.length &&
    !text.endsWith('\n') &&
    records.at(-2)?.cells.length !== last.length
  ) {
    throw damaged(`CSV: the last row has ${last.length} of ${columns.length} cells`)
  }
  const rows = records
    // Tables that were pasted together repeat their header.
    .filter(({ cells }) => cells.map(columnName).join() !== columns.join())
    .map(({ cells, row }) => ({
      row: line + row,
      read: () => rowOf(named(columns, cells), options),
    }))
  return { format: 'csv', updates: 'texts', rows }
}

/** The first line that names a rule column, and the delimiter that gives it most columns. */
function findHeader(
  text: string,
): { columns: string[]; delimiter: string; line: number } | undefined {
  return text.split('\n', MAX_TITLE_LINES).flatMap((line, index) =>
    DELIMITERS.map((delimiter) => ({
      delimiter,
      line: index + 1,
      columns: line.split(delimiter).map(columnName),
    }))
      .filter(
        ({ columns }) =>
          columns.some((name) => /^rule(de|en)?$/.test(name)) &&
          (columns.length > 1 || index === 0),
      )
      .filter(() => !/^\s*[#|]/.test(line))
      .sort((a, b) => b.columns.length - a.columns.length),
  )[0]
}

/** `row` counts as a spreadsheet does: a cell with line breaks is still one row. */
function recordsOf(body: string, delimiter: string): { cells: string[]; row: number }[] {
  try {
    const all = parse(body, {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== '\t',
      to: MAX_LEARNINGS * 2 + 2,
    })
    return all
      .map((cells, index) => ({ cells, row: index + 1 }))
      .filter(({ cells }) => cells.some((cell) => cell.trim()))
  } catch (error) {
    throw damaged(`CSV: ${error instanceof Error ? error.message : ''}`)
  }
}

function named(columns: string[], cells: string[]): Fields {
  if (cells.slice(columns.length).some((cell) => cell.trim())) {
    throw new Refusal('invalid', {
      en: `The row has ${cells.length} cells, the header ${columns.length}. Put text that holds the delimiter in quotes.`,
      de: `Die Zeile hat ${cells.length} Zellen, die Kopfzeile ${columns.length}. Setze Text mit dem Trennzeichen in Anführungszeichen.`,
    })
  }
  return new Fields(
    Object.fromEntries(
      columns.map((name, index) => [name, fromTextCell(cells[index]?.trim() ?? '')]),
    ),
  )
}

function rowOf(fields: Fields, options: ReadOptions): ImportEntry {
  const project = fields.text('project')
  const [category, legacy] = [fields.text('category'), fields.text('legacyMatching')]
  const known = CATEGORIES.find((name) => name === category?.toLowerCase())
  const content = contentOf({
    ...textsOf(fields),
    // Others call a subject area a category.
    topic: fields.text('topic') ?? (known ? null : category),
    key: fields.text('key'),
    category: known,
    tags: fields.list('tags'),
    type: fields.choice(LEARNING_TYPES, 'type'),
    hold: fields.flag('hold'),
    priority: fields.count('priority'),
    message: fields.text('message'),
    errorSignature: fields.text('errorSignature'),
    errorType: fields.text('errorType'),
    fixType: fields.choice(FIX_TYPES, 'fixType'),
    fixAction: fields.text('fixAction'),
    appliesTo: fields.list('appliesTo', /\n/),
    triggers: {
      ...Object.fromEntries(PATTERN_COLUMNS.map((name) => [name, fields.list(name, /\n/)])),
      sessionStart: fields.flag('sessionStart'),
      legacy: parseOrRefuse(triggersSchema.shape.legacy, legacy && parseJson(legacy)),
    },
  })
  return {
    ...entryFields(fields, options),
    content,
    slug: fields.text('slug'),
    ruleFile: ruleFileIn(fields.text('origin')),
    project: project?.toLowerCase() === 'global' ? null : project,
    points: fields.points('confidence'),
  }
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
