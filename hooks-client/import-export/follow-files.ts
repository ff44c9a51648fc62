// Brings the rule files of an import together with the learnings that came from them before.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { historyOf } from '@/hooks-client/store/learnings/history'
import { listLearnings } from '@/hooks-client/store/learnings/list'
import { STATUSES, type Learning } from '@/lib/domain/learning/learning'
import { GLOBAL_SCOPE, scopesOf } from '@/lib/domain/project'
import { Refusal } from '@/lib/domain/refusal'
import { pairWithKnown } from '@/lib/formats/rule-files/pair'
import type { Source } from './sources'

/** The sources with their known rules marked, and the learnings whose rule is gone. */
export function followFiles(
  workspace: Workspace,
  sources: Source[],
): { sources: Source[]; gone: Learning[] } {
  if (!sources.some(({ format }) => format === 'agent-rules')) return { sources, gone: [] }
  const { store, checkout } = workspace
  const known = learningsFromRuleFiles(workspace).map((learning) => ({
    learning,
    past: historyOf(store.db, learning.id).revisions,
  }))
  const searched = sources.find(({ foundIn }) => foundIn !== undefined)?.foundIn
  return pairWithKnown(sources, known, {
    isPlaced: (file) => sources.some(({ ruleFile, isPlaced }) => ruleFile === file && isPlaced),
    isDeleted: (file) =>
      file !== '' &&
      (searched === '' || file.startsWith(`${searched}/`)) &&
      !existsSync(join(checkout.root, file)),
  })
}

export function learningsFromRuleFiles({ store, checkout }: Workspace): Learning[] {
  const scopes = scopesOf(checkout.project).filter((scope) => scope !== GLOBAL_SCOPE)
  return listLearnings(store, { scopes, statuses: STATUSES, only: 'fromRuleFile' })
}

/** Makes rows of the skipped statements at these places, each given as `FILE:LINE` or `LINE`. */
export function withTaken(sources: Source[], places: string[]): Source[] {
  const isAt = (place: string, { ruleFile }: Source, row: number): boolean =>
    place === `${ruleFile}:${row}` || (sources.length === 1 && place === String(row))
  const unknown = places.find(
    (place) => !sources.some((it) => it.skipped?.some(({ row }) => isAt(place, it, row))),
  )
  if (unknown !== undefined) {
    throw new Refusal('not_found', {
      en: `Nothing that starts at ${unknown} was skipped. --skipped lists the places.`,
      de: `Bei ${unknown} beginnt nichts, was übersprungen wurde. --skipped nennt die Stellen.`,
    })
  }
  return sources.map((source) => {
    const { rows, skipped = [] } = source
    const taken = skipped.filter(({ row }) => places.some((place) => isAt(place, source, row)))
    if (taken.length === 0) return source
    return {
      ...source,
      rows: [...rows, ...taken].sort((a, b) => a.row - b.row),
      skipped: skipped.filter((row) => !taken.includes(row)),
    }
  })
}
