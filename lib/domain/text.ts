/** At most so many characters, and never half an emoji. */
export function cut(text: string, limit: number): string {
  return text.length <= limit ? text : `${firstCharacters(text, limit - 1)}…`
}

export function firstCharacters(text: string, count: number): string {
  return text.slice(0, count).replace(/[\ud800-\udbff]$/, '')
}
