import { cut } from '@/lib/domain/text'
import { redact } from './redact'

/** Far enough past the cut that no secret is halved before it is recognised. */
const READ_BEYOND = 4000

/** The start of a text of any length, fit to be stored. */
export function excerpt(text: string, limit: number): string {
  return cut(redact(text.slice(0, limit + READ_BEYOND)).trim(), limit)
}
