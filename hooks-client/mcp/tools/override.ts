import * as z from 'zod'
import { asShown } from '@/hooks-client/learnings/as-shown'
import { describe } from '@/hooks-client/learnings/describe'
import { findBlocking, overrideGuard } from '@/hooks-client/learnings/override'
import { commandLine, unansweredReply } from '@/hooks-client/mcp/dialogs/without-dialog'
import { reasonSchema } from '@/lib/domain/learning/schema'
import { dialogWords } from '@/lib/i18n/agent/dialogs'
import { replyWords } from '@/lib/i18n/agent/replies'
import { defineTool } from './tool'

export const overrideGuardOnce = defineTool({
  name: 'override_guard',
  description:
    'Ask the user to let one call past a guard. Only when they want the blocked call to run all the same.',
  input: z.object({
    id: z.string().describe("The guard's slug"),
    reason: reasonSchema.trim().min(1).describe('The call, and why it is right this time'),
  }),
  async run(call, { id, reason }) {
    const words = dialogWords[call.language]
    const guard = findBlocking(call, id)
    const reply = await call.dialog({
      message: [
        words.commands.override(guard.slug),
        describe(guard, call.language),
        `${words.agentsReason}: ${reason}`,
      ].join('\n\n'),
      choice: { title: words.decision, options: words.yesOrNo },
      reason: { title: words.ownReason },
    })
    if (reply.unanswered) {
      const command = commandLine('override', guard.slug, '--reason', reason)
      return unansweredReply(call, reply.unanswered, command)
    }
    if (reply.choice !== 'yes') return replyWords[call.language].refused
    asShown(call, guard, () => overrideGuard(call, guard.id, reply.reason || reason))
    return replyWords[call.language].overridden
  },
})
