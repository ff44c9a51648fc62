import * as z from 'zod'
import { editLearning } from '@/hooks-client/learnings/edit'
import type { AgentCall } from '@/hooks-client/mcp/dialogs/agent-call'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { listLearnings } from '@/hooks-client/store/learnings/list'
import { LANGUAGES, otherLanguage, type Content, type Language } from '@/lib/domain/content/content'
import { scopesOf } from '@/lib/domain/project'
import { Refusal } from '@/lib/domain/refusal'
import { replyWords } from '@/lib/i18n/agent/replies'
import { sideInput } from './save'
import { defineTool } from './tool'

const LISTED_AT_ONCE = 10

export const translateLearning = defineTool({
  name: 'translate_learning',
  description:
    'Without arguments: lists learnings whose German or English is missing or outdated. With id and text: saves that side, marked as machine text until a person has checked it. An empty field stays empty.',
  input: z.object({ id: z.string().optional(), text: sideInput.optional() }),
  run(call, { id, text }) {
    if (!id || !text) return untranslated(call)
    const { slug } = call.store.db.write(() => {
      const learning = findLearning(call.store, id)
      const into = sideToWrite(learning.content)
      // The whole side is replaced, so that nothing of an outdated one stays.
      const side = { mistake: '', correction: '', ...text }
      if (into)
        return editLearning(call, learning.id, { text: { [into]: side }, machineTranslated: into })
      throw new Refusal('stale', {
        en: `${learning.slug} is up to date in both languages. Changing it takes manage_learning.`,
        de: `${learning.slug} ist in beiden Sprachen aktuell. Zum Ändern dient manage_learning.`,
      })
    })
    return replyWords[call.language].translated(slug)
  },
})

function sideToWrite(content: Content): Language | null {
  return LANGUAGES.find((language) => !content.text[language]) ?? content.outdated
}

function untranslated({ store, checkout, language }: AgentCall): string {
  const tasks = listLearnings(store, {
    scopes: scopesOf(checkout.project),
    only: 'untranslated',
    limit: LISTED_AT_ONCE,
  }).flatMap(({ slug, content }) => {
    const into = sideToWrite(content)
    return into ? [JSON.stringify({ id: slug, into, from: content.text[otherLanguage(into)] })] : []
  })
  return tasks.join('\n') || replyWords[language].allTranslated
}
