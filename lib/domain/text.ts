/** At most so many characters, and never half an emoji. */
export function cut(text: string, limit: number): string {
  return text.length <= limit ? text : `${firstCharacters(text, limit - 1)}…`
}

export function firstCharacters(text: string, count: number): string {
  return text.slice(0, count).replace(/[\ud800-\udbff]$/, '')
}

/** For a name of which nothing is left. An empty one would be the global scope. */
const UNNAMED = 'unnamed'

/** Without what could make two names look alike. Most are spared the slow Unicode classes. */
export function visibleName(name: string): string {
  const isPlain = /^[ -~]*$/.test(name)
  return (isPlain ? name : name.replace(/[\p{Cc}\p{Cf}]/gu, '')).trim() || UNNAMED
}
