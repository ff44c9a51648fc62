/** One argument: as the program receives it, and as it was written. */
export interface Word {
  value: string
  written: string
  /** The value with its variables left as they were written. */
  unexpanded?: string
}

export function plainWord(value: string): Word {
  return { value, written: value }
}

export function splitWords(text: string): Word[] {
  return (text.match(/\S+/g) ?? []).map(plainWord)
}

export function joinValues(words: Word[]): string {
  return words.map((word) => word.value).join(' ')
}

export function lengthOf(words: Word[]): number {
  return words.reduce((length, word) => length + word.value.length + 1, 0)
}

/** `/usr/bin/git` and `C:\Git\git.exe` are both `git`. */
export function programName(word: Word | undefined): string {
  const path = word?.value ?? ''
  const name = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
  return name.replace(/\.(?:exe|cmd|bat)$/i, '')
}

/** Where the options that begin at `from` end. `valued` lists, by spaces, those that take a value. */
export function afterOptions(words: Word[], from: number, valued = ''): number {
  const takingValue = valued.split(' ')
  let at = from
  for (let option = words[at]?.value; option?.startsWith('-'); option = words[at]?.value) {
    if (option === '--') return at + 1
    at += takesNextWord(option, takingValue) ? 2 : 1
  }
  return at
}

/** The words that are neither an option nor its value. */
export function operandsOf(args: Word[], valued = ''): string[] {
  const takingValue = valued.split(' ')
  const operands: string[] = []
  for (let at = 0; at < args.length; at++) {
    const { value } = args[at]!
    if (value === '--') return [...operands, ...args.slice(at + 1).map((word) => word.value)]
    if (!value.startsWith('-')) operands.push(value)
    else if (takesNextWord(value, takingValue)) at++
  }
  return operands
}

/** The values that these options are given before any `--`, as `-o FILE` or `--output=FILE`. */
export function optionValues(args: Word[], options: string): string[] {
  const names = options.split(' ').filter(Boolean)
  const end = args.findIndex(({ value }) => value === '--')
  return args.slice(0, end < 0 ? undefined : end).flatMap(({ value }, at) => {
    if (takesNextWord(value, names)) return args[at + 1]?.value ?? []
    const attached = names.find((name) => value.startsWith(`${name}=`))
    return attached ? value.slice(attached.length + 1) : []
  })
}

function takesNextWord(option: string, valued: string[]): boolean {
  if (option && valued.includes(option)) return true
  if (!/^-[a-zA-Z0-9]+$/.test(option)) return false
  // In a bundle such as -Eu, the first letter that takes a value takes all that follows it.
  const letters = [...option.slice(1)]
  return letters.findIndex((letter) => valued.includes(`-${letter}`)) === letters.length - 1
}
