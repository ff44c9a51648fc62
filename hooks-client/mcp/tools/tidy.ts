import * as z from 'zod'
import {
  appliedLine,
  applyBatch,
  describeBatch,
  keepBatch,
  prepareBatch,
  untidyLearnings,
} from '@/hooks-client/learnings/tidy'
import type { AgentCall } from '@/hooks-client/mcp/dialogs/agent-call'
import { commandLine, unansweredReply } from '@/hooks-client/mcp/dialogs/without-dialog'
import {
  MAX_TIDYING_BATCH,
  suggestionSchema,
  TIDYING_INSTRUCTIONS,
  tidyingTask,
} from '@/lib/domain/learning/tidying'
import { dialogWords } from '@/lib/i18n/agent/dialogs'
import { tidyingWords } from '@/lib/i18n/agent/tidying'
import { defineTool } from './tool'

export const tidyLearnings = defineTool({
  name: 'tidy_learnings',
  description:
    'Without suggestions: lists a batch of imported learnings that need tidying, and says how. With suggestions: puts them to the user in one dialog, and lists the next batch. Only when the user asks for it.',
  input: z.object({
    suggestions: z
      .array(suggestionSchema)
      .max(MAX_TIDYING_BATCH * 2)
      .optional(),
    after: z.string().optional().describe('List only those after this learning'),
  }),
  async run(call, { suggestions = [], after }) {
    if (suggestions.length === 0) return nextBatch(call, after ? [after] : [], TIDYING_INSTRUCTIONS)
    const { language } = call
    const words = tidyingWords[language]
    const { batch, refused } = prepareBatch(call, suggestions)
    const causes = refused.map(({ id, cause }) => `${id}: ${cause.sentence[language]}`)
    const reply = (told: string, next = '') =>
      [told, causes.length > 0 && [words.refused, ...causes].join('\n'), next]
        .filter(Boolean)
        .join('\n\n')
    if (batch.items.length === 0) return reply('')

    const { choice, reason, unanswered } = await call.dialog({
      message: describeBatch(call, batch, language).join('\n\n'),
      choice: { title: dialogWords[language].decision, options: words.choices },
      reason: { title: words.whatInstead },
    })
    const seen = suggestions.map(({ id }) => id)
    if (unanswered) {
      keepBatch(call, batch)
      const way = unansweredReply(call, unanswered, commandLine('tidy', batch.id))
      return reply(way + words.carryOn(seen.at(-1)!))
    }
    if (choice === 'no' && reason) return reply(words.wish(reason))
    if (choice === 'no') return reply(words.declined, nextBatch(call, seen))
    applyBatch(call, batch, choice === 'approve')
    return reply(appliedLine(batch, choice === 'approve', language), nextBatch(call, seen))
  },
})

function nextBatch(call: AgentCall, after: string[], instructions?: string): string {
  const words = tidyingWords[call.language]
  const waiting = untidyLearnings(call, after)
  if (waiting.length === 0) return words.done
  const tasks = waiting.slice(0, MAX_TIDYING_BATCH).map((each) => JSON.stringify(tidyingTask(each)))
  const listed = [words.waiting(waiting.length), ...tasks].join('\n')
  return instructions ? `${instructions}\n\n${listed}` : listed
}
