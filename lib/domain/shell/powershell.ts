// What a PowerShell statement means: the command that it runs, or the text that it stands for.
import type { Variables } from './expansion'
import { KEYWORD, type Statement, type Token } from './powershell-syntax'
import { joinValues, optionValues, plainWord, splitWords, type Word } from './words'

const EXPRESSION = /^(?:["'$([{!]|@["'({]|\d+(?:\.\.|$))/
const VARIABLE = /\$\{?([\w:]+)\}?/g
const MAX_VALUE_LENGTH = 100_000

const ALIASES = new Map(
  Object.entries({
    'Remove-Item': 'rm ri del erase rd rmdir',
    'Copy-Item': 'cp cpi copy',
    'Move-Item': 'mv mi move',
    'Rename-Item': 'ren rni',
    'New-Item': 'ni',
    'Add-Content': 'ac',
    'Clear-Content': 'clc',
    'Tee-Object': 'tee',
    'Set-Location': 'sl',
    'Select-String': 'sls',
    'Invoke-Expression': 'iex',
    'Invoke-WebRequest': 'iwr',
    'Invoke-RestMethod': 'irm',
    'Start-Process': 'start saps',
    'Stop-Process': 'kill spps',
  }).flatMap(([cmdlet, names]) => names.split(' ').map((name) => [name, cmdlet] as const)),
)

/** The cmdlet that a short name stands for: `Remove-Item` for `del`. */
export function cmdletFor(program: string): string | undefined {
  return ALIASES.get(program)
}

/** A statement is a command, or else an expression whose text is known if it is made of strings. */
export function meaningOf(
  { words: tokens, called }: Statement,
  variables: Variables,
): { command: Word[]; values?: string[] } {
  // In `return git status` and `foreach ($file in git ls-files)`, the command comes later.
  const skipped = /^return$/i.test(tokens[0]?.written ?? '')
    ? 1
    : /^\$\w+ in$/i.test(joinValues(tokens.slice(0, 2)))
      ? 2
      : 0
  const [first] = tokens.slice(skipped)
  const words = tokens.slice(skipped).flatMap((token) => expanded(token, variables))
  if (!first || (!called && KEYWORD.test(first.written))) return { command: [] }
  if (called || !EXPRESSION.test(first.written)) return { command: words }
  return { command: [], values: words.map(({ value }) => value) }
}

/** The name of the function that the statement defines. */
export function functionDefinedBy({ words: [keyword, name] }: Statement): string | undefined {
  const defines = /^(?:function|filter)$/i.test(keyword?.written ?? '')
  return defines && name ? functionName(name) : undefined
}

export function functionName({ value }: Word): string {
  return value.replace(/\(.*/s, '').toLowerCase()
}

export function setVariable(variables: Variables, name: string, values?: string[]): void {
  const key = name.replace(/[${}]/g, '').toLowerCase()
  if (values && values.join(' ').length <= MAX_VALUE_LENGTH) variables.set(key, values)
  else variables.delete(key)
}

function expanded({ value, written, verbatim }: Token, variables: Variables): Word[] {
  if (verbatim) return [{ value, written }]
  const whole = /^[$@]\w+$/.test(written) && variables.get(written.slice(1).toLowerCase())
  if (whole) return whole.map((each) => ({ value: each, written, unexpanded: value }))
  const known = (text: string, name: string) => variables.get(name.toLowerCase())?.join(' ') ?? text
  return [{ value: value.replace(VARIABLE, known), written, unexpanded: value }]
}

/** The command that `Start-Process git -ArgumentList 'reset', '--hard'` starts. */
export function startedProcess(args: Word[]): Word[] {
  const valued = /^-(?:WorkingDirectory|Verb|WindowStyle|Credential|RedirectStandard\w+)$/i
  const own = /^-(?:FilePath|ArgumentList|Args|Wait|NoNewWindow|PassThru)$/i
  const [program, ...rest] = args.filter(
    ({ written }, at) =>
      !own.test(written) && !valued.test(written) && !valued.test(args[at - 1]?.written ?? ''),
  )
  return program ? [program, ...splitWords(joinValues(rest))] : []
}

/** The script that `pwsh` is given as a command, and the file that it is told to run. */
export function runByPowerShell(args: Word[]): { script?: string; commands?: Word[][] } {
  const valued = /^-(?:ex\w*|ep|w\w*|v\w*|inputformat|outputformat)$/i
  const at = args.findIndex(
    ({ value }, index) => !value.startsWith('-') && !valued.test(args[index - 1]?.value ?? ''),
  )
  if (at < 0) return {}
  const option = args[at - 1]?.value ?? ''
  if (/^-e(?:c|n\w*)?$/i.test(option)) {
    return { script: Buffer.from(args[at]!.value, 'base64').toString('utf16le') }
  }
  const rest = args.slice(at)
  return /^-f\w*$/i.test(option) ? { commands: [rest] } : { script: joinValues(rest) }
}

/** The text that `Set-Content` and its relatives are given to write. */
export function valueWrittenBy([program, ...args]: Word[]): string | undefined {
  if (!/^(?:(?:set|add)-content|new-item)$/i.test(program?.value ?? '')) return undefined
  const named = args.map((word) => (/^-value$/i.test(word.value) ? plainWord('-value') : word))
  const positional = args.slice(0, 2).every(({ written }) => !written.startsWith('-'))
  return optionValues(named, '-value')[0] ?? (positional ? args[1]?.value : undefined)
}
