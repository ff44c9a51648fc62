import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Hook } from '@/hooks-client/hooks/context/hook'
import { recall } from '@/hooks-client/store/indexes/recall-index'
import { isInContext } from '@/hooks-client/store/sessions/deliveries'
import { PROMPT_BUDGET } from '@/lib/domain/delivery/budget'
import type { Learning } from '@/lib/domain/learning/learning'
import { deliver, loadRows, type Delivered } from './deliver'

/** The learnings that a prompt is about, best first; equals go by confidence. */
export function deliverAtPrompt(hook: Hook, prompt: string): Delivered {
  const found = recall(hook.store.db, hook.scopes, prompt)
  const scores = new Map(found.map(({ row, score }) => [row, score]))
  const offers = loadRows(hook, [...scores.keys()])
    .filter(({ learning }) => !isLoadedByHost(hook, learning))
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
