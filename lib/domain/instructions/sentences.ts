// The sentences of a rule as people write it, with pieces of code in backticks.

export const CODE_SPAN = /`([^`\n]+)`/g

const SENTENCE_END =
  /(?<=[.!?]["”“')]?)(?<!\b(?:e\.g|i\.e|vs|cf|incl|z|z\. ?B|d|d\. ?h|bzw|ggf|inkl|ca|max|min|vgl|Nr|\d)\.)\s+(?=[\p{Lu}`"„@])|\n/gu

/** The text with each piece of code blanked out, and everything else in its place. */
export function withoutCode(text: string): string {
  return text.replace(CODE_SPAN, (span) => `\`${'_'.repeat(span.length - 2)}\``)
}

/** A full stop inside code or brackets, or after an abbreviation, ends no sentence. */
export function sentencesOf(text: string): string[] {
  const masked = withoutCode(text).replace(/\([^()\n]*\)/g, (aside) => '_'.repeat(aside.length))
  const starts = [0, ...[...masked.matchAll(SENTENCE_END)].map((end) => end.index + end[0].length)]
  return starts.map((start, at) => text.slice(start, starts[at + 1]).trim()).filter(Boolean)
}
