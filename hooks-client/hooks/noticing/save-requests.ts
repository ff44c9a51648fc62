// Asking the agent to save what the user has taught. Each lead is asked for once in a session.
import type { Hook } from '@/hooks-client/hooks/context/hook'
import { leadsWithIds } from '@/hooks-client/store/sessions/leads'
import type { Session, SessionLead } from '@/hooks-client/store/sessions/session'
import { MAX_CAPTURES_PER_SESSION } from '@/lib/domain/learning/capture'
import { cut } from '@/lib/domain/text'
import { requestWords } from '@/lib/i18n/agent/requests'

const MAX_QUOTES = 3
const MAX_QUOTE_LENGTH = 300

/** A stated rule does not wait for a fix. */
export function askToSaveRule(hook: Hook, session: Session, lead: SessionLead): string[] {
  const quotes = markAsked(hook, session, [lead])
  return quotes.length ? [requestWords[hook.language].saveRule(quotes)] : []
}

/** For the moment when the corrections are over: a success, a new task or a commit. */
export function askToSaveCorrections(hook: Hook, session: Session): string[] {
  const quotes = markAsked(hook, session, session.taught)
  return quotes.length ? [requestWords[hook.language].saveCorrections(quotes)] : []
}

/** Compaction drops the user's words, so the agent is given again those that it has yet to judge. */
export function remindOfCorrections(hook: Hook): string[] {
  const quotes = quotesOf(hook, hook.session.taught)
  return quotes.length ? [requestWords[hook.language].unsaved(quotes)] : []
}

function markAsked(hook: Hook, session: Session, leads: SessionLead[]): string[] {
  if (session.saved.length >= MAX_CAPTURES_PER_SESSION) return []
  const quotes = quotesOf(hook, leads)
  for (const lead of leads) lead.asked = true
  return quotes
}

function quotesOf({ store, settings }: Hook, leads: SessionLead[]): string[] {
  const waiting = leads.filter(({ asked }) => !asked)
  if (!settings.noticing || waiting.length === 0) return []
  const open = leadsWithIds(
    store,
    waiting.map(({ id }) => id),
  )
  return waiting
    .filter(({ id }) => open.some((lead) => lead.id === id))
    .slice(-MAX_QUOTES)
    .map(({ text }) => cut(text, MAX_QUOTE_LENGTH))
}
