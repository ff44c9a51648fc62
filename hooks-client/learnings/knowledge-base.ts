// Keeps approved learnings in the checkout's knowledge base.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { replaceFile } from '@/hooks-client/machine/files'
import { readToRewrite } from '@/hooks-client/machine/utf8'
import {
  addKnowledgeEntry,
  checkoutRoots,
  dropKnowledgeEntries,
  staleKnowledgeRoots,
  takeStaleKnowledgeEntries,
} from '@/hooks-client/store/learnings/checkouts'
import { storedById } from '@/hooks-client/store/learnings/rows'
import type { Store } from '@/hooks-client/store/store'
import type { Language } from '@/lib/domain/content/content'
import { isApproved, type Learning } from '@/lib/domain/learning/learning'
import { scopeOf } from '@/lib/domain/learning/scope'
import { scopesOf } from '@/lib/domain/project'
import { isRefusal } from '@/lib/domain/refusal'
import { updateKnowledgeBase } from '@/lib/formats/cortex/knowledge-base-entries'
import { programWords } from '@/lib/i18n/cli/program'
import type { Workspace } from './workspace'

export function knowledgeBaseFile(root: string): string {
  return join(root, '.claude', 'knowledge-base.md')
}

/** From now on the learning has an entry whenever it is approved. */
export function keepKnowledgeEntry({ store, checkout }: Workspace, learning: Learning): void {
  const reachesHere = scopesOf(checkout.project).includes(scopeOf(learning))
  const root = reachesHere ? checkout.root : checkoutRoots(store, scopeOf(learning))[0]
  if (root) addKnowledgeEntry(store.db, learning.id, root)
}

/**
 * Writes the entries whose learnings changed. Every entry point calls it after its work. Returns
 * the errors of files that could not be written; they are retried next time.
 */
export function refreshKnowledgeBases(store: Store): Error[] {
  return staleKnowledgeRoots(store.db).flatMap((root) => {
    try {
      // The store's lock also keeps two processes from writing the file at once.
      store.db.write(() => refresh(store, root))
      return []
    } catch (error) {
      return [error instanceof Error ? error : new Error(String(error))]
    }
  })
}

export function unwrittenNote(error: Error, language: Language): string {
  const cause = isRefusal(error) ? error.sentence[language] : error.message
  return programWords[language].knowledgeBaseUnwritten(cause)
}

function refresh({ db }: Store, root: string): void {
  if (!existsSync(root)) return dropKnowledgeEntries(db, root)
  const entries = new Map(
    takeStaleKnowledgeEntries(db, root).map((id) => {
      const learning = storedById(db, id)?.learning
      return [id, learning && isApproved(learning) ? learning : null]
    }),
  )
  const before = readToRewrite(knowledgeBaseFile(root)) ?? ''
  const after = updateKnowledgeBase(before, entries)
  if (after !== before) replaceFile(knowledgeBaseFile(root), after)
}
