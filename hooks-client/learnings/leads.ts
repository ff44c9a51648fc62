// The leads of a running session: opened by what the user says, closed by what the agent saves.
import {
  addLead,
  dismissLead,
  openLeads,
  repeatLead,
  type Lead,
} from '@/hooks-client/store/sessions/leads'
import type { Session, SessionLead } from '@/hooks-client/store/sessions/session'
import type { Store } from '@/hooks-client/store/store'
import { LANGUAGES, type Content, type Language } from '@/lib/domain/content/content'
import { isSameSubject, sharedTerms, subjectOf } from '@/lib/domain/signals/subject'
import { relateRules } from '@/lib/domain/similarity/rules'
import { scanWords } from '@/lib/i18n/cli/scan'
import type { Workspace } from './workspace'

const MAX_LEADS_PER_SESSION = 20

/** The same words in another session count as a repeat of its lead. The caller has redacted them. */
export function keepLead(
  { store, checkout }: Workspace,
  session: Session,
  said: string,
): SessionLead {
  const text = said.replace(/\s+/g, ' ')
  const project = checkout.project.name
  const earlier = openLeads(store, project).find(
    (lead) =>
      lead.kind === 'correction' && lead.text.split('\n').some((line) => saysTheSame(line, text)),
  )
  const known = earlier && session.taught.find(({ id }) => id === earlier.id)
  if (known) return known
  if (earlier) repeatLead(store, earlier.id)
  const id =
    earlier?.id ??
    addLead(store, { project, sessionId: session.id, task: session.previousPrompt, text })
  const lead = { id, text, asked: false }
  session.taught = [...session.taught, lead].slice(-MAX_LEADS_PER_SESSION)
  return lead
}

/**
 * Closes the lead that a saved learning came from: the one that shares most terms with it. If none
 * shares any, it is the latest that names no subject or that the agent was asked to save.
 */
export function closeLead(store: Store, session: Session, content: Content): void {
  const texts = LANGUAGES.flatMap((language) => Object.values(content.text[language] ?? {}))
  const saved = subjectOf(texts.join('\n'))
  const [closest] = session.taught
    .map((lead) => ({ lead, terms: subjectOf(lead.text) }))
    .map(({ lead, terms }) => ({ lead, terms, shared: sharedTerms(terms, saved) }))
    .filter(({ lead, terms, shared }) => shared > 0 || terms.length === 0 || lead.asked)
    .reverse()
    .sort((a, b) => b.shared - a.shared)
  if (!closest) return
  dismissLead(store, closest.lead.id)
  session.taught = session.taught.filter((lead) => lead !== closest.lead)
}

function saysTheSame(a: string, b: string): boolean {
  return a === b || (isSameSubject(subjectOf(a), subjectOf(b)) && relateRules(a, b) !== 'conflict')
}

/** What to put before its text: "You said (4 times)". */
export function leadLabel({ kind, times }: Lead, language: Language): string {
  const { kinds, repeated } = scanWords[language]
  return repeated(kinds[kind], times)
}
