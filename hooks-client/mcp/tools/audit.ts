import * as z from 'zod'
import { actionOf, evidenceText } from '@/hooks-client/effect/proposal-text'
import { ownProposals, type OwnProposal } from '@/hooks-client/effect/proposals'
import { leadLabel } from '@/hooks-client/learnings/leads'
import { openQuestions } from '@/hooks-client/learnings/open-questions'
import type { AgentCall } from '@/hooks-client/mcp/dialogs/agent-call'
import { askAboutProposal } from '@/hooks-client/mcp/dialogs/ask-proposal'
import { isUnanswered, type Unanswered } from '@/hooks-client/mcp/dialogs/dialog'
import { askVerdict } from '@/hooks-client/mcp/dialogs/questions'
import { commandLine, howToAsk } from '@/hooks-client/mcp/dialogs/without-dialog'
import { dismissLead, openLeads, type Lead } from '@/hooks-client/store/sessions/leads'
import { textFor } from '@/lib/domain/content/content'
import type { Learning } from '@/lib/domain/learning/learning'
import { dialogWords } from '@/lib/i18n/agent/dialogs'
import { replyWords } from '@/lib/i18n/agent/replies'
import { effectWords } from '@/lib/i18n/cli/effect'
import { defineTool } from './tool'

/** About what one decides over a coffee. */
const QUESTIONS_PER_CALL = 10

export const auditLearnings = defineTool({
  name: 'audit_learnings',
  description:
    'Put the pending learnings, and the corrections that were never saved (leads), to the user one by one in a dialog. Only when the user asks for an audit.',
  input: z.object({}),
  async run(call) {
    const words = replyWords[call.language]
    const { project } = call.checkout
    const { pending } = openQuestions(call)
    const items = [
      ...pending.map((learning) => pendingItem(call, learning)),
      ...ownProposals(call).map((proposal) => proposalItem(call, proposal)),
      ...openLeads(call.store, project.name).map((lead) => leadItem(call, lead)),
    ]
    const answers: string[] = []
    const otherWay: string[] = []
    for (const { ask } of items.slice(0, QUESTIONS_PER_CALL)) {
      const answer = await ask()
      if (typeof answer === 'object') {
        answers.push(answer.told)
        continue
      }
      const open = items.slice(answers.length, QUESTIONS_PER_CALL)
      otherWay.push(
        `${words.unanswered[answer]} ${words.auditInChat} ${howToAsk(call)}`,
        ...open.map(({ inChat }) => inChat()),
      )
      break
    }
    const left = items.length - answers.length
    const summary = left ? words.stillWaiting(left) : words.nothingWaiting
    return [...answers, ...otherWay, summary].join('\n\n')
  },
})

interface Item {
  ask: () => Promise<{ told: string } | Unanswered>
  /** What it is about, and how each answer is carried out without a dialog. */
  inChat: () => string
}

function pendingItem(call: AgentCall, learning: Learning): Item {
  const { slug } = learning
  const { verdicts } = dialogWords[call.language]
  return {
    async ask() {
      const verdict = await askVerdict(call, learning)
      if (isUnanswered(verdict)) return verdict
      return { told: `${slug}: ${replyWords[call.language].verdict[verdict]}` }
    },
    inChat: () =>
      [
        `${slug}: ${textFor(learning.content, call.language).rule}`,
        `${verdicts.approve}: ${commandLine('approve', slug)}`,
        `${verdicts.reject}: ${commandLine('reject', slug, '--reason', '…')}`,
        `${verdicts.discard}: ${commandLine('archive', slug, '--reason', '…')}`,
      ].join('\n'),
  }
}

function proposalItem(call: AgentCall, proposal: OwnProposal): Item {
  const { slug } = proposal.learning
  const { actions, keep } = effectWords[call.language]
  return {
    ask: () => askAboutProposal(call, proposal),
    inChat: () =>
      [
        `${slug}: ${evidenceText(proposal, call.language)}`,
        `${actions[actionOf(proposal)]}: ${commandLine('accept', slug)}`,
        `${keep}: ${commandLine('decline', slug)}`,
      ].join('\n'),
  }
}

function leadItem(call: AgentCall, lead: Lead): Item {
  const words = dialogWords[call.language]
  const replies = replyWords[call.language]
  const message = words.lead(lead.task, leadLabel(lead, call.language), lead.text)
  const isReview = lead.kind === 'review'
  const caution = isReview ? `${replies.quotedComments}\n` : ''
  const request = isReview
    ? `${replies.writeReviewLead(lead.id)}\n${caution}${lead.text}`
    : replies.writeLead(lead.id, lead.task, lead.text)
  return {
    async ask() {
      const choice = { title: words.decision, options: words.leadChoices }
      const reply = await call.dialog({ message, choice })
      if (reply.unanswered) return reply.unanswered
      if (reply.choice === 'write') return { told: request }
      dismissLead(call.store, lead.id)
      return { told: replies.leadDismissed }
    },
    inChat: () => `${caution}${message}\n${replies.leadInChat(lead.id)}`,
  }
}
