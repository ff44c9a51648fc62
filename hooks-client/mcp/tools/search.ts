import * as z from 'zod'
import { whyWithheld } from '@/hooks-client/learnings/withheld'
import { searchLearnings as search } from '@/hooks-client/store/learnings/list'
import { scopesOf } from '@/lib/domain/project'
import { replyWords } from '@/lib/i18n/agent/replies'
import { listing } from './listing'
import { defineTool } from './tool'

export const searchLearnings = defineTool({
  name: 'search_learnings',
  description:
    "Search this project's and the global learnings, in German and English at once. OR and quotes work.",
  readOnly: true,
  input: z.object({ query: z.string().max(2000), limit: z.int().min(1).max(30).default(10) }),
  run({ store, checkout, language }, { query, limit }) {
    const found = search(store, query, { scopes: scopesOf(checkout.project), limit }).filter(
      (learning) => !whyWithheld({ store, checkout }, learning),
    )
    return listing(found, language, 'full') || replyWords[language].nothingFound
  },
})
