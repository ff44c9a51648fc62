// Mends the store. What cannot be read is set aside, never deleted.
import { clearFaults } from '@/hooks-client/machine/fault-log'
import { replaceFile } from '@/hooks-client/machine/files'
import { homeFile } from '@/hooks-client/machine/home'
import { rebuildIndexes } from '@/hooks-client/store/indexes/indexes'
import { countLearnings } from '@/hooks-client/store/learnings/list'
import { rebuiltLearning } from '@/hooks-client/store/repair/rebuild-learning'
import {
  damagedLearnings,
  fetchEverythingAgain,
  mendRow,
  replaceStore,
  takeRow,
} from '@/hooks-client/store/repair/salvage'
import { storeFile } from '@/hooks-client/store/store'
import type { Language } from '@/lib/domain/content/content'
import { STATUSES } from '@/lib/domain/learning/learning'
import { doctorWords } from '@/lib/i18n/cli/doctor'
import { checkStore } from './store-checks'

/** Gives a sentence for each thing that it did. */
export async function repair(language: Language): Promise<string[]> {
  const words = doctorWords[language]
  const { store: found, corrupt, finding } = checkStore(language)
  if (finding.level !== 'ok' && !corrupt) return []
  const stamp = new Date(Date.now()).toISOString().replace(/\W/g, '')
  const backupPath = `${storeFile()}.damaged-${stamp}`
  const store = found ?? (await replaceStore(backupPath))
  const done = found
    ? []
    : [words.replaced(backupPath, countLearnings(store, { statuses: STATUSES }))]

  store.db.write(() => {
    for (const slug of damagedLearnings(store.db)) {
      fetchEverythingAgain(store)
      const learning = rebuiltLearning(store, slug)
      if (learning) {
        mendRow(store.db, learning)
        done.push(words.rebuilt(slug))
      } else {
        const file = homeFile(`damaged-${stamp}-${done.length}.json`)
        replaceFile(file, JSON.stringify(takeRow(store.db, slug)))

        done.push(words.setAside(slug, file))
      }
    }
    rebuildIndexes(store.db)
  })
  clearFaults()
  return [...done, words.reindexed]
}
