// A skill's text as Lehrgeld keeps it, and the way back into its file.
import { REDACTED } from '@/lib/domain/redaction/patterns'
import { redact } from '@/lib/domain/redaction/redact'
import { Refusal } from '@/lib/domain/refusal'

export const MAX_SKILL_BYTES = 1024 * 1024
const MAX_LINES_OF_A_SECRET = 200

export function refuseTooLarge(bytes: number): void {
  if (bytes <= MAX_SKILL_BYTES) return
  throw new Refusal('too_large', {
    en: `The skill's text is too large: it has ${bytes} bytes, and may have 1 MB. Move details into files beside it.`,
    de: `Der Text des Skills ist zu groß: Er hat ${bytes} Bytes, erlaubt ist 1 MB. Lagere Details in Dateien daneben aus.`,
  })
}

/** Redacted, and the same for every system's line ends. */
export function keptText(text: string): string {
  refuseTooLarge(new TextEncoder().encode(text).length)
  return redact(plain(text))
}

/** Refinement leaves these alone, since nobody who reads them knows what they stand for. */
export function redactedLines(text: string): string[] {
  return text.split('\n').filter((line) => line.includes(REDACTED))
}

/** `next` as it goes into the file that now holds `file`: with its secrets, line ends and BOM. */
export function fileText(file: string, next: string): string {
  const originals = originalLines(plain(file))
  const restored = next
    .split('\n')
    .map((line) => (line.includes(REDACTED) ? originals.get(line)?.shift() : line))
  const text = restored.join('\n')
  if (restored.includes(undefined) || redact(text) !== next) {
    throw new Refusal('stale', {
      en: `That version has a line with ${REDACTED} for which the file no longer holds the original, so the file was left as it is. Make this change by hand.`,
      de: `Diese Fassung hat eine Zeile mit ${REDACTED}, deren Original nicht mehr in der Datei steht; die Datei blieb deshalb unverändert. Ändere sie von Hand.`,
    })
  }
  const bom = file.startsWith('\ufeff') ? '\ufeff' : ''
  return bom + (file.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text)
}

function plain(text: string): string {
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n')
}

/** For each redacted line, what it stands for, in order. A private key's line stands for many. */
function originalLines(text: string): Map<string, string[]> {
  const [lines, redacted] = [text.split('\n'), redact(text).split('\n')]
  const originals = new Map<string, string[]>()
  let swallowed = 0
  for (const [index, line] of redacted.entries()) {
    if (!line.includes(REDACTED)) continue
    const start = index + swallowed
    const stretch = (more: number): string => lines.slice(start, start + 1 + more).join('\n')
    let more = Math.min(lines.length - redacted.length - swallowed, MAX_LINES_OF_A_SECRET)
    while (more > 0 && redact(stretch(more)) !== line) more--
    originals.set(line, [...(originals.get(line) ?? []), stretch(more)])
    swallowed += more
  }
  return originals
}
