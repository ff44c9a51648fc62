// Asks the agent to draft a skill's change. It saw the corrections, and the server never does.
import type { Hook } from '@/hooks-client/hooks/context/hook'
import type { OpenSkill } from '@/hooks-client/skills/refresh'
import { meta } from '@/hooks-client/store/db/meta'
import { breachesNow } from '@/lib/domain/refinement/check'
import { lessonsInNotes } from '@/lib/domain/refinement/lessons'
import { suggestWords } from '@/lib/i18n/skills/suggest'

/** Once until the next decision, and only if the user's words tell what should change. */
export function requestDraft(hook: Hook, { file, skill, rules, isShared }: OpenSkill): void {
  const { proposal, corrections } = skill
  // A draft that only quotes the user is worth rewording. A server's draft never does.
  const onlyQuotes = !isShared && proposal?.drafter === 'lehrgeld' && !proposal.learningIds.length
  if ((proposal && !onlyQuotes) || breachesNow(skill, null, rules).length > 0) return
  if (lessonsInNotes(corrections).length === 0) return
  const key = `${file.project} ${file.name}`
  const askedAt = meta.draftRequested.get(hook.store.db, key)
  if (corrections.some(({ id }) => id === askedAt)) return
  meta.draftRequested.set(hook.store.db, corrections.at(-1)?.id ?? '', key)
  hook.requests.push(suggestWords[hook.language].request(file.name, corrections.length))
}
