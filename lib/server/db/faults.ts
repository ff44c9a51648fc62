import { isRefusal, Refusal } from '@/lib/domain/refusal'
import type { DatabaseLocation } from './location'

/** The file or the host, without the credentials that a URL may carry. */
export function describeLocation({ file, url }: DatabaseLocation): string {
  return file ?? url.replace(/\/\/[^/]*@/, '//').replace(/[?#].*/, '')
}

export function isDamaged(error: unknown): boolean {
  const code = error instanceof Error && 'code' in error ? error.code : null
  return /^SQLITE_(?:CORRUPT|NOTADB)/.test(String(code))
}

/** Tells an admin why the database cannot be used, and what to check. */
export function explainDatabaseFault(error: unknown, location: DatabaseLocation): Refusal {
  if (isRefusal(error)) return error
  const { message, cause } = error as Error
  const reason = cause instanceof Error && message === 'fetch failed' ? cause.message : message
  const next = nextStep(error, location)
  const where = describeLocation(location)
  return new Refusal('unavailable', {
    de: `Die Datenbank ${where} lässt sich nicht benutzen (${reason}). ${next.de}`,
    en: `The database ${where} cannot be used (${reason}). ${next.en}`,
  })
}

function nextStep(error: unknown, { file }: DatabaseLocation) {
  if (isDamaged(error)) {
    return {
      de: 'Spiele mit „lehrgeld admin restore“ eine Sicherung ein.',
      en: 'Bring back a backup with "lehrgeld admin restore".',
    }
  }
  return file === null
    ? {
        de: 'Prüfe DATABASE_URL und DATABASE_AUTH_TOKEN.',
        en: 'Check DATABASE_URL and DATABASE_AUTH_TOKEN.',
      }
    : {
        de: 'Prüfe den Pfad, die Rechte und den freien Platz.',
        en: 'Check the path, its permissions and the free space.',
      }
}
