import * as z from 'zod'
import { filterOf } from '@/hooks-client/learnings/filter'
import { whyWithheld } from '@/hooks-client/learnings/withheld'
import { searchLearnings as search } from '@/hooks-client/store/learnings/list'
import { replyWords } from '@/lib/i18n/agent/replies'
import { listing } from './listing'
import { defineTool } from './tool'

export const searchLearnings = defineTool({
  name: 'search_learnings',
  description:
    "Search this project's and the global learnings, in German and English at once. OR and quotes work.",
  readOnly: true,
  input: z.object({
    query: z.string().max(2000),
    path: z
      .string()
      .optional()
      .describe('Only those that apply in this file or folder, from the root'),
    limit: z.int().min(1).max(30).default(10),
  }),
  run({ store, checkout, language }, { query, path, limit }) {
    const found = search(store, query, filterOf({ store, checkout }, { path, limit })).filter(
      (learning) => !whyWithheld({ store, checkout }, learning),
    )
    return listing(found, language, 'full') || replyWords[language].nothingFound
  },
})
