import { REDACTED, SECRET_PATTERNS } from './patterns'

/** How many characters on each side of a match help to judge it. */
const CONTEXT = 120

/** The text with secrets and personal data replaced by a marker. A second pass changes nothing. */
export function redact(text: string): string {
  // Taking one secret out can lay bare the next, such as a key that was glued to an address.
  for (let pass = 0; pass < 5; pass++) {
    const cleaned = redactOnce(text)
    if (cleaned === text) break
    text = cleaned
  }
  return text
}

function redactOnce(text: string): string {
  for (const { clue, closerClue, pattern, isSecret } of Object.values(SECRET_PATTERNS)) {
    if (!clue.test(text) || closerClue?.test(text) === false) continue
    text = text.replace(
      pattern,
      (whole: string, kept: string, secret: string, at: number, all: string) => {
        const end = at + whole.length
        const around = {
          before: all.slice(Math.max(0, at - CONTEXT), at),
          after: all.slice(end, end + CONTEXT),
        }
        const goes = !secret.startsWith(REDACTED) && (isSecret?.(secret, kept, around) ?? true)
        return goes ? kept + REDACTED : whole
      },
    )
  }
  return text
}
