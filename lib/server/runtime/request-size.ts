// Without imports, since next.config.ts reads it.
import { Refusal } from '@/lib/domain/refusal'

export const KB = 1024
export const MB = 1024 * KB

/** For any request but the upload of an import. Routes set lower limits of their own. */
export const MAX_REQUEST_BYTES = 32 * MB
export const SMALL_REQUEST_BYTES = 16 * KB

export function tooLarge(maxBytes: number): Refusal {
  const limit =
    maxBytes < MB ? `${Math.floor(maxBytes / KB)} KB` : `${Math.floor(maxBytes / MB)} MB`
  return new Refusal('too_large', {
    de: `Die Anfrage ist größer als ${limit}. Sende weniger auf einmal.`,
    en: `The request is larger than ${limit}. Send less at a time.`,
  })
}
