// .claude/team-learnings.json, which Cortex reads and writes too.
import * as z from 'zod'
import { toConfidence } from '@/lib/domain/confidence/points'
import {
  contentOf,
  hasTriggers,
  originalText,
  type Content,
  type Triggers,
} from '@/lib/domain/content/content'
import { slugFor } from '@/lib/domain/content/slug'
import type { Learning } from '@/lib/domain/learning/learning'
import { contentFields, ruleFileSchema, slugSchema } from '@/lib/domain/learning/schema'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import { shortName } from '@/lib/domain/project'
import { Fields, isRecord } from '@/lib/formats/input/fields'
import { newerVersion, unknownFormat } from '@/lib/formats/input/refusals'
import { parseJson } from '@/lib/formats/input/text'
import { rowsOf, type ImportEntry, type Reading } from '@/lib/formats/reading'
import { cortexEntry } from './entry'

const DESCRIPTION =
  'Learnings that this team shares through git. Lehrgeld and Cortex keep this file.'

/** What Cortex has no field for goes under the key `lehrgeld`, which Cortex leaves alone. */
const extrasSchema = z
  .object({ ...contentFields, origin: ruleFileSchema, slug: slugSchema })
  .omit({ topic: true })
  .partial()

export interface TeamFile {
  learnings: unknown[]
  /** The fingerprints that their authors took out. Cortex does not know this key. */
  withdrawn?: unknown
  /**
   * On disk, the entries with `appliesTo`. Cortex and release 0.1.0 would apply them in every folder,
   * so they stand where those do not look. `parseTeamFile` puts them among the `learnings`.
   */
  scoped?: unknown
}

export function isTeamFile(json: unknown): json is TeamFile {
  if (!isRecord(json) || !Array.isArray(json.learnings) || 'format' in json) return false
  return (
    json.learnings.length === 0 ||
    json.learnings.some((entry) => isRecord(entry) && new Fields(entry).has('rule'))
  )
}

export function readTeamFile(file: TeamFile): Reading {
  const version = new Fields(file).raw('version') ?? 1
  if (Number(version) !== 1) throw newerVersion(version)
  return { format: 'team-file', updates: 'texts', rows: rowsOf(joined(file).learnings, teamEntry) }
}

export function teamEntry(entry: unknown): ImportEntry {
  const fields = new Fields(entry)
  const parsed = cortexEntry(fields)
  const {
    text,
    slug,
    origin: ruleFile,
    ...extras
  } = parseOrRefuse(extrasSchema, fields.raw('lehrgeld') ?? {})
  const language = extras.language ?? parsed.content.language
  const translated = Object.keys(parsed.content.text).length > 1
  const sides = translated
    ? parsed.content.text
    : { ...text, [language]: originalText(parsed.content) }
  return {
    ...parsed,
    slug,
    ruleFile,
    content: contentOf({ ...parsed.content, ...extras, text: sides }),
  }
}

/** An entry's triggers alone, which is many times quicker than reading all of it. */
export function triggersOfEntry(entry: unknown): Triggers | null {
  const given = isRecord(entry) && isRecord(entry.lehrgeld) && entry.lehrgeld.triggers
  if (!given) return null
  return isPlainTriggers(given) ? given : parseOrRefuse(contentFields.triggers, given)
}

/** The usual shape, told without the schema, which is slow over thousands of entries. */
function isPlainTriggers(given: unknown): given is Triggers {
  if (!isRecord(given) || 'legacy' in given) return false
  const lists = [given.commandPatterns, given.pathPatterns, given.contentPatterns, given.toolNames]
  return lists.every((list) => Array.isArray(list) && list.every((it) => typeof it === 'string'))
}

/** An empty text is a new file. Anything unreadable is refused, so that it is never overwritten. */
export function parseTeamFile(text: string): TeamFile {
  const json = text.trim()
    ? parseJson(text.replace(/^\ufeff/, ''))
    : { version: 1, description: DESCRIPTION, learnings: [] }
  if (!isTeamFile(json))
    throw unknownFormat({ en: 'it is no team file', de: 'es ist keine Team-Datei' })
  readTeamFile(json)
  return joined(json)
}

/** An older program may have added its own copy of a scoped entry. The scoped one holds. */
function joined({ scoped, ...file }: TeamFile): TeamFile {
  if (!Array.isArray(scoped)) return file
  const narrowed = new Set(scoped.map(fingerprintOfEntry).filter(Boolean))
  const learnings = file.learnings.filter((entry) => !narrowed.has(fingerprintOfEntry(entry)))
  return withWithdrawn(withEntries({ ...file, learnings }, scoped), [])
}

/** Scoped entries are also listed as withdrawn, so that release 0.1.0 archives a copy that it has. */
function split(file: TeamFile): TeamFile {
  const scoped = file.learnings.filter(isScoped)
  if (scoped.length === 0) return file
  const { withdrawn, ...rest } = file
  const learnings = file.learnings.filter((entry) => !isScoped(entry))
  const fingerprints = scoped.map(fingerprintOfEntry).filter(Boolean)
  return withWithdrawn({ ...rest, learnings, scoped, withdrawn }, fingerprints)
}

function isScoped(entry: unknown): boolean {
  return isRecord(entry) && isRecord(entry.lehrgeld) && 'appliesTo' in entry.lehrgeld
}

export function formatTeamFile(file: TeamFile): string {
  return `${JSON.stringify(split(file), null, 2)}\n`
}

/** What `formatTeamFile` gives for a new file, piece by piece. They come sorted by fingerprint. */
export function* newTeamFile(learnings: Iterable<Learning>): Generator<string> {
  const around = (entries: unknown[]): [string, string] => {
    const text = formatTeamFile({ ...parseTeamFile(''), learnings: entries })
    return [text.slice(0, text.indexOf('[]')), text.slice(text.indexOf('[]') + 2)]
  }
  yield `${around([])[0]}[`
  const scoped: unknown[] = []
  let separator = ''
  for (const learning of learnings) {
    if (learning.content.appliesTo) {
      scoped.push(toTeamEntry(learning, null))
      continue
    }
    const entry = `\n${JSON.stringify(toTeamEntry(learning, null), null, 2)}`
    yield separator + entry.replaceAll('\n', '\n    ')
    separator = ','
  }
  yield `${separator && '\n  '}]${around(scoped)[1]}`
}

export function fingerprintOfEntry(entry: unknown): string {
  return isRecord(entry) && typeof entry.fingerprint === 'string' ? entry.fingerprint : ''
}

/** New entries go in by fingerprint, so that two people's additions seldom touch the same lines. */
export function withEntries(file: TeamFile, added: unknown[]): TeamFile {
  const waiting = added.toSorted((a, b) => (fingerprintOfEntry(a) < fingerprintOfEntry(b) ? 1 : -1))
  const learnings: unknown[] = []
  for (const entry of file.learnings) {
    while (waiting.length && fingerprintOfEntry(waiting.at(-1)) < fingerprintOfEntry(entry))
      learnings.push(waiting.pop())
    learnings.push(entry)
  }
  return { ...file, learnings: [...learnings, ...waiting.reverse()] }
}

/** Those that are not back among the entries. */
export function withdrawnIn({ withdrawn, learnings }: TeamFile): string[] {
  if (!Array.isArray(withdrawn)) return []
  const present = new Set(learnings.map(fingerprintOfEntry))
  return withdrawn.filter((each): each is string => typeof each === 'string' && !present.has(each))
}

export function withWithdrawn(file: TeamFile, added: string[]): TeamFile {
  const all = withdrawnIn({ ...file, withdrawn: [...withdrawnIn(file), ...added] })
  return { ...file, withdrawn: all.length ? [...new Set(all)].sort() : undefined }
}

export function toTeamEntry(learning: Learning, sharedBy: string | null): Record<string, unknown> {
  const { content, tally } = learning
  const [original, english] = [originalText(content), content.text.en]
  const entry = {
    fingerprint: learning.fingerprint,
    category: content.topic ?? '',
    rule: original.rule,
    rule_en: english?.rule ?? null,
    mistake: original.mistake || null,
    mistake_en: english?.mistake || null,
    correction: original.correction || null,
    correction_en: english?.correction || null,
    confidence: toConfidence(tally.points),
    project: learning.project === null ? null : shortName(learning.project),
    shared_by: learning.origin.author ?? sharedBy ?? 'unknown',
    shared_at: learning.createdAt,
    times_applied: tally.applied,
  }
  const extras = {
    ...extrasOf(content, cortexEntry(new Fields(entry)).content),
    ...(learning.ruleFile && { origin: learning.ruleFile }),
    // A comment that excuses a line names the slug, which must be the same in every clone.
    ...(hasTriggers(content) && learning.slug !== slugFor(content) && { slug: learning.slug }),
  }
  return Object.keys(extras).length ? { ...entry, lehrgeld: extras } : entry
}

/** The fields in which the content differs from what Cortex's own fields would give back. */
function extrasOf(content: Content, plain: Content): Partial<Content> {
  const differs = ([key, value]: [string, unknown]): boolean =>
    key !== 'text' && JSON.stringify(value) !== JSON.stringify(plain[key as keyof Content])
  const german = content.language === 'en' && content.text.de
  return {
    ...Object.fromEntries(Object.entries(content).filter(differs)),
    ...(german && { text: { de: german } }),
  }
}
