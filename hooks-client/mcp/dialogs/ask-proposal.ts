import { actionOf, proposalText } from '@/hooks-client/effect/proposal-text'
import {
  acceptProposal,
  declineProposal,
  proposedContent,
  type OwnProposal,
} from '@/hooks-client/effect/proposals'
import { describe } from '@/hooks-client/learnings/describe'
import { dialogWords } from '@/lib/i18n/agent/dialogs'
import { effectWords } from '@/lib/i18n/cli/effect'
import type { AgentCall } from './agent-call'
import type { Unanswered } from './dialog'

/** Puts a proposal to the user in the host's dialog. Gives what the agent is told, or why it stays open. */
export async function askAboutProposal(
  call: AgentCall,
  proposal: OwnProposal,
): Promise<{ told: string } | Unanswered> {
  const words = effectWords[call.language]
  const { learning } = proposal
  const action = actionOf(proposal)
  const content = proposedContent(proposal) ?? learning.content
  const reply = await call.dialog({
    message: `${proposalText(call, proposal)}\n\n${describe({ ...learning, content }, call.language)}`,
    choice: {
      title: dialogWords[call.language].decision,
      options: { accept: words.actions[action], decline: words.keep },
    },
  })
  if (reply.unanswered) return reply.unanswered
  if (reply.choice === 'accept')
    return { told: words.accepted[action](acceptProposal(call, proposal).slug) }
  declineProposal(call.store, proposal)
  return { told: words.declined(learning.slug) }
}
