// A command line as the programs that it runs, in a form in which two attempts can be compared.
import { commandsRun, type CommandRun } from '../shell/commands'
import { plainWord, programName } from '../shell/words'
import { isLookingAround } from './failure'

export interface Invocation {
  /** All its words, without quotes. */
  words: string[]
  /** What it does, whatever starts it: `pytest` for `uv run pytest`, `lint` for `npm run lint`. */
  name: string
  /** The words after the name. */
  args: string[]
  /** The name and the arguments as one line. */
  line: string
  onlyLooks: boolean
  /** The operator after it and the program after that, such as `| grep`. */
  followedBy: string
}

const STARTS_SCRIPTS =
  /^(?:npm|pnpm|yarn|bun|deno|mise|just|make|task|turbo|composer|uv|poetry|run|exec|bash|sh|zsh|node|tsx|ts-node|python)$/
const HAS_SUBCOMMANDS = /^(?:git|gh|pr|docker|compose|cargo|go|pip|dotnet|terraform|kubectl)$/

/** `python3.12` is `python`, and `./gradlew` is `gradle`. */
export function toolName(word: string): string {
  return programName(plainWord(word)).replace(/^(python|pip)[\d.]+$|^(gradle|mvn)w$/, '$1$2')
}

export function invocationsOf(command: string): Invocation[] {
  return commandsRun(command)
    .filter(({ forms }) => forms[0]?.length)
    .map(invocationOf)
}

function invocationOf({ forms, redirects, next }: CommandRun): Invocation {
  const [words = [], inner = []] = [forms[0]!, forms.at(-1)!].map((form) =>
    form.map(({ value }) => value.replace(/^\.\/(?=\w)/, '')),
  )
  if (inner[0] === 'docker-compose') inner.splice(0, 1, 'docker', 'compose')
  const names = inner.map(toolName)
  const isOperand = (at: number) => /^[^-]/.test(inner[at] ?? '')
  let start = 0
  while (STARTS_SCRIPTS.test(names[start]!) && isOperand(start + 1)) start++
  let end = start + 1
  while (HAS_SUBCOMMANDS.test(names[end - 1]!) && isOperand(end)) end++
  const name = names.slice(start, end).join(' ')
  const args = inner.slice(end)
  const writes = redirects.some(({ value }) =>
    /^[\d&]?>>?(?! ?(?:&|\/dev\/|\/tmp\/|>))/.test(value),
  )
  // Behind a launcher, `test` is a script and not the shell's own command.
  const shown = names[0] === 'test' ? forms[0]! : forms.at(-1)!
  const looks = names[0] === 'tee' || isLookingAround(shown.map((word) => word.written).join(' '))
  return {
    words,
    name,
    args,
    line: [name, ...args].join(' '),
    onlyLooks: looks && !writes,
    followedBy: next ? `${next.operator} ${programName(next.command.forms.at(-1)?.[0])}` : '',
  }
}
