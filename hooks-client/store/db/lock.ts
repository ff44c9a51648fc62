import { mkdirSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import Libsql from 'libsql'
import { homeFile, lehrgeldHome } from '@/hooks-client/machine/home'
import { isBusy } from './database'

const RETRY_MS = 50

/**
 * Takes the lock that lets one process at a time do the named work, and gives the function that
 * frees it. It is the lock of an empty database, so the system frees it when its holder dies.
 */
export function tryLock(name = 'sync'): (() => void) | null {
  mkdirSync(lehrgeldHome(), { recursive: true, mode: 0o700 })
  const lock = new Libsql(homeFile(`${name}.lock`), { timeout: 0 })
  try {
    lock.exec('PRAGMA journal_mode = OFF; BEGIN IMMEDIATE')
    return () => {
      lock.exec('COMMIT')
      lock.close()
    }
  } catch (error) {
    lock.close()
    if (isBusy(error)) return null
    throw error
  }
}

/** Waits for a running sync to end, and keeps the next from starting until `work` is done. */
export async function withLock<Result>(
  work: () => Result | Promise<Result>,
  onWait?: () => void,
  name?: string,
): Promise<Result> {
  for (;;) {
    const free = tryLock(name)
    if (!free) {
      onWait?.()
      await sleep(RETRY_MS)
      continue
    }
    try {
      return await work()
    } finally {
      free()
    }
  }
}
