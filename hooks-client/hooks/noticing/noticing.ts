// What a prompt says about the agent's work, and what the agent is asked to do about it.
import type { Hook } from '@/hooks-client/hooks/context/hook'
import type { Session } from '@/hooks-client/store/sessions/session'
import { markRead } from '@/hooks-client/store/sessions/watches'
import type { Language } from '@/lib/domain/content/content'
import { detectLanguage } from '@/lib/domain/language/detect'
import { excerpt } from '@/lib/domain/redaction/excerpt'
import { classifyPrompt, type Signal } from '@/lib/domain/signals/classify'
import { ownWords } from '@/lib/domain/signals/own-words'
import { statedRule } from '@/lib/domain/signals/stated-rule'
import { escalationFor, nextStreak } from '@/lib/domain/signals/streak'
import { teaches } from '@/lib/domain/signals/teaching'
import { requestWords } from '@/lib/i18n/agent/requests'
import { askToSaveCorrections, askToSaveRule } from './save-requests'

const MAX_PROMPT_LENGTH = 500
/** An "ok" or a "stop" is too little to change the language of a session. */
const WORDS_TO_SWITCH_LANGUAGE = 4

export interface Judged {
  signal: Signal
  /** The words in which the user states a rule. */
  rule: string | null
}

export function judgePrompt({ session, settings }: Hook, prompt: string): Judged {
  if (!settings.noticing) return { signal: 'neither', rule: null }
  const signal = classifyPrompt(prompt, {
    previousPrompt: session.previousPrompt ?? undefined,
    interrupted: session.interrupted,
    agentActed: !session.blank,
    afterCorrection: session.correcting,
  })
  return { signal, rule: statedRule(prompt) }
}

/** Records the prompt in its session, and returns the requests to the agent. */
export async function notice(hook: Hook, prompt: string, judged: Judged): Promise<string[]> {
  const { session } = hook
  const { signal, rule } = judged
  const said = excerpt(ownWords(prompt), MAX_PROMPT_LENGTH)
  // This very answer is already worded in the prompt's language.
  session.language = languageAfter(session, said)
  const streak = nextStreak(session.run, signal, said)
  const escalation = hook.settings.escalation ? escalationFor(streak) : undefined
  const requests = escalation ? [requestWords[hook.language][escalation](streak!.corrections)] : []
  const lesson = rule ?? (signal === 'correction' && teaches(prompt) ? said : null)
  const keepLead = lesson && (await import('@/hooks-client/learnings/leads')).keepLead
  hook.changeSession((stored) => {
    const lead = keepLead && keepLead(hook, stored, excerpt(lesson, MAX_PROMPT_LENGTH))
    if (lead && rule) requests.push(...askToSaveRule(hook, stored, lead))
    else if (!streak) requests.push(...askToSaveCorrections(hook, stored))
    count(stored, signal)
    stored.run = streak
    stored.language = session.language
    stored.previousPrompt = said
    markRead(hook.store, hook.place)
  })
  return requests
}

function count(session: Session, signal: Signal): void {
  session.prompts++
  session.interrupted = session.confirming = false
  session.blank = false
  session.correcting = signal === 'correction'
  if (signal === 'success') session.successes++
  if (signal !== 'correction') return
  session.corrections++
  if (!session.skill) session.correctedSkill = null
}

function languageAfter({ language }: Session, said: string): Language | null {
  if (language && said.split(/\s+/).length < WORDS_TO_SWITCH_LANGUAGE) return language
  return detectLanguage(said) ?? language
}
