import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Hook } from '@/hooks-client/hooks/context/hook'
import { recall } from '@/hooks-client/store/indexes/recall-index'
import type { Stored } from '@/hooks-client/store/learnings/rows'
import { isInContext } from '@/hooks-client/store/sessions/deliveries'
import { PROMPT_BUDGET } from '@/lib/domain/delivery/budget'
import type { Learning } from '@/lib/domain/learning/learning'
import { deliver, loadRows, type Delivered } from './deliver'
import { appliesIn, promptLocation } from './location'

/** The learnings that a prompt is about, best first; equals go by confidence. */
export function deliverAtPrompt(hook: Hook, prompt: string): Delivered {
  const applies = appliesIn(() => promptLocation(hook, prompt))
  let eligible: Stored[] = []
  const found = recall(hook.store.db, hook.scopes, prompt, (rows) => {
    eligible = loadRows(hook, rows).filter(
      ({ learning }) => applies(learning) && !isLoadedByHost(hook, learning),
    )
    return eligible.map(({ row }) => row)
  })
  const scores = new Map(found.map(({ row, score }) => [row, score]))
  const offers = eligible
    .filter(({ row }) => scores.has(row))
    .sort(
      (a, b) =>
        scores.get(b.row)! - scores.get(a.row)! ||
        b.learning.tally.points - a.learning.tally.points,
    )
    .slice(0, PROMPT_BUDGET.learnings)
    .filter(({ learning }) => !isInContext(hook.store, hook.place, learning, 'prompt'))
    .map(({ learning }) => ({ learning, mode: 'note' as const }))
  return deliver(hook, 'prompt', offers, PROMPT_BUDGET)
}

/** The agent has such a rule in its context already, so only its triggers deliver it. */
function isLoadedByHost({ wire, checkout: { root } }: Hook, { ruleFile }: Learning): boolean {
  if (!ruleFile || !existsSync(join(root, ruleFile.file))) return false
  return wire.loadsRuleFile?.(root, ruleFile.file) ?? /(?:^|\/)AGENTS\.md$/.test(ruleFile.file)
}
