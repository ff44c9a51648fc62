// Tells the formats apart by their content.
import { Refusal } from '@/lib/domain/refusal'
import { readCortexDatabase } from '@/lib/formats/cortex/database'
import { readKnowledgeBase } from '@/lib/formats/cortex/knowledge-base'
import { isTeamFile, readTeamFile } from '@/lib/formats/cortex/team-file'
import { markdownLines } from '@/lib/formats/input/markdown'
import {
  refuseConflictMarkers,
  refuseOversize,
  refuseOversizeRuleFile,
  refuseTooMany,
  unknownFormat,
} from '@/lib/formats/input/refusals'
import { isSqlite, readSqlite } from '@/lib/formats/input/sqlite'
import { asTyped, decodeText, parseJson } from '@/lib/formats/input/text'
import { findHeader, readCsv } from '@/lib/formats/lehrgeld/csv-import'
import { readOwnJson } from '@/lib/formats/lehrgeld/json'
import { refuseOwnMarkdown } from '@/lib/formats/lehrgeld/markdown'
import { readLessonsDatabase, readLessonsJson } from '@/lib/formats/lessons-learned/stores'
import type { Reading, ReadOptions } from '@/lib/formats/reading'
import { isRuleFile } from '@/lib/formats/rule-files/paths'
import { readRuleFile } from '@/lib/formats/rule-files/read'
import { readFeedback } from '@/lib/formats/skill-feedback'
import { readToolkitDatabase } from '@/lib/formats/toolkit/database'
import { readRetro } from '@/lib/formats/toolkit/retro'

const IS_JSON = /^\s*(\{|\[\s*([{\]]|$))/
const JSON_OF_LEARNINGS =
  /"(?:learnings|lessons|schemaVersion|skill_?name|mistake|solution|toolNames)"\s*:/i
const IS_NOTES = /#\s+(?:Retro:|Knowledge Base)|\[Source:|[-*+]\s+[*_]*(?:Fehler|Mistake)[*_]*\s*:/i

const WITHOUT_LEARNINGS = {
  json: { en: 'it is JSON without learnings', de: 'es ist JSON ohne Learnings' },
  text: {
    en: 'it is text without learnings: no rule bullets, and no table with a column "rule"',
    de: 'es ist Text ohne Learnings: keine Regeln als Liste und keine Tabelle mit einer Spalte „Regel“',
  },
}

export interface SourceFile {
  /** Without its folder. Only a retro file's topic, and doubt about a rule file, depend on it. */
  name: string
  /** From the repository's root, where that is known. A rule file's folder depends on it. */
  path?: string
  bytes: Uint8Array
  /** A database's write-ahead log, which may hold its newest rows. */
  wal?: Uint8Array
}

/** Refuses a file that is too large, damaged or of no known kind. */
export function readSourceFile(file: SourceFile, options: ReadOptions): Reading {
  if (isRuleFile(file.path ?? file.name)) refuseOversizeRuleFile(file.bytes.length)
  refuseOversize(file.bytes.length)
  refuseWorkbook(file)
  const reading = isSqlite(file.bytes) ? readDatabase(file, options) : readText(file, options)
  refuseTooMany(reading.rows.length)
  return reading
}

/** A large file is refused by its beginning if that shows no sign of a format, and is not read whole. */
export function refuseByBeginning(file: SourceFile): void {
  refuseWorkbook(file)
  if (isSqlite(file.bytes)) return
  const text = decodeText(file.bytes)
  refuseOwnMarkdown(text)
  if (IS_JSON.test(text)) {
    if (!JSON_OF_LEARNINGS.test(text)) throw unknownFormat(WITHOUT_LEARNINGS.json)
  } else if (!findHeader(text) && !IS_NOTES.test(text)) throw unknownFormat(WITHOUT_LEARNINGS.text)
}

function refuseWorkbook({ name, bytes }: SourceFile): void {
  const beginning = Buffer.from(bytes.subarray(0, 4096)).toString('latin1')
  const isZip = beginning.startsWith('PK\x03\x04')
  const isWorkbook =
    (isZip && /xl\/|opendocument\.spreadsheet/.test(beginning)) ||
    ((isZip || beginning.startsWith('\xd0\xcf\x11\xe0')) &&
      /\.(?:xls[xmb]?|ods|numbers|csv)$/i.test(name))
  if (!isWorkbook) return
  throw new Refusal('invalid', {
    en: 'This is a workbook of a spreadsheet program. Save the sheet as CSV (in Excel: File, Save As, "CSV UTF-8"), and import that file.',
    de: 'Das ist die Arbeitsmappe einer Tabellenkalkulation. Speichere das Blatt als CSV (in Excel: Datei, Speichern unter, „CSV UTF-8“) und importiere diese Datei.',
  })
}

function readDatabase({ bytes, wal }: SourceFile, options: ReadOptions): Reading {
  const reading = readSqlite(
    bytes,
    wal,
    (tables) =>
      readCortexDatabase(tables, options) ??
      readToolkitDatabase(tables, options) ??
      readLessonsDatabase(tables, options),
  )
  if (reading) return reading
  throw unknownFormat({
    en: 'it is a database without learnings',
    de: 'es ist eine Datenbank ohne Learnings',
  })
}

function readText({ name, path = name, bytes }: SourceFile, options: ReadOptions): Reading {
  const text = decodeText(bytes)
  refuseOwnMarkdown(text)
  if (isRuleFile(path)) {
    refuseConflictMarkers(text)
    return readRuleFile(asTyped(text), path)!
  }
  if (!text.trim())
    throw new Refusal('invalid', { en: 'The file is empty.', de: 'Die Datei ist leer.' })
  if (IS_JSON.test(text)) return readFeedback(text) ?? readJson(parseJson(text), options)
  refuseConflictMarkers(text)
  const reading =
    readCsv(text, options) ?? readNotes(text, name, options) ?? readRuleFile(asTyped(text), path)
  if (reading) return reading
  throw unknownFormat(WITHOUT_LEARNINGS.text)
}

function readJson(json: unknown, options: ReadOptions): Reading {
  const reading = isTeamFile(json)
    ? readTeamFile(json)
    : (readLessonsJson(json, options) ?? readOwnJson(json, options))
  if (reading) return reading
  throw unknownFormat(WITHOUT_LEARNINGS.json)
}

/** The Markdown files of Cortex and the toolkit. */
function readNotes(text: string, name: string, options: ReadOptions): Reading | null {
  if (/^#\s+Knowledge Nominations/im.test(text)) {
    throw new Refusal('invalid', {
      en: "This file only lists Cortex's nominations. Import ~/.claude-learnings/learnings.db, which holds them whole.",
      de: 'Diese Datei zählt nur die Nominierungen von Cortex auf. Importiere ~/.claude-learnings/learnings.db, dort stehen sie vollständig.',
    })
  }
  // Parsing costs far more memory than this search, and a large file is rarely one of them.
  if (!IS_NOTES.test(text)) return null
  const lines = markdownLines(asTyped(text))
  return readRetro(lines, name, options) ?? readKnowledgeBase(lines)
}
