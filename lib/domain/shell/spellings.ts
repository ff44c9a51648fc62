// The ways to spell one command, from the words as they were written to their plainest form.
import type { CommandRun } from './commands'
import { cmdletFor } from './powershell'
import { plainWord, programName, type Word } from './words'
import { LEADING_OPTIONS } from './wrapper-table'
import { subcommandFirst, type Dialect } from './wrappers'

const UP_TO_SEPARATOR = /(?:"[^"]*"|'[^']*'|[^\n;&|(){}"'])+/g
const KEYWORD = /^(?:then|do|else|if|while|!)$/

/** `C:\Git\GIT.EXE -C web push` is also `git -C web push` and `git push`. */
export function spellingsOf(words: Word[], dialect: Dialect): Word[][] {
  const spellings = [words]
  const callAs = (program: string) => {
    if (program !== spellings.at(-1)![0]!.value)
      spellings.push([plainWord(program), ...words.slice(1)])
  }
  const program = programName(words[0]).replace(/(?<=.)@[\w.^~-]+$/, '')
  const lower = program.toLowerCase()
  callAs(program)
  // Windows and macOS find a program in any letter case.
  const onWindows = dialect === 'powershell' || /\.(?:exe|cmd|bat)$/i.test(words[0]!.value)
  if (onWindows || LEADING_OPTIONS.has(lower)) callAs(lower)
  if (dialect === 'powershell') callAs(cmdletFor(lower)?.toLowerCase() ?? lower)
  const ordered = subcommandFirst(spellings.at(-1)!)
  if (ordered !== spellings.at(-1)) spellings.push(ordered)
  const folds = dialect === 'powershell' && LEADING_OPTIONS.has(lower)
  return folds ? [...spellings, ordered.map(withPlainCase)] : spellings
}

/** The subcommand and the long flags in small letters. */
function withPlainCase(word: Word, at: number): Word {
  const isName = at === 1 ? /^\w+$/.test(word.value) : /^--[\w-]+$/.test(word.value)
  return isName && /[A-Z]/.test(word.value) ? plainWord(word.value.toLowerCase()) : word
}

/** PowerShell ignores letter case, but a program's short flags do not: `git branch -d` is not `-D`. */
export function ignoresCase({ dialect, forms }: CommandRun): boolean {
  if (dialect !== 'powershell') return false
  const [program, ...args] = forms.at(-1)!
  const isCmdlet = /^[a-z]+-[a-z]+$/i.test(program?.value ?? '')
  return isCmdlet || !args.some(({ value }) => /^-[a-z]{1,3}$/i.test(value))
}

/** For what is not Bash: cut at the separators, and take each piece for a command. */
export function guessedCommands(source: string): Word[][] {
  return (source.match(UP_TO_SEPARATOR) ?? []).map((piece) => {
    const words = (piece.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((written) => ({
      value: written.replace(/^["']|["']$/g, ''),
      written,
    }))
    return KEYWORD.test(words[0]?.value ?? '') ? words.slice(1) : words
  })
}
