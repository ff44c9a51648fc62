import * as z from 'zod'
import { asShown } from '@/hooks-client/learnings/as-shown'
import { archiveLearning, muteLearning, restoreLearning } from '@/hooks-client/learnings/decide'
import { describeWhole } from '@/hooks-client/learnings/describe'
import { editLearning, patched } from '@/hooks-client/learnings/edit'
import { askYesOrNo } from '@/hooks-client/mcp/dialogs/questions'
import { commandLine, unansweredReply } from '@/hooks-client/mcp/dialogs/without-dialog'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { parsePatch } from '@/lib/domain/learning/input'
import { reasonSchema } from '@/lib/domain/learning/schema'
import { dialogWords } from '@/lib/i18n/agent/dialogs'
import { replyWords } from '@/lib/i18n/agent/replies'
import { defineTool } from './tool'

export const manageLearning = defineTool({
  name: 'manage_learning',
  description:
    'Edit, archive or restore a learning, or switch it off or on for this machine. The user confirms each change in a dialog. For a published learning, an edit or archiving becomes a proposal to the team.',
  input: z.object({
    id: z.string().describe('Its slug or id'),
    action: z.enum(['edit', 'archive', 'restore', 'mute', 'unmute']),
    patch: z
      .record(z.string(), z.unknown())
      .optional()
      .describe('For edit: only the fields to change, named as show_learning gives them'),
    reason: reasonSchema.optional().describe('For archive'),
  }),
  async run(call, { id, action, patch: given = {}, reason }) {
    const words = dialogWords[call.language]
    const learning = findLearning(call.store, id)
    const patch = action === 'edit' ? parsePatch(given) : null
    const question = [
      words.commands[action](learning.slug),
      // The user is not asked about an edit that would then be refused.
      describeWhole(patch ? patched(call, learning, patch) : learning, call.language),
      patch && `${words.changes}: ${JSON.stringify(patch)}`,
      reason && `${words.reason}: ${reason}`,
    ]
    const { choice, unanswered } = await askYesOrNo(call, question.filter(Boolean).join('\n\n'))
    if (unanswered) {
      const options = [
        ...(patch ? ['--patch', JSON.stringify(given)] : []),
        ...(action === 'archive' ? ['--reason', reason || words.noReason] : []),
      ]
      return unansweredReply(call, unanswered, commandLine(action, learning.slug, ...options))
    }
    if (choice !== 'yes') return replyWords[call.language].refused
    asShown(call, learning, () => {
      if (patch) editLearning(call, learning.id, patch)
      else if (action === 'archive') archiveLearning(call, learning.id, reason || words.noReason)
      else if (action === 'restore') restoreLearning(call, learning.id)
      else muteLearning(call, learning.id, action === 'mute')
    })
    return replyWords[call.language].done(learning.slug)
  },
})
