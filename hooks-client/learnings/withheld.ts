// Fixes that the hooks captured and that no agent gets. It is worked out each time, and never
// stored, so it also covers captures of earlier releases and rules that are approved later.
import { readSettings } from '@/hooks-client/machine/settings'
import { triggeredRows } from '@/hooks-client/store/indexes/trigger-lookup'
import { approvedRulesNaming, fixesFor } from '@/hooks-client/store/learnings/for-hooks'
import { learningsAt } from '@/hooks-client/store/learnings/rows'
import type { Language } from '@/lib/domain/content/content'
import { wordsForbid, wordsToLookUp } from '@/lib/domain/errors/forbidden'
import { capturedEpisode, judgeFix, type Objection } from '@/lib/domain/errors/judge'
import { isApproved, type Learning } from '@/lib/domain/learning/learning'
import { isUnreviewedCapture } from '@/lib/domain/learning/reach'
import { scopesOf } from '@/lib/domain/project'
import { withheldWords } from '@/lib/i18n/agent/fixes'
import type { Workspace } from './workspace'

export type Withheld = { reason: Objection } | { reason: 'forbidden'; rule: string }

/** `null` if it may be delivered. A person's approval overrules every objection. */
export function whyWithheld(workspace: Workspace, learning: Learning): Withheld | null {
  const episode = isUnreviewedCapture(learning) && capturedEpisode(learning.content)
  if (!episode) return null
  const judgement = judgeFix(episode)
  if ('objection' in judgement) return { reason: judgement.objection }
  const { steps, worked, failed } = episode
  const rule = ruleAgainst(workspace, worked === failed ? steps : [...steps, worked])
  return rule ? { reason: 'forbidden', rule: rule.slug } : null
}

/** An archived or muted fix counts too, so that it does not come back. A withheld one does not. */
export function hasFixFor(workspace: Workspace, signature: string): boolean {
  const scopes = scopesOf(workspace.checkout.project)
  return fixesFor(workspace.store.db, scopes, [signature]).stored.some(
    ({ learning }) => !whyWithheld(workspace, learning),
  )
}

/** One sentence for the user, or none. */
export function withheldLines(
  workspace: Workspace & { language: Language },
  learning: Learning,
): string[] {
  const withheld = whyWithheld(workspace, learning)
  if (!withheld) return []
  const words = withheldWords[workspace.language]
  const why = 'rule' in withheld ? words.forbidden(withheld.rule) : words.reasons[withheld.reason]
  return [words.withheld(why)]
}

/** An approved rule whose command patterns or words speak against one of the commands. */
export function ruleAgainst(
  { store: { db }, checkout }: Workspace,
  commands: string[],
): Learning | undefined {
  const scopes = scopesOf(checkout.project)
  const { wrappers } = readSettings()
  return commands.flatMap((command) => {
    const { matched } = triggeredRows(db, scopes, { tool: 'Bash', command }, { wrappers })
    const triggered = learningsAt(db, matched).filter(
      ({ content }) => content.triggers.commandPatterns.length > 0,
    )
    const worded = approvedRulesNaming(db, scopes, wordsToLookUp(command)).filter(({ content }) =>
      wordsForbid(content, command),
    )
    return [...triggered, ...worded].filter(isApproved)
  })[0]
}
