// Reads the word lists in this folder. README.md explains their syntax.

/** All words and phrases of a list in which lines and groups mean nothing. */
export function listedWords(lines: string[]): string[] {
  return lines.join(' ').split(/,? /)
}

/** One line as its groups of words. */
export function groupsIn(line: string): string[][] {
  return line.split(', ').map((group) => group.split(' '))
}

/** A test for one word. It searches the text, so that a hook builds no set when it starts. */
export function isAmong(lines: string[]): (word: string) => boolean {
  const text = ` ${lines.join(' ')} `
  return (word) => text.includes(` ${word} `)
}
