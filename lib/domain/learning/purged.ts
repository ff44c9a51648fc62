import type { Content } from '@/lib/domain/content/content'
import { fingerprintOf } from '@/lib/domain/content/identity'
import { Refusal } from '@/lib/domain/refusal'
import { fingerprintsOf, type Learning } from './learning'

export function purgedRefusal(): Refusal {
  return new Refusal('forbidden', {
    en: 'An admin purged this text, so it cannot be saved again. Reword it without what had to go.',
    de: 'Ein Admin hat diesen Text endgültig gelöscht. Formuliere ihn ohne das, was entfernt werden musste.',
  })
}

/**
 * The fingerprints that an edit adds. Only these are checked against purges, so a kept copy stays
 * editable.
 */
export function newFingerprints(learning: Learning, content: Content): string[] {
  const fingerprint = fingerprintOf(content)
  return fingerprintsOf(learning).includes(fingerprint) ? [] : [fingerprint]
}
