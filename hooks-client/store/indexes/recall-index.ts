import type { Database } from '@/hooks-client/store/db/database'
import type { Content } from '@/lib/domain/content/content'
import {
  candidatesOf,
  cuesOf,
  isLookedUp,
  probesFor,
  ROWS_PER_PROBE,
  type Probe,
} from '@/lib/domain/relevance/candidates'
import { profileOf } from '@/lib/domain/relevance/profile'
import { passagesOf } from '@/lib/domain/relevance/prompt'
import { bestOf, cutOffAmong, rarityOf, relevance } from '@/lib/domain/relevance/score'
import type { Strengths } from '@/lib/domain/relevance/terms'

/**
 * A profile is what a learning is about, the counts say how rare each term is in a scope, and the
 * postings lead from a scope's term to its learnings.
 */
export const RECALL_SCHEMA = `
CREATE TABLE IF NOT EXISTS recall_profiles (
  row INTEGER PRIMARY KEY, scope TEXT NOT NULL, profile TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS recall_counts (
  scope TEXT NOT NULL, term TEXT NOT NULL, holders INTEGER NOT NULL, PRIMARY KEY (scope, term)
) WITHOUT ROWID;
CREATE VIRTUAL TABLE IF NOT EXISTS recall_postings USING fts5(
  tokens, content = '', columnsize = 0, detail = none, tokenize = ascii
);
-- Small pages: reading a term's newest rows means decoding the last page of each segment.
INSERT INTO recall_postings (recall_postings, rank) VALUES ('pgsz', 400);
`

/** Every learning holds this term, so its count is the size of the scope. */
const ANY_LEARNING = ''

interface Indexed {
  row: number
  scope: string
  profile: string
}

interface Recalled {
  row: number
  score: number
}

export function indexForRecall(db: Database, row: number, scope: string, content: Content): void {
  const strengths = profileOf(content)
  const profile = encodeProfile(strengths)
  const terms = [...strengths.keys()]
  db.write(() => {
    const indexed = findIndexed(db, row)
    if (indexed?.scope === scope && indexed.profile === profile) return
    if (indexed) drop(db, indexed)
    db.run('INSERT INTO recall_profiles VALUES (?, ?, ?)', row, scope, profile)
    db.run('INSERT INTO recall_postings (rowid, tokens) VALUES (?, ?)', row, tokensOf(scope, terms))
    count(db, scope, terms, 1)
  })
}

export function dropFromRecall(db: Database, row: number): void {
  db.write(() => {
    const indexed = findIndexed(db, row)
    if (indexed) drop(db, indexed)
  })
}

/**
 * The learnings of these scopes that fit a prompt, best first. None, unless they fit well. `narrow`
 * takes rows out before the best are chosen, so that those do not crowd out the others.
 */
export function recall(
  db: Database,
  scopes: string[],
  prompt: string,
  narrow = (rows: number[]): number[] => rows,
): Recalled[] {
  const passages = passagesOf(prompt)
  const cues = cuesOf(passages)
  if (cues.size === 0) return []
  const holders = holdersOf(db, scopes, [ANY_LEARNING, ...cues.keys()])
  const probes = probesFor(cues, holders)
  if (probes.length === 0) return []
  const learnings = holders.get(ANY_LEARNING) ?? 0
  const rarities = new Map([...holders].map(([term, held]) => [term, rarityOf(held, learnings)]))
  const candidates = gather<[row: number, scope: string, profile: string]>(
    db,
    `SELECT json_group_array(json_array(row, scope, profile)) AS list
     FROM json_each(?) AS wanted CROSS JOIN recall_profiles ON row = wanted.value`,
    candidatesOf(probes, probe(db, scopes, probes)),
  )
  const strong = candidates
    .filter(([, scope]) => scopes.includes(scope))
    .map(([row, , profile]) => ({
      row,
      score: relevance(passages, decodeProfile(profile), rarities),
    }))
    .filter(({ score }) => score >= cutOffAmong(learnings))
  const eligible = new Set(narrow(strong.map(({ row }) => row)))
  return bestOf(strong.filter(({ row }) => eligible.has(row)))
}

function findIndexed(db: Database, row: number): Indexed | undefined {
  return db.get<Indexed>('SELECT row, scope, profile FROM recall_profiles WHERE row = ?', row)
}

function drop(db: Database, { row, scope, profile }: Indexed): void {
  const terms = [...decodeProfile(profile).keys()]
  db.run('DELETE FROM recall_profiles WHERE row = ?', row)
  db.run(
    `INSERT INTO recall_postings (recall_postings, rowid, tokens) VALUES ('delete', CAST(? AS INTEGER), ?)`,
    row,
    tokensOf(scope, terms),
  )
  count(db, scope, terms, -1)
}

/** By scope and term. */
type CountChanges = Map<string, Map<string, number>>

/** The learnings of an import share most terms, so each count is written once. */
function count(db: Database, scope: string, terms: string[], change: 1 | -1): void {
  const scopes = db.batchFor(writeCounts, (): CountChanges => new Map())
  const changes = scopes.get(scope) ?? new Map<string, number>()
  scopes.set(scope, changes)
  for (const term of [ANY_LEARNING, ...terms]) changes.set(term, (changes.get(term) ?? 0) + change)
}

function writeCounts(db: Database, scopes: CountChanges): void {
  for (const [scope, changes] of scopes) {
    db.run(
      `INSERT INTO recall_counts SELECT ?, value ->> 0, value ->> 1 FROM json_each(?) WHERE true
       ON CONFLICT DO UPDATE SET holders = holders + excluded.holders`,
      scope,
      JSON.stringify([...changes].filter(([, change]) => change !== 0)),
    )
    db.run(
      'DELETE FROM recall_counts WHERE scope = ? AND term IN (SELECT value FROM json_each(?)) AND holders = 0',
      scope,
      JSON.stringify([...changes].flatMap(([term, change]) => (change < 0 ? [term] : []))),
    )
  }
}

function holdersOf(db: Database, scopes: string[], terms: string[]): Map<string, number> {
  db.flush()
  const holders = new Map<string, number>()
  const counts = gather<[term: string, holders: number]>(
    db,
    `SELECT json_group_array(json_array(term, holders)) AS list FROM recall_counts
     WHERE scope IN (SELECT value FROM json_each(?)) AND term IN (SELECT value FROM json_each(?))`,
    scopes,
    terms,
  )
  for (const [term, held] of counts) holders.set(term, held + (holders.get(term) ?? 0))
  return holders
}

function probe(db: Database, scopes: string[], probes: Probe[]): number[][] {
  const expressions = probes.map(({ terms }) =>
    scopes
      .map((scope) => `(${terms.map((term) => tokenOf(scope, term)).join(' AND ')})`)
      .join(' OR '),
  )
  return gather<number[]>(
    db,
    `SELECT json_group_array(json((SELECT json_group_array(rowid) FROM (
       SELECT rowid FROM recall_postings WHERE recall_postings MATCH probe.value
       ORDER BY rowid DESC LIMIT ${ROWS_PER_PROBE})))) AS list
     FROM json_each(?) AS probe`,
    expressions,
  )
}

/** Lists go in and come out as JSON, because each row that crosses into JavaScript is costly. */
function gather<Item>(db: Database, sql: string, ...lists: (string[] | number[])[]): Item[] {
  const result = db.get<{ list: string }>(sql, ...lists.map((list) => JSON.stringify(list)))
  return JSON.parse(result?.list ?? '[]') as Item[]
}

function tokensOf(scope: string, terms: string[]): string {
  return terms
    .filter(isLookedUp)
    .map((term) => tokenOf(scope, term))
    .join(' ')
}

/**
 * A hash (FNV-1a), so that the postings hold no text that a drop could leave behind. FTS5's own
 * secure-delete is no way out: in this version of SQLite it corrupts a table with detail = none.
 * A collision only adds a candidate, which `recall` checks like any other.
 */
function tokenOf(scope: string, term: string): string {
  const text = `${scope} ${term}`
  let hash = 0x811c9dc5
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  }
  return (hash >>> 0).toString(36)
}

function encodeProfile(strengths: Strengths): string {
  return [...strengths].map(([term, strength]) => `${term} ${Math.round(strength * 100)}`).join(' ')
}

function decodeProfile(profile: string): Strengths {
  const pieces = profile.split(' ')
  const strengths: Strengths = new Map()
  for (let index = 1; index < pieces.length; index += 2) {
    strengths.set(pieces[index - 1]!, Number(pieces[index]) / 100)
  }
  return strengths
}
