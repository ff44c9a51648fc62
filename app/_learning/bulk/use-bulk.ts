import { useLocale } from '@/app/_components/locale'
import { useAnswer } from '@/app/_components/use-action'
import type { Outcome } from '@/app/_page/outcome'
import { bulkWords } from '@/lib/i18n/dashboard/bulk'
import { MAX_AT_ONCE, type BulkResult } from '@/lib/server/inbox/views'

const MAX_CAUSES = 4

/** Closing the page would drop the requests that are still in line. */
export function withLeaveWarning<Value>(answer: Promise<Value>): Promise<Value> {
  const warn = (event: Event) => event.preventDefault()
  addEventListener('beforeunload', warn)
  return answer.finally(() => removeEventListener('beforeunload', warn))
}

export function useBulk() {
  const locale = useLocale()
  const answerOf = useAnswer()

  /** If a later part fails, what is done stays done, and the rest counts as refused. */
  async function sendInParts<Item extends { id: string }>(
    items: Item[],
    send: (part: Item[]) => Promise<Outcome<BulkResult[]>>,
  ): Promise<Outcome<BulkResult[]>> {
    const results: BulkResult[] = []
    for (let from = 0; from < items.length; from += MAX_AT_ONCE) {
      const answer = await withLeaveWarning(answerOf(send(items.slice(from, from + MAX_AT_ONCE))))
      if (answer.ok) {
        results.push(...answer.value)
        continue
      }
      if (from === 0) return answer
      const refused = { de: answer.message, en: answer.message }
      for (const { id } of items.slice(from)) results.push({ id, outcome: 'ignored', refused })
      break
    }
    return { ok: true, value: results }
  }

  /** One line for each cause of a refusal. */
  function causesOf(results: BulkResult[]): string[] {
    const causes = [...new Set(results.flatMap(({ refused }) => refused?.[locale] ?? []))]
    const more = causes.length - MAX_CAUSES
    return more > 0 ? [...causes.slice(0, MAX_CAUSES), bulkWords[locale].moreCauses(more)] : causes
  }

  return { sendInParts, causesOf }
}
