import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { causeOf } from '@/hooks-client/machine/fault-log'
import { homeFile, lehrgeldHome } from '@/hooks-client/machine/home'
import { isBusy } from '@/hooks-client/store/db/database'
import { quickCheck } from '@/hooks-client/store/repair/salvage'
import { openStore, storeFile, type Store } from '@/hooks-client/store/store'
import type { Language } from '@/lib/domain/content/content'
import { isRefusal } from '@/lib/domain/refusal'
import { doctorWords } from '@/lib/i18n/cli/doctor'
import type { Finding } from './finding'

/** About what a hook writes. */
const PROBE_BYTES = 256 * 1024
/** Longer than any ordinary write holds the lock. */
const LOCK_WAIT_MS = 1500

export function checkDisk(language: Language): Finding {
  const words = doctorWords[language]
  const probe = homeFile(`probe.${process.pid}.tmp`)
  try {
    mkdirSync(lehrgeldHome(), { recursive: true, mode: 0o700 })
    try {
      writeFileSync(probe, Buffer.alloc(PROBE_BYTES))
    } finally {
      rmSync(probe, { force: true })
    }
    return { check: 'disk', level: 'ok', text: lehrgeldHome() }
  } catch (error) {
    const cause = causeOf(error)
    const say = /ENOSPC|EDQUOT|EFBIG/.test(cause) ? words.diskFull : words.unwritable
    return { check: 'disk', level: 'problem', text: say(lehrgeldHome(), cause) }
  }
}

/** The store too, if it is sound enough to be read. */
export function checkStore(language: Language): {
  finding: Finding
  store?: Store
  corrupt?: boolean
} {
  const words = doctorWords[language]
  const problem = (text: string): Finding => ({ check: 'store', level: 'problem', text })
  let store: Store | undefined
  try {
    store = openStore({ busyTimeoutMs: LOCK_WAIT_MS })

    const { db } = store
    const verdict = quickCheck(db)
    if (verdict === 'ok')
      return { finding: { check: 'store', level: 'ok', text: storeFile() }, store }
    db.close()
    return { finding: problem(words.corrupt(storeFile(), verdict ?? '')), corrupt: true }
  } catch (error) {
    const cause = causeOf(error)
    if (isRefusal(error)) return { finding: problem(error.sentence[language]) }
    if (isBusy(error)) return { finding: problem(words.locked(storeFile())), store }
    store?.db.close()
    const corrupt = /CORRUPT|NOTADB|malformed|not a database|no such (?:table|column)/.test(cause)
    return {
      finding: problem((corrupt ? words.corrupt : words.unusable)(storeFile(), cause)),
      corrupt,
    }
  }
}
