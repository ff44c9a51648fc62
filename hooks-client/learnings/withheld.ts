// Fixes that the hooks captured and that no agent gets. It is worked out each time, and never
// stored, so it also covers captures of earlier releases and rules that are approved later.
import { readSettings } from '@/hooks-client/machine/settings'
import { inList, learningsAt, selectLearnings } from '@/hooks-client/store/rows'
import { triggeredRows } from '@/hooks-client/store/trigger-index'
import { capturedEpisode } from '@/lib/domain/errors/captured'
import { wordsForbid, wordsToLookUp } from '@/lib/domain/errors/forbidden'
import { judgeFix, type Objection } from '@/lib/domain/errors/judge'
import type { Language } from '@/lib/domain/learning/content'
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
  const clause = `INDEXED BY learnings_error WHERE error_signature = ? AND ${inList('scope')}`
  const scopes = JSON.stringify(scopesOf(workspace.checkout.project))
  return selectLearnings(workspace.store.db, clause, signature, scopes).some(
    (learning) => !whyWithheld(workspace, learning),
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
    const worded = selectLearnings(
      db,
      `WHERE ${inList('scope')} AND status = 'approved' AND muted = 0 AND error_signature IS NULL
         AND json_valid(data) AND EXISTS (
           SELECT 1 FROM json_each(?) WHERE instr(lower(data ->> '$.content.text'), value))`,
      JSON.stringify(scopes),
      JSON.stringify(wordsToLookUp(command)),
    ).filter(({ content }) => wordsForbid(content, command))
    return [...triggered, ...worded].filter(isApproved)
  })[0]
}
