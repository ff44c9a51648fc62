// `lehrgeld hook`: one payload from standard input, one answer, and always exit status 0.
import { statSync } from 'node:fs'
import { wireFor } from '@/hooks-client/hosts/all/wires'
import type { Payload } from '@/hooks-client/hosts/payload'
import { flagValue } from '@/hooks-client/machine/flags'
import { writeAll } from '@/hooks-client/machine/standard-streams'
import { openStore, storeFile, type Store } from '@/hooks-client/store/store'
import { HOOK_STORE } from './context/hook'
import { answerPayload, reportFault } from './handle'

/** Whoever opens the store next reads the whole log, so it must stay short. */
const MAX_LOG_BYTES = 400_000

export async function answerInput(input: string | Error, args: string[]): Promise<void> {
  let store: Store | undefined
  try {
    const output = await answerPayload(
      parsePayload(input),
      () => (store = openStore(HOOK_STORE)),
      wireFor(args),
      flagValue(args, '--event'),
    )
    if (output) writeAll(`${output}\n`)
    // The process ends without closing the store, which would wait for the disk each time.
    const log = store && statSync(`${storeFile()}-wal`, { throwIfNoEntry: false })
    if (log && log.size > MAX_LOG_BYTES) store?.db.emptyLog()
  } catch (error) {
    await reportFault('hook', error)
  }
}

/** The parser's own message would quote the payload, which may hold a prompt. */
function parsePayload(input: string | Error): Payload {
  if (input instanceof Error) throw input
  const text = input.trim()
  if (!text) throw new Error('The payload is empty.')
  let payload: unknown
  try {
    payload = JSON.parse(text)
  } catch {
    throw new Error(`The payload is malformed: its ${text.length} characters are not valid JSON.`)
  }
  if (payload && typeof payload === 'object' && !Array.isArray(payload)) return payload as Payload
  throw new Error('The payload is malformed: it is not a JSON object.')
}
