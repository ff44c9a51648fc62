import { forEachChild, parse, type Command, type For, type SyntaxNode } from 'unbash'
import {
  assign,
  expand,
  fedText,
  printedBy,
  redirectWord,
  withParameters,
  wordsOf,
  type Variables,
} from './expansion'
import { lengthOf, plainWord, programName, splitWords, type Word } from './words'
import { subcommandFirst, withoutAssignments, wrappedBy } from './wrappers'

export interface ShellOptions {
  /** Programs that run their arguments as a command, beyond those that are known. */
  wrappers?: string[]
}

export interface CommandRun {
  /** As written, and then from each program on: `A=1 sudo /bin/rm x` ends in `rm x`. */
  forms: Word[][]
  /** Each an operator and its target. */
  redirects: Word[]
  /** It stood in a string that another program runs, as with `bash -c`. */
  quoted: boolean
  next?: { operator: string; command: CommandRun }
}

/** Of a longer script only the start and the end are read; in practice its middle is a file's text. */
const MAX_SCRIPT_LENGTH = 64_000
const MAX_NESTING = 16
const LOOP_TURNS = 8
/** Functions that call each other can multiply without end. */
const CHARACTERS_READ_AT_MOST = 6 * MAX_SCRIPT_LENGTH

const ONLY_PLAIN_WORDS = /^[\w ./:@%+,-]*(?:-[\w-]+=[\w ./:@%+,=-]*)?$/
const DECLARES = /^(?:export|local|declare|readonly|typeset)$/

const UP_TO_SEPARATOR = /(?:"[^"]*"|'[^']*'|[^\n;&|(){}"'])+/g

const KEYWORD = /^(?:then|do|else|if|while|!)$/

/** Every command that the shell would really run for this script. Nothing is executed. */
export function commandsRun(script: string, options: ShellOptions = {}): CommandRun[] {
  return new Walk(options.wrappers ?? [], true).through(script)
}

/** The same without the parser, which takes seconds over brackets that are opened by the hundred. */
export function commandsGuessed(script: string, options: ShellOptions = {}): CommandRun[] {
  return new Walk(options.wrappers ?? [], false).through(script)
}

export function shortened(script: string): string {
  if (script.length <= MAX_SCRIPT_LENGTH) return script
  return `${script.slice(0, MAX_SCRIPT_LENGTH / 2)} ${script.slice(-MAX_SCRIPT_LENGTH / 2)}`
}

interface Place {
  variables: Variables
  depth: number
  quoted: boolean
  /** What standard input holds, if the script tells. */
  input?: string
}

/** The ends of a piece of script, by which it is linked to its neighbours. */
interface Piece {
  first: CommandRun
  last: CommandRun
  printed?: string
}

class Walk {
  private readonly found: CommandRun[] = []
  private readonly functions = new Map<string, SyntaxNode>()
  private readonly writtenFiles = new Map<string, string>()
  private budget = CHARACTERS_READ_AT_MOST

  constructor(
    private readonly wrappers: string[],
    private readonly parses: boolean,
  ) {}

  through(script: string): CommandRun[] {
    const source = shortened(script).replaceAll('\r\n', '\n')
    this.script(source, { variables: new Map(), depth: 0, quoted: false })
    return this.found
  }

  private script(source: string, place: Place): void {
    if (!this.mayRead(source.length, place)) return
    // Most commands are a few plain words, and need not wake the parser.
    if (source.length < 500 && ONLY_PLAIN_WORDS.test(source)) {
      this.run(splitWords(source), [], place)
      return
    }
    if (!this.parses) return this.guess(source, place)
    let unreadFrom: number | undefined = 0
    try {
      const tree = parse(source)
      this.visit(tree, place)
      unreadFrom = tree.errors?.[0]?.pos
    } catch (error) {
      if (!(error instanceof RangeError)) throw error
    }
    if (unreadFrom !== undefined) this.guess(source.slice(unreadFrom), place)
  }

  private guess(source: string, place: Place): void {
    for (const words of guessedCommands(source)) this.run(words, [], place)
  }

  private mayRead(characters: number, place: Place): boolean {
    this.budget -= characters
    return this.budget > 0 && place.depth <= MAX_NESTING
  }

  private visit(node: SyntaxNode, place: Place): Piece | undefined {
    switch (node.type) {
      case 'Command':
        return this.command(node, place)
      case 'Function':
        this.functions.set(node.name.value, node.body)
        return undefined
      case 'For':
        return this.loop(node, place)
      case 'Script':
      case 'CompoundList':
        return this.sequence(node.commands, [], place)
      case 'AndOr':
      case 'Pipeline':
        return this.sequence(node.commands, node.operators, place)
    }
    let piece: Piece | undefined
    forEachChild(node, (child) => {
      piece = this.visit(child, place) ?? piece
    })
    return piece
  }

  private loop({ name, wordlist = [], body }: For, place: Place): Piece | undefined {
    for (const word of wordlist) this.visit(word, place)
    const values = wordlist.slice(0, LOOP_TURNS).flatMap((word) => expand(word, place.variables))
    // The last turn leaves the variable as it is written, for patterns that ask for just that.
    for (const { value } of values.slice(0, LOOP_TURNS)) {
      this.budget -= body.end - body.pos + place.variables.size
      if (this.budget < CHARACTERS_READ_AT_MOST / 2) break
      this.visit(body, { ...place, variables: new Map(place.variables).set(name.value, [value]) })
    }
    return this.visit(body, place)
  }

  private sequence(nodes: readonly SyntaxNode[], operators: readonly string[], place: Place) {
    let whole: Piece | undefined
    for (const [index, node] of nodes.entries()) {
      const operator = operators[index - 1]?.replace('|&', '|') ?? ';'
      const piece = this.visit(node, operator === '|' ? { ...place, input: whole?.printed } : place)
      if (!piece) continue
      if (whole) whole.last.next = { operator, command: piece.first }
      whole = { ...piece, first: whole?.first ?? piece.first }
    }
    return whole
  }

  private command(node: Command, place: Place): Piece | undefined {
    if (this.budget <= 0) return undefined
    const inner = { ...place, depth: place.depth + 1 }
    if (inner.depth <= MAX_NESTING) forEachChild(node, (child) => void this.visit(child, inner))
    const { variables } = place
    const words = wordsOf(node, variables)
    const assignments = node.prefix.filter((item) => item.type === 'Assignment')
    const declared = DECLARES.test(words[0]?.value ?? '') ? node.args : []
    for (const item of node.name ? declared : assignments) assign(item, variables)

    const redirects = node.redirects.map((redirect) => redirectWord(redirect, variables))
    const input = fedText(node.redirects, variables) ?? place.input
    const all = [...assignments.map((item) => plainWord(item.text)), ...words]
    const run = this.run(all, redirects, { ...place, input })
    const printed = printedBy(words, input)
    const file = redirects.find(({ value }) => value.startsWith('>'))?.value.replace(/^\S+ /, '')
    if (file && printed) this.writtenFiles.set(programName(plainWord(file)), printed)
    return { first: run, last: run, printed }
  }

  private run(words: Word[], redirects: Word[], place: Place): CommandRun {
    const run: CommandRun = { forms: [], redirects, quoted: place.quoted }
    this.found.push(run)
    this.unwrap(words, run, place)
    return run
  }

  private unwrap(written: Word[], run: CommandRun, place: Place): void {
    const addForm = (form: Word[]) => form !== run.forms.at(-1) && run.forms.push(form)
    const words = withoutAssignments(written)
    addForm(written)
    const [first] = words
    if (!first || !this.mayRead(lengthOf(words), place)) return
    if (words.length < written.length) addForm(words)
    const program = programName(first).replace(/(?<=.)@[\w.^~-]+$/, '')
    const bare =
      program === first.value ? run.forms.at(-1)! : [plainWord(program), ...words.slice(1)]
    addForm(bare)
    const ordered = subcommandFirst(bare)
    addForm(ordered)

    const inner = { ...place, depth: place.depth + 1 }
    const body = this.functions.get(first.value)
    if (body && this.mayRead(body.end - body.pos + place.variables.size, inner)) {
      // While it runs it is unknown, so that a function which calls itself is read once.
      this.functions.delete(first.value)
      this.visit(body, { ...inner, variables: withParameters(place.variables, words) })
      this.functions.set(first.value, body)
    }
    const { commands = [], script, parameters, file } = wrappedBy(ordered, this.wrappers)
    for (const command of commands) {
      if (command.length === 0) continue
      if (commands.length > 1) this.run(command, [], inner)
      else this.unwrap(command, run, inner)
    }
    const source = script ?? this.textOf(file, place) ?? this.ownScript(first)
    if (source === undefined) return
    const variables = parameters?.length
      ? withParameters(place.variables, parameters)
      : place.variables
    this.script(source, { ...inner, variables, quoted: true, input: script && place.input })
  }

  private textOf(file: Word | undefined, place: Place): string | undefined {
    if (!file) return undefined
    if (file.value === '-' || file.value === '/dev/stdin') return place.input
    if (file.written.startsWith('<(') && file.value !== file.written) return file.value
    return this.writtenFiles.get(programName(file))
  }

  /** A shell script that was written a moment ago and is now started by its path. */
  private ownScript(program: Word): string | undefined {
    const text = program.value.includes('/')
      ? this.writtenFiles.get(programName(program))
      : undefined
    return text && /^(?!#!)|^#!.*sh\b/.test(text) ? text : undefined
  }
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
