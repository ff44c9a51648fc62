import type { Command, CommandArgument, ParsedScript, Redirection, WordPart } from 'unbash'
import {
  afterOptions,
  joinValues,
  lengthOf,
  plainWord,
  programName,
  splitWords,
  type Word,
} from './words'

/** The variables that the script itself has set. An array, or `$@`, has several values. */
export type Variables = Map<string, string[]>

/** Values that refer to each other can double with each line. */
const MAX_VALUE_LENGTH = 4096
const EXPANDED_AT_MOST = 100_000
const TELLS_ITS_OUTPUT = /^(?:echo|printf|cat|which|command)$/

/**
 * The words that an argument becomes, as far as the script itself tells: `$GIT` after `GIT=git`,
 * `${RUNNER:-pytest}`, `$(which npm)`. What only the running shell knows stays as it was written.
 */
export function expand(argument: CommandArgument, variables: Variables): Word[] {
  if (argument.type === 'Assignment') return [plainWord(argument.text)]
  const { parts, text: written } = argument
  if (!parts || !/[$`]|^<\(/.test(written)) return [{ value: argument.value, written }]
  const only = parts.length === 1 ? parts[0] : undefined
  const quoted = only?.type === 'DoubleQuoted' && only.parts.length === 1 && only.parts[0]
  const values = only && knownValues(quoted || only, variables)
  const unexpanded = argument.value
  if (!values) return [{ value: partsValue(parts, variables), written, unexpanded }]
  const isOneWord = quoted || only.type === 'ProcessSubstitution' || /^\$\(/.test(values[0] ?? '')
  const words = isOneWord
    ? values.map((value) => ({ value, written: values.length === 1 ? written : value }))
    : splitWords(values.join(' '))
  return words.length === 1 ? [{ ...words[0]!, unexpanded }] : words
}

export function assign(argument: CommandArgument, variables: Variables): void {
  if (argument.type !== 'Assignment') return
  const { name, value, append } = argument
  const values =
    value.type === 'ArrayValue'
      ? value.elements.flatMap((element) => expand(element, variables)).map((word) => word.value)
      : [joinValues(expand(value, variables))]
  const all = append ? [...(variables.get(name) ?? []), ...values] : values
  if (all.join(' ').length > MAX_VALUE_LENGTH) variables.delete(name)
  else variables.set(name, all)
}

/** The variables of a function or script that is called with these words, `$0` first. */
export function withParameters(variables: Variables, words: Word[]): Variables {
  const values = words.map((word) => word.value)
  const numbered = values.slice(0, 10).map((value, index) => [`${index}`, [value]] as const)
  const called = new Map(variables).set('@', values.slice(1)).set('*', values.slice(1))
  for (const [name, value] of numbered) called.set(name, [...value])
  return called
}

/** The text that a here-document or here-string feeds in. */
export function fedText(redirects: readonly Redirection[], variables: Variables) {
  const feed = redirects.findLast((redirect) => redirect.type !== 'Redirect')
  if (feed?.type === 'HereString') return feed.target && joinValues(expand(feed.target, variables))
  return feed?.body.parts ? partsValue(feed.body.parts, variables) : feed?.body.text
}

/** What the command prints, where that can be told without running it. */
export function printedBy(words: Word[], input: string | undefined): string | undefined {
  const program = programName(words[0]).toLowerCase()
  const args = words.slice(afterOptions(words, 1))
  const unescaped = (text: string) => text.replace(/\\n/g, '\n')
  if (/^(?:echo|write-output)$/.test(program))
    return unescaped(joinValues(words.slice(1)).replace(/^(?:-[neE]+ )+/, ''))
  if (program === 'tee' || (program === 'cat' && args.length === 0)) return input
  if (program === 'which' || (program === 'command' && words[1]?.value === '-v')) {
    return args[0]?.value
  }
  if (program !== 'printf' || !args[0]) return undefined
  const [format, ...values] = args.map((word) => unescaped(word.value))
  const filled = format!.replace(/%[sb]/g, () => values.shift() ?? '')
  return [filled, ...values].join('\n')
}

function partsValue(parts: readonly WordPart[], variables: Variables): string {
  let value = ''
  for (const part of parts) {
    if ('value' in part) value += part.value
    else if (value.length > EXPANDED_AT_MOST) value += part.text
    else if (part.type === 'DoubleQuoted') value += partsValue(part.parts, variables)
    else value += knownValues(part, variables)?.join(' ') ?? part.text
  }
  return value
}

function knownValues(part: WordPart, variables: Variables): string[] | undefined {
  if (part.type === 'SimpleExpansion') return variables.get(part.text.slice(1))
  if (part.type === 'CommandExpansion' || part.type === 'ProcessSubstitution') {
    const printed = part.script && printedByScript(part.script, variables)
    return printed === undefined ? undefined : [printed.trimEnd()]
  }
  if (part.type !== 'ParameterExpansion' || part.prefix) return undefined
  const { operation } = part
  if (!operation) return variables.get(part.parameter)
  if (operation.type !== 'Default' || !/[-=]/.test(operation.operator)) return undefined
  return variables.get(part.parameter) ?? [operation.operand.value]
}

function printedByScript(script: ParsedScript, variables: Variables): string | undefined {
  const command = script.commands.length === 1 ? script.commands[0]?.command : undefined
  if (command?.type !== 'Command' || !TELLS_ITS_OUTPUT.test(command.name?.text ?? ''))
    return undefined
  const nested = command.args.some(({ text }) => /\$\(|`|<\(/.test(text))
  if (nested) return undefined
  return printedBy(wordsOf(command, variables), fedText(command.redirects, variables))
}

export function wordsOf(command: Command, variables: Variables): Word[] {
  const written = command.name ? [command.name, ...command.args] : []
  let length = 0
  return written.flatMap((argument) => {
    const words =
      length > EXPANDED_AT_MOST ? [plainWord(argument.text)] : expand(argument, variables)
    length += lengthOf(words)
    return words
  })
}

export function redirectWord(redirect: Redirection, variables: Variables): Word {
  const descriptor = redirect.descriptor?.type === 'FileDescriptor' ? redirect.descriptor.value : ''
  const operator = `${descriptor}${redirect.operator}`
  if (redirect.type === 'HereDoc') {
    const { value = '', text = '' } = redirect.delimiter ?? {}
    return { value: operator + value, written: operator + text }
  }
  const [target = plainWord('')] = redirect.target ? expand(redirect.target, variables) : []
  const gap = operator.endsWith('&') ? '' : ' '
  // A here-string is text, like a here-document.
  const value = redirect.type === 'HereString' ? operator : operator + gap + target.value
  const unexpanded = redirect.type === 'Redirect' && target.unexpanded
  return {
    value,
    written: operator + gap + target.written,
    ...(unexpanded && { unexpanded: operator + gap + unexpanded }),
  }
}
