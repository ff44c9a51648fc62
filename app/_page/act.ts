import { refresh } from 'next/cache'
import { unstable_rethrow } from 'next/navigation'
import { currentCall } from '@/app/_auth/session'
import { isRefusal } from '@/lib/domain/refusal'
import { commonWords } from '@/lib/i18n/dashboard/common'
import { processLog } from '@/lib/server/runtime/log'
import type { Outcome } from './outcome'
import { getLocale } from './preferences'

type Work<Value> = (call: Awaited<ReturnType<typeof currentCall>>) => Promise<Value>

/** The body of a server action that changes something. The page is then rendered afresh. */
export async function act<Value>(work: Work<Value>): Promise<Outcome<Value>> {
  const outcome = await ask(work)
  if (outcome.ok) refresh()
  return outcome
}

/** The body of a server action that only reads. A refusal becomes a sentence for the reader. */
export async function ask<Value>(work: Work<Value>): Promise<Outcome<Value>> {
  try {
    return { ok: true, value: await work(await currentCall()) }
  } catch (error) {
    unstable_rethrow(error)
    const locale = await getLocale()
    if (isRefusal(error)) return { ok: false, kind: error.kind, message: error.sentence[locale] }
    processLog().error({ err: error }, 'action failed')
    return { ok: false, kind: 'unavailable', message: commonWords[locale].serverFault }
  }
}
