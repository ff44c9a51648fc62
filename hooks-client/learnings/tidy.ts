// The batches in which an agent tidies imported learnings.
import { meta } from '@/hooks-client/store/db/meta'
import type { TidyingBatch } from '@/hooks-client/store/db/meta-values'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { eachLearning } from '@/hooks-client/store/learnings/list'
import { textFor, type Language } from '@/lib/domain/content/content'
import { isActive, STATUSES, type Learning } from '@/lib/domain/learning/learning'
import { asPatch, awaitsTidying, tidied, type Suggestion } from '@/lib/domain/learning/tidying'
import { scopesOf } from '@/lib/domain/project'
import { isRefusal, Refusal } from '@/lib/domain/refusal'
import { tidyingWords } from '@/lib/i18n/agent/tidying'
import { approveLearning, archiveLearning } from './decide'
import { describeWhole } from './describe'
import { editLearning } from './edit'
import type { Workspace } from './workspace'

/** In the order of their import, and only those that follow the last of `after`. */
export function untidyLearnings({ store, checkout }: Workspace, after: string[] = []): Learning[] {
  const all = [...eachLearning(store, { scopes: scopesOf(checkout.project), statuses: STATUSES })]
  const start = all.findLastIndex(({ id, slug }) => after.includes(id) || after.includes(slug))
  return all.slice(start + 1).filter(awaitsTidying)
}

/** A suggestion that is refused does not hold up the others. */
export function prepareBatch(
  { store }: Workspace,
  suggestions: Suggestion[],
): { batch: TidyingBatch; refused: { id: string; cause: Refusal }[] } {
  const items = new Map<string, TidyingBatch['items'][number]>()
  const refused: { id: string; cause: Refusal }[] = []
  for (const suggestion of suggestions) {
    try {
      const learning = findLearning(store, suggestion.id)
      const { id: learningId, revisionId, slug } = learning
      if (!awaitsTidying(learning)) {
        throw new Refusal('stale', {
          en: `${slug} does not wait to be tidied. Changing it takes manage_learning.`,
          de: `${slug} wartet nicht aufs Aufräumen. Zum Ändern dient manage_learning.`,
        })
      }
      items.set(learningId, { learningId, revisionId, tidied: tidied(learning, suggestion) })
    } catch (error) {
      if (!isRefusal(error)) throw error
      refused.push({ id: suggestion.id, cause: error })
    }
  }
  return { batch: { id: store.clock.newId(), items: [...items.values()] }, refused }
}

/** The question, and all that a yes would do. */
export function describeBatch({ store }: Workspace, batch: TidyingBatch, language: Language) {
  const words = tidyingWords[language]
  const { kept, dropped } = countsOf(batch)
  const items = batch.items.map(({ learningId, tidied }, index) => {
    const learning = findLearning(store, learningId)
    const { rule, mistake, correction } = textFor(learning.content, language)
    // The user must see every detail that a rewrite or the archive takes away.
    const texts = [correction.includes(rule) ? '' : rule, mistake, correction].filter(Boolean)
    if ('drop' in tidied) return `${index + 1}. ${texts.join('\n')}\n${words.archive(tidied.drop)}`
    const now = describeWhole({ ...learning, ...tidied }, language).replaceAll('\n\n', '\n')
    const before = texts.filter((text) => !now.includes(text)).join('\n')
    return `${index + 1}. ${now}${before && `\n${words.before}: ${before}`}`
  })
  return [words.question(kept, dropped), ...items]
}

/** All or nothing. */
export function applyBatch(
  workspace: Workspace,
  batch: TidyingBatch,
  approve: boolean,
): Learning[] {
  const { store } = workspace
  return store.db.write(() => {
    if (meta.tidyingBatch.get(store.db)?.id === batch.id) meta.tidyingBatch.set(store.db, null)
    return batch.items.map(({ learningId, revisionId, tidied }) => {
      const learning = findLearning(store, learningId)
      if (learning.revisionId !== revisionId || !isActive(learning)) {
        throw new Refusal('stale', {
          en: `${learning.slug} has changed since this batch was prepared, so nothing was done. Run /tidy again.`,
          de: `${learning.slug} hat sich geändert, seit dieser Stapel vorbereitet wurde; es wurde nichts getan. Starte /tidy erneut.`,
        })
      }
      if ('drop' in tidied) return archiveLearning(workspace, learningId, tidied.drop)
      const edited = editLearning(workspace, learningId, asPatch(tidied.content))
      return approve ? approveLearning(workspace, learningId) : edited
    })
  })
}

export function appliedLine(batch: TidyingBatch, approve: boolean, language: Language): string {
  const words = tidyingWords[language]
  const { kept, dropped } = countsOf(batch)
  return words.applied(kept, dropped) + (approve && kept > 0 ? ` ${words.approved}` : '')
}

/** Only the latest batch is kept. */
export function keepBatch({ store }: Workspace, batch: TidyingBatch): void {
  store.db.write(() => meta.tidyingBatch.set(store.db, batch))
}

export function keptBatch({ store }: Workspace, id: string): TidyingBatch {
  const batch = meta.tidyingBatch.get(store.db)
  if (batch?.id === id) return batch
  throw new Refusal('not_found', {
    en: `The batch ${id} is not waiting: it was applied, or a newer one replaced it. Run /tidy in your agent.`,
    de: `Der Stapel ${id} wartet nicht: Er wurde übernommen oder durch einen neueren ersetzt. Starte /tidy in deinem Agenten.`,
  })
}

function countsOf({ items }: TidyingBatch): { kept: number; dropped: number } {
  const dropped = items.filter(({ tidied }) => 'drop' in tidied).length
  return { kept: items.length - dropped, dropped }
}
