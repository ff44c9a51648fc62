// Finds the triggers that fire on a call. It stands apart so that other hooks load no shell parser.
import type { Database } from '@/hooks-client/store/db/database'
import type { Triggers } from '@/lib/domain/content/content'
import type { ShellOptions } from '@/lib/domain/shell/commands'
import { ALWAYS, forEachKey, keyedTexts, type KeyField } from '@/lib/domain/triggers/keys'
import { mapMatches, matchTrials, type Matches, type ToolCall } from '@/lib/domain/triggers/match'
import { Subject } from '@/lib/domain/triggers/subject'
import { targetsOf, type Target } from '@/lib/domain/triggers/targets'

/**
 * A longer text has more keys than the index holds, so the index's keys are searched in the text
 * instead.
 */
const LONG_TEXT = 4000
const SIEVE_BITS = 22

/** The rows of these scopes whose triggers fire on the call, in ascending order. */
export function triggeredRows(
  db: Database,
  scopes: string[],
  call: ToolCall,
  options?: ShellOptions,
): Matches<number> {
  const places = targetsOf(call, options).map((target) => ({ target, scopes }))
  return mapMatches(triggeredAt(db, places), ({ row }) => row)
}

/** Each row whose triggers fire on a target, with the place at which they do. */
export function triggeredAt<Place extends { target: Target; scopes: string[] }>(
  db: Database,
  places: Place[],
): Matches<{ row: number; place: Place }> {
  const byScopes = new Map<string, Place[]>()
  for (const place of places) {
    const key = JSON.stringify(place.scopes)
    if (!byScopes.get(key)?.push(place)) byScopes.set(key, [place])
  }
  const trials = [...byScopes.values()].flatMap((group) => {
    const tried = group.map((place) => ({ place, subject: new Subject(place.target) }))
    const subjects = tried.map(({ subject }) => subject)
    return [...candidatesFor(db, group[0]!.scopes, subjects)].flatMap(([row, triggers]) =>
      tried.map((each) => ({ ...each, row, triggers })),
    )
  })
  return matchTrials(trials.sort((a, b) => a.row - b.row))
}

/** One look-up for each field, however many files a command writes. */
export function candidatesFor(
  db: Database,
  scopes: string[],
  subjects: Subject[],
): Map<number, Triggers> {
  const texts = new Map<KeyField, Set<string>>()
  for (const [field, text] of subjects.flatMap(keyedTexts)) {
    texts.set(field, (texts.get(field) ?? new Set<string>()).add(text))
  }
  return new Map(
    [...texts].flatMap(([field, all]) =>
      candidates(db, scopes, field, keysIn(db, field, [...all].join(' '))),
    ),
  )
}

function candidates(db: Database, scopes: string[], field: KeyField, keys: number[]) {
  // One row of JSON, because each row that leaves libSQL costs more than the look-up itself.
  const result = db.get<{ found: string }>(
    `SELECT json_group_array(json_array(row, json(triggers))) AS found FROM trigger_sets WHERE row IN (
       SELECT filed.row FROM json_each(?1) AS held CROSS JOIN trigger_keys AS filed
       WHERE filed.field = ?2 AND filed.key = held.value
         AND +filed.scope IN (SELECT value FROM json_each(?3))
         AND +filed.second IN (SELECT value FROM json_each(?1)))`,
    JSON.stringify(keys),
    field,
    JSON.stringify(scopes),
  )
  return JSON.parse(result?.found ?? '[]') as [row: number, triggers: Triggers][]
}

function keysIn(db: Database, field: KeyField, text: string): number[] {
  const keys = new Set([ALWAYS])
  if (text.length <= LONG_TEXT) {
    forEachKey(text, (key) => keys.add(key))
    return [...keys]
  }
  const { filed = '[]' } =
    db.get<{ filed: string }>(
      'SELECT json_group_array(json_array(key, second)) AS filed FROM trigger_keys WHERE field = ?',
      field,
    ) ?? {}
  if (filed === '[]') return []
  const slot = (key: number) => Math.imul(key, 0x9e3779b1) >>> (32 - SIEVE_BITS)
  const sieve = new Uint8Array(2 ** SIEVE_BITS)
  forEachKey(text, (key) => (sieve[slot(key)] = 1))
  for (const key of (JSON.parse(filed) as number[][]).flat()) if (sieve[slot(key)]) keys.add(key)
  return [...keys]
}
