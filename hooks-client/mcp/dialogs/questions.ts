import { trialLines } from '@/hooks-client/effect/trial-lines'
import { asShown } from '@/hooks-client/learnings/as-shown'
import { approveLearning, archiveLearning, rejectLearning } from '@/hooks-client/learnings/decide'
import { describeWhole } from '@/hooks-client/learnings/describe'
import type { Learning } from '@/lib/domain/learning/learning'
import { dialogWords } from '@/lib/i18n/agent/dialogs'
import { replyWords } from '@/lib/i18n/agent/replies'
import type { AgentCall } from './agent-call'
import { isUnanswered, type Reply, type Unanswered } from './dialog'
import { commandLine, unansweredReply } from './without-dialog'

type Verdict = 'approve' | 'reject' | 'discard'

/** Asks whether a pending learning becomes a fixed rule, and does as the user says. */
export async function askVerdict(
  call: AgentCall,
  learning: Learning,
): Promise<Verdict | Unanswered> {
  const words = dialogWords[call.language]
  const reply = await call.dialog({
    message: [
      words.fixedRule,
      describeWhole(learning, call.language),
      ...trialLines(call, learning),
    ].join('\n\n'),
    choice: { title: words.decision, options: words.verdicts },
    reason: { title: words.reasonIfNot },
  })
  if (!reply.choice) return reply.unanswered ?? 'closed'
  const needsReason = reply.choice === 'reject' && !reply.reason
  const reason = needsReason
    ? (await call.dialog({ message: words.whyNot, reason: { title: words.reason } })).reason
    : reply.reason
  asShown(call, learning, () => {
    if (reply.choice === 'approve') approveLearning(call, learning.id)
    else if (reply.choice === 'reject') rejectLearning(call, learning.id, reason || words.noReason)
    else archiveLearning(call, learning.id, reason || words.discarded)
  })
  return reply.choice
}

/** What the agent is told about a learning that it has just saved. */
export function verdictReply(call: AgentCall, slug: string, verdict: Verdict | Unanswered): string {
  const words = replyWords[call.language]
  if (!isUnanswered(verdict)) return words.verdict[verdict]
  return `${words.staysPending} ${unansweredReply(call, verdict, commandLine('approve', slug))}`
}

export function askYesOrNo(call: AgentCall, message: string): Promise<Reply<'yes' | 'no'>> {
  const words = dialogWords[call.language]
  return call.dialog({ message, choice: { title: words.decision, options: words.yesOrNo } })
}
