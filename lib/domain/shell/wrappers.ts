import { runByPowerShell, startedProcess } from './powershell'
import { afterOptions, joinValues, optionValues, plainWord, programName, type Word } from './words'
import { COMMAND_MARKERS, LEADING_OPTIONS, WRAPPERS, type Wrapper } from './wrapper-table'

/** What a program runs in its turn. */
interface Wrapped {
  commands?: Word[][]
  script?: string
  /** The script's `$0`, `$1` and so on. */
  parameters?: Word[]
  /** A file whose text is run; `-` is standard input. */
  file?: Word
  /** The language of the script, where that is not the caller's. */
  dialect?: Dialect
  /** The script runs in the calling shell itself, so its `cd` lasts. */
  sameShell?: boolean
  /** The folders that the wrapper's options name. */
  folders?: string[]
  remote?: boolean
}

export type Dialect = 'bash' | 'powershell'

const SHELL = /^(?:(?:ba|z|da|k|mk|a|fi|c|tc)?sh|\$\{?(?:shell|bash)\}?)$/
const PYTHON = /^(?:python[\d.]*|pypy\d*|py|\$\{?python\w*\}?)$/
/** `yarn jest` runs jest, `yarn add jest` does not. */
const RUNS_BINARIES = /^(?:yarn|pnpm|bun)$/
const MANAGES_PACKAGES =
  /^(?:-.*|i|install|add|rm|remove|uninstall|up|update|upgrade|ls|list|why|info|view|link|unlink|run|test|start|build|init|create|publish|pack|patch|config|set|env|node|npm|version|help)$/
const ASSIGNMENT = /^[A-Za-z_]\w*=/
const STANDARD_INPUT = plainWord('-')
const MAX_WRAPPER_NAME_LENGTH = 3
const OWN_OPTIONS_AT_MOST = 12

export function wrappedBy(words: Word[], userWrappers: string[]): Wrapped {
  const program = programName(words[0]).toLowerCase()
  const named = userWrappers.map((name) => name.trim().split(/\s+/)).find(startsCommand(words))
  if (named) return afterUnknownOptions(words.slice(named.length))
  if (SHELL.test(program)) return { ...runByShell(words), dialect: 'bash' }
  if (/^(?:pwsh|powershell)$/.test(program)) {
    return { ...runByPowerShell(words.slice(1)), dialect: 'powershell' }
  }
  if (program === 'cmd') return runByCmd(words)
  if (program === 'start-process') return { commands: [startedProcess(words.slice(1))] }
  if (program === 'source' || words[0]?.value === '.') {
    return { file: words[1], commands: [words.slice(1)], sameShell: true }
  }
  if (program === 'tmux' && words.some(({ value }) => value === ';')) {
    return { commands: tmuxCommands(words) }
  }
  if (program === 'parallel' && words[1]?.value === ':::') {
    return runByWrapper({ rest: 'scripts' }, words.slice(2))
  }
  const split = program === 'env' && withSplitString(words)
  if (split) return { script: split, dialect: 'bash' }
  if (program === 'trap') return { script: words[afterOptions(words, 1)]?.value }
  if (PYTHON.test(program)) return pythonModule(words, 1)
  if (program === 'coverage' && words[1]?.value === 'run') return pythonModule(words, 2)
  const marker = COMMAND_MARKERS.find(([name]) => name.test(program))?.[1]
  if (marker) return { commands: afterMarkers(words, marker) }
  for (let length = MAX_WRAPPER_NAME_LENGTH; length > 0; length--) {
    const name = [program, ...words.slice(1, length).map((word) => word.value)].join(' ')
    const wrapper = words.length >= length && WRAPPERS.get(name)
    if (!wrapper) continue
    const args = words.slice(length)
    const own = args.slice(0, afterOptions(args, 0, wrapper.valued))
    return {
      ...runByWrapper(wrapper, args),
      folders: optionValues(own, wrapper.folder ?? ''),
      remote: wrapper.remote,
      sameShell: /^(?:eval|invoke-expression|builtin|command|time)$/.test(name),
    }
  }
  const runsBinary = RUNS_BINARIES.test(program) && !MANAGES_PACKAGES.test(words[1]?.value ?? '-')
  return runsBinary ? { commands: [words.slice(1)] } : {}
}

/**
 * The command with its subcommand right after the program: `git -C web push` is `git push`.
 * Other programs' options go to the end, where a pattern that asks for them still finds them.
 */
export function subcommandFirst(words: Word[]): Word[] {
  let name = programName(words[0])
  for (let at = 1; LEADING_OPTIONS.has(name); name += ` ${words[at++]?.value}`) {
    const end = afterOptions(words, at, LEADING_OPTIONS.get(name))
    if (end === at || end >= words.length) continue
    const moved = /^(?:git|tmux)\b/.test(name) ? [] : words.slice(at, end)
    words = [...words.slice(0, at), ...words.slice(end), ...moved]
  }
  return words
}

function startsCommand(words: Word[]) {
  return ([program = '', ...subcommands]: string[]) =>
    programName(plainWord(program)) === programName(words[0]) &&
    subcommands.every((subcommand, index) => words[index + 1]?.value === subcommand)
}

function runByWrapper(wrapper: Wrapper, args: Word[]): Wrapped {
  let start = afterOptions(args, 0, wrapper.valued)
  if (wrapper.operands) start = afterOptions(args, start + wrapper.operands, wrapper.valued)
  const own = args.slice(0, wrapper.rest === 'none' ? undefined : start)
  const inert = wrapper.inert?.split(' ') ?? []
  if (own.some(({ value }) => inert.includes(value))) return {}
  for (const option of wrapper.script?.split(' ') ?? []) {
    const at = own.findIndex(({ value }) => isOption(value, option))
    if (at < 0) continue
    const { value } = args[at]!
    const attached = value.startsWith(`${option}=`)
    return { script: attached ? value.slice(option.length + 1) : args[at + 1]?.value }
  }
  const rest = args.slice(start)
  if (wrapper.rest === 'scripts') return { script: rest.map((word) => word.value).join('\n') }
  const isDirect = wrapper.direct
    ?.split(' ')
    .some((option) => own.some(({ value }) => hasOption(value, option)))
  if (wrapper.rest === 'none' && !isDirect) return {}
  const isScript = wrapper.rest === 'script' || (wrapper.rest === 'either' && rest.length === 1)
  if (isDirect || !isScript) return { commands: [rest] }
  return rest.length > 0 ? { script: joinValues(rest) } : { file: STANDARD_INPUT }
}

function isOption(word: string, option: string): boolean {
  if (word === option || word.startsWith(`${option}=`)) return true
  return option.length === 2 && /^-[a-z]{2,4}$/.test(word) && word.endsWith(option[1]!)
}

/** Also anywhere in a bundle, as -x is in -xn1. */
function hasOption(word: string, option: string): boolean {
  return (
    word === option || (option.length === 2 && /^-\w+$/.test(word) && word.includes(option[1]!))
  )
}

/** `env -S 'A=1 git' reset` as the line that it stands for: `env A=1 git reset`. */
function withSplitString(words: Word[]): string | undefined {
  const own = words.slice(0, afterOptions(words, 1, WRAPPERS.get('env')?.valued))
  const option = /^(?:-[iv]*S|--split-string=?)/
  const at = own.findIndex(({ value }) => option.test(value))
  if (at < 0) return undefined
  const attached = words[at]!.value.replace(option, '')
  const [text = '', from] = attached ? [attached, at + 1] : [words[at + 1]?.value, at + 2]
  const quoted = ({ value }: Word) => `'${value.replaceAll("'", "'\\''")}'`
  return [...words.slice(0, at).map(quoted), text, ...words.slice(from).map(quoted)].join(' ')
}

/** One call of tmux may hold several of its commands, with `\;` between them. */
function tmuxCommands([tmux, ...args]: Word[]): Word[][] {
  const commands = [[tmux!]]
  for (const word of args) {
    if (word.value === ';') commands.push([tmux!])
    else commands.at(-1)!.push(word)
  }
  return commands
}

/** Like PowerShell, cmd takes a backslash for part of a path, and ignores letter case. */
function runByCmd(words: Word[]): Wrapped {
  const at = words.findIndex(({ value }) => /^\/\/?[ck]$/i.test(value))
  return at < 0 ? {} : { script: joinValues(words.slice(at + 1)), dialect: 'powershell' }
}

function runByShell(given: Word[]): Wrapped {
  const words = given.map((word) =>
    /^\+[a-zA-Z]$/.test(word.value) ? plainWord(word.value === '+o' ? '-o' : '-x') : word,
  )
  const end = afterOptions(words, 1, '-o -O --rcfile --init-file')
  const has = (letter: string) =>
    words.slice(1, end).some(({ value }) => /^-\w+$/.test(value) && value.includes(letter))
  if (has('n')) return {}
  if (has('c')) return { script: words[end]?.value, parameters: words.slice(end + 1) }
  const file = has('s') ? STANDARD_INPUT : (words[end] ?? STANDARD_INPUT)
  // `bash deploy.sh` runs the same as `./deploy.sh`.
  return { file, commands: /\.\w+$/.test(file.value) ? [words.slice(end)] : [] }
}

/** `python -m pytest` runs pytest, and so does `python .venv/bin/pytest`. */
function pythonModule(words: Word[], from: number): Wrapped {
  const end = afterOptions(words, from, '-W -X --source --rcfile --include --omit')
  const options = words.slice(from, end).map((word) => word.value)
  const attached = options.findIndex((option) => /^-m./.test(option))
  if (attached >= 0) {
    const module = plainWord(options[attached]!.slice(2))
    return { commands: [[module, ...words.slice(from + attached + 1)]] }
  }
  const runsProgram =
    options.some((option) => /^-[a-zA-Z]*m$/.test(option)) ||
    /(?:^|\/)bin\/[\w-]+$/.test(words[end]?.value ?? '')
  return runsProgram ? { commands: [words.slice(end)] } : {}
}

function afterMarkers(words: Word[], marker: RegExp): Word[][] {
  const commands: Word[][] = []
  let current: Word[] | undefined
  for (const word of words) {
    if (!current && marker.test(word.value)) commands.push((current = []))
    else if (word.value === ';' || word.value === '+') current = undefined
    else current?.push(word)
  }
  return commands
}

/** Nobody told us which of its options take a value, so the command may begin after any of them. */
function afterUnknownOptions(args: Word[]): Wrapped {
  const dashes = args.findIndex(({ value }) => value === '--')
  const commands = dashes < 0 ? [] : [args.slice(dashes + 1)]
  for (const [at, { value }] of args.slice(0, OWN_OPTIONS_AT_MOST).entries()) {
    if (value.startsWith('-') || /^\d+[smh]?$/.test(value) || ASSIGNMENT.test(value)) continue
    if (/\s/.test(value)) return { commands, script: value }
    commands.push(args.slice(at))
    if (!/^-[^=]+$/.test(args[at - 1]?.value ?? '')) break
  }
  return { commands }
}

export function withoutAssignments(words: Word[]): Word[] {
  const start = words.findIndex(({ value }) => !ASSIGNMENT.test(value))
  return start < 0 ? [] : words.slice(start)
}
