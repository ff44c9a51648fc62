import * as z from 'zod'
import { statistics } from '@/hooks-client/learnings/statistics'
import { whyWithheld } from '@/hooks-client/learnings/withheld'
import { listLearnings } from '@/hooks-client/store/learnings/list'
import { openLeads } from '@/hooks-client/store/sessions/leads'
import { scopesOf } from '@/lib/domain/project'
import { replyWords } from '@/lib/i18n/agent/replies'
import { listing } from './listing'
import { defineTool } from './tool'

const TOPICS_NAMED = 15

export const recentLearnings = defineTool({
  name: 'recent_learnings',
  description: "This project's newest learnings, and the statistics of all on this machine.",
  readOnly: true,
  input: z.object({ limit: z.int().min(1).max(100).default(10) }),
  run({ store, checkout, language }, { limit }) {
    const recent = listLearnings(
      store,
      { scopes: scopesOf(checkout.project), limit },
      'newest',
    ).filter((learning) => !whyWithheld({ store, checkout }, learning))
    const all = statistics(store)
    const figures = {
      ...all,
      by_topic: Object.fromEntries(Object.entries(all.by_topic).slice(0, TOPICS_NAMED)),
      open_leads: openLeads(store, checkout.project.name).length,
    }
    return `${listing(recent, language, 'line') || replyWords[language].noneYet}\n\n${JSON.stringify(figures)}`
  },
})
