// The agent saves a learning that exists already: the user had to make the same correction again.
import { approveAs } from '@/hooks-client/effect/proposals'
import { trialLines } from '@/hooks-client/effect/trial-lines'
import { describe } from '@/hooks-client/learnings/describe'
import { readSession } from '@/hooks-client/store/sessions/session'
import { countRepeatOnce } from '@/hooks-client/store/sessions/watches'
import type { Content } from '@/lib/domain/content/content'
import { guardFrom } from '@/lib/domain/effect/guard'
import { textsOf } from '@/lib/domain/effect/ways'
import type { Learning } from '@/lib/domain/learning/learning'
import { againWords } from '@/lib/i18n/effect/again'
import type { AgentCall } from './agent-call'
import { askYesOrNo } from './questions'
import { commandLine, unansweredReply } from './without-dialog'

/** Counts the repeat and offers a guard. Gives what the agent is told; `null` if it was no repeat. */
export async function afterSameCorrection(
  call: AgentCall,
  known: Learning,
  again: Content,
): Promise<string | null> {
  const { store, sessionKey, language } = call
  const session = readSession(store, sessionKey)
  const isSavedTwice =
    session.saved.includes(known.id) && session.corrections <= session.saved.length
  // A convention that the user merely states again shows no mistake.
  const isOnlyStated = session.corrections === 0 && !textsOf(again, 'mistake').some(Boolean)
  if (isSavedTwice || isOnlyStated) return null
  store.db.write(() => countRepeatOnce(store, sessionKey.id, known.id))

  const words = againWords[language]
  const content = known.content.type === 'guard' ? null : guardFrom(known.content, again)
  if (!content) return words.counted
  const isTeams = known.audience === 'team'
  const message = [
    isTeams ? words.proposeGuard : words.makeGuard,
    describe({ ...known, content }, language),
    trialLines(call, known, content).join('\n'),
  ]
  const { choice, unanswered } = await askYesOrNo(call, message.filter(Boolean).join('\n\n'))
  if (unanswered) {
    const { type, hold, triggers } = content
    const patch = JSON.stringify({ type, hold, triggers })
    const command = `${commandLine('edit', known.slug, '--patch', patch)} && ${commandLine('approve', known.slug)}`
    return `${words.counted} ${words.couldBeGuard} ${unansweredReply(call, unanswered, command)}`
  }
  if (choice !== 'yes') return `${words.counted} ${words.noGuard}`
  approveAs(call, known, content)
  return `${words.counted} ${isTeams ? words.proposed : words.guarded}`
}
