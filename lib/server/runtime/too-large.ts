import { Refusal } from '@/lib/domain/refusal'
import { KB, MB } from './request-size'

export function tooLarge(maxBytes: number): Refusal {
  const limit =
    maxBytes < MB ? `${Math.floor(maxBytes / KB)} KB` : `${Math.floor(maxBytes / MB)} MB`
  return new Refusal('too_large', {
    de: `Die Anfrage ist größer als ${limit}. Sende weniger auf einmal.`,
    en: `The request is larger than ${limit}. Send less at a time.`,
  })
}
