// The way to the user where no dialog appears: a `lehrgeld` command, for which the hook has the
// host show its permission prompt.
import { quoted } from '@/hooks-client/plugin/launcher'
import { replyWords } from '@/lib/i18n/agent/replies'
import type { AgentCall } from './agent-call'
import type { Unanswered } from './dialog'

export function commandLine(...args: string[]): string {
  return ['lehrgeld', ...args].map((arg) => (/^[\w./-]+$/.test(arg) ? arg : quoted(arg))).join(' ')
}

/** Without the hook nothing would ask the user, so the agent must not run the command. */
export function howToAsk(call: AgentCall): string {
  const words = replyWords[call.language]
  return call.seenByHook ? words.runToAsk : words.userRuns
}

/** What the agent is told about a question that got no answer. `command` does what a yes would. */
export function unansweredReply(call: AgentCall, why: Unanswered, command: string): string {
  const words = replyWords[call.language]
  return `${words.unanswered[why]} ${howToAsk(call)}\n${command}\n`
}
