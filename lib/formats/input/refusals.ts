import { Refusal, type Sentence } from '@/lib/domain/refusal'

export const MAX_MEGABYTES = 100
export const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
const MAX_RULE_FILE_MEGABYTES = 1
/** Our own export is read a line at a time, so only the server's disk limits its upload. */
export const MAX_UPLOAD_BYTES = 4096 * 1024 * 1024
export const MAX_LEARNINGS = 200_000

export function refuseOversize(bytes: number): void {
  if (bytes <= MAX_BYTES) return
  throw new Refusal('too_large', {
    en: `The file is larger than ${MAX_MEGABYTES} MB. Split it, for example by project.`,
    de: `Die Datei ist größer als ${MAX_MEGABYTES} MB. Teile sie auf, etwa nach Projekten.`,
  })
}

export function refuseOversizeRuleFile(bytes: number): void {
  if (bytes <= MAX_RULE_FILE_MEGABYTES * 1024 * 1024) return
  throw new Refusal('too_large', {
    en: `A rule file may have at most ${MAX_RULE_FILE_MEGABYTES} MB, and this one is larger. Split it, or import the rules as CSV.`,
    de: `Eine Regeldatei darf höchstens ${MAX_RULE_FILE_MEGABYTES} MB haben, und diese ist größer. Teile sie auf, oder importiere die Regeln als CSV.`,
  })
}

export function refuseTooMany(learnings: number): void {
  if (learnings <= MAX_LEARNINGS) return
  throw new Refusal('too_large', {
    en: `The file holds more than ${MAX_LEARNINGS.toLocaleString('en')} learnings. Split it, for example by project.`,
    de: `Die Datei enthält mehr als ${MAX_LEARNINGS.toLocaleString('de')} Learnings. Teile sie auf, etwa nach Projekten.`,
  })
}

export function damaged(cause: string): Refusal {
  return new Refusal('invalid', {
    en: `The file is truncated or damaged (${cause}). Get a whole copy of it and try again.`,
    de: `Die Datei ist abgeschnitten oder beschädigt (${cause}). Besorge eine vollständige Kopie und versuche es erneut.`,
  })
}

export function unknownFormat(found: Sentence): Refusal {
  return new Refusal('invalid', {
    en: `This is not a known format: ${found.en}. Lehrgeld reads its own JSON and CSV, the files of Cortex, learning-db, lessons-learned and skill-creator, and the rules of a CLAUDE.md or AGENTS.md.`,
    de: `Das ist kein bekanntes Format: ${found.de}. Lehrgeld liest sein eigenes JSON und CSV, die Dateien von Cortex, learning-db, lessons-learned und skill-creator sowie die Regeln einer CLAUDE.md oder AGENTS.md.`,
  })
}

export function newerVersion(version: unknown): Refusal {
  return new Refusal('invalid', {
    en: `The file has version ${JSON.stringify(version)} of its format, which this Lehrgeld does not know. Update Lehrgeld.`,
    de: `Die Datei hat Version ${JSON.stringify(version)} ihres Formats, die dieses Lehrgeld nicht kennt. Aktualisiere Lehrgeld.`,
  })
}

export function refuseConflictMarkers(text: string): void {
  if (!/^<{7}(?: .*)?\r?$/m.test(text) || !/^>{7}(?: .*)?\r?$/m.test(text)) return
  throw new Refusal('invalid', {
    en: 'The file holds git conflict markers. Resolve the merge conflict first.',
    de: 'Die Datei enthält Konfliktmarker von Git. Löse zuerst den Merge-Konflikt.',
  })
}
