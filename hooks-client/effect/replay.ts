import type { Workspace } from '@/hooks-client/learnings/workspace'
import { readSettings } from '@/hooks-client/machine/settings'
import { pastCalls, type PastCall } from '@/hooks-client/store/sessions/calls'
import type { Store } from '@/hooks-client/store/store'
import type { Content, Triggers } from '@/lib/domain/content/content'
import { canReplay, type ReplayCounts } from '@/lib/domain/effect/replay'
import type { Learning } from '@/lib/domain/learning/learning'
import { scopeOf } from '@/lib/domain/learning/scope'
import { projectNamed, scopesOf } from '@/lib/domain/project'
import { appliesAt, locationOf } from '@/lib/domain/triggers/applies-to'
import { matchTriggers } from '@/lib/domain/triggers/match'

interface Replay extends ReplayCounts {
  /** Latest first. For this machine's user alone. */
  matches: PastCall[]
}

/**
 * Tries many at once, so that each command is parsed once. One whose pattern does not compile or
 * runs out of time is left out.
 */
export function replay<Tried extends { triggers: Triggers; appliesTo?: string[] }>(
  all: Tried[],
  calls: PastCall[],
): Map<Tried, Replay> {
  const { wrappers } = readSettings()
  const matches = new Map(all.map((tried): [Tried, PastCall[]] => [tried, []]))
  const known = new Map<string, Tried[]>()
  for (const call of calls) {
    const key = JSON.stringify([call.tool, call.command, call.path])
    if (!known.has(key)) {
      const { matched, broken } = matchTriggers(call, [...matches.keys()], { wrappers })
      for (const tried of broken) matches.delete(tried)
      // The history does not say in which folder a command ran, so every command counts.
      const { path } = call
      const applies = ({ appliesTo }: Tried) => !path || appliesAt(appliesTo, locationOf([path]))
      known.set(key, matched.filter(applies))
    }
    for (const tried of known.get(key) ?? []) matches.get(tried)?.push(call)
  }
  return new Map(
    [...matches].map(([tried, found]) => [
      tried,
      { calls: calls.length, fired: found.length, matches: found },
    ]),
  )
}

/** The calls that a learning of this scope would have met. */
function callsIn(store: Store, scope: string): PastCall[] {
  return pastCalls(store, (project) => scopesOf(projectNamed(project)).includes(scope))
}

/** `content` stands in for the learning's own, where a change is proposed. */
export function replayHere(
  { store }: Workspace,
  learning: Learning,
  content: Content = learning.content,
): Replay | 'impossible' | 'tooSlow' | 'noHistory' {
  if (!canReplay(content)) return 'impossible'
  const calls = callsIn(store, scopeOf(learning))
  return calls.length === 0 ? 'noHistory' : (replay([content], calls).get(content) ?? 'tooSlow')
}
