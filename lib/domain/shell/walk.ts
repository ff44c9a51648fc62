// Follows a script as its shell would, and notes each command that would run.
import { forEachChild, parse, type Command, type For, type SyntaxNode } from 'unbash'
import type { CommandRun, Script, ShellOptions, WrittenFile } from './commands'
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
import { foldersAssigned, foldersNamedBy, WorkingFolder } from './folders'
import { guessedCommands, spellingsOf } from './spellings'
import {
  functionDefinedBy,
  functionName,
  meaningOf,
  setVariable,
  valueWrittenBy,
} from './powershell'
import { parsePowerShell, type Statement } from './powershell-syntax'
import { lengthOf, plainWord, programName, splitWords, type Word } from './words'
import { withoutAssignments, wrappedBy, type Dialect } from './wrappers'
import { filesRedirectedTo, filesWrittenBy, withBracesExpanded } from './written-files'

const MAX_SCRIPT_LENGTH = 4_000_000
const MAX_NESTING = 16
const LOOP_TURNS = 8
/** Functions that call each other can multiply without end, so reading has a budget of characters. */
const MIN_BUDGET = 400_000
const BUDGET_PER_CHARACTER = 6
/** A folder that `cd` does not find may have been made by one of so many commands before it. */
const COMMANDS_BACK = 50

const ONLY_PLAIN_WORDS = /^[\w ./:@%+,-]*(?:-[\w-]+=[\w ./:@%+,=-]*)?$/
const DECLARES = /^(?:export|local|declare|readonly|typeset)$/
const LEAVES = /^(?:exit|return|continue|break|throw)$/

interface Place {
  variables: Variables
  shell: WorkingFolder
  dialect: Dialect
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

/** One of several pieces in a row, and the operator before it. */
interface Step {
  operator: string
  read: (place: Place) => Piece | undefined
}

export class Walk {
  private readonly runs: CommandRun[] = []
  private readonly written: WrittenFile[] = []
  private readonly functions = new Map<string, { length: number; read: (at: Place) => unknown }>()
  private readonly textsByName = new Map<string, string>()
  private budget = MIN_BUDGET
  private complete = true

  constructor(
    private readonly options: ShellOptions,
    private readonly parses: boolean,
  ) {}

  through(script: string): Script {
    const { cwd = '.', dialect = 'bash' } = this.options
    const source = script.slice(0, MAX_SCRIPT_LENGTH).replaceAll('\r\n', '\n')
    const shell = new WorkingFolder([cwd.replaceAll('\\', '/')], this.options)
    this.budget += BUDGET_PER_CHARACTER * source.length
    this.script(source, { variables: new Map(), shell, dialect, depth: 0, quoted: false })
    const complete = this.complete && script.length <= MAX_SCRIPT_LENGTH
    return { runs: this.runs, written: this.written, complete }
  }

  private script(source: string, place: Place): void {
    if (!this.mayRead(source.length, place)) return
    // Most commands are a few plain words, and need not wake the parser.
    if (place.dialect === 'bash' && source.length < 500 && ONLY_PLAIN_WORDS.test(source)) {
      this.run(splitWords(source), [], place)
      return
    }
    if (!this.parses) return this.guess(source, place)
    try {
      if (place.dialect === 'powershell')
        return void this.statements(parsePowerShell(source), place)
      const tree = parse(source)
      this.visit(tree, place)
      const unreadFrom = tree.errors?.[0]?.pos
      if (unreadFrom !== undefined) this.guess(source.slice(unreadFrom), place)
    } catch (error) {
      if (!(error instanceof RangeError)) throw error
      this.complete = false
      this.guess(source, place)
    }
  }

  private guess(source: string, place: Place): void {
    for (const words of guessedCommands(source)) if (this.budget > 0) this.run(words, [], place)
  }

  private mayRead(characters: number, place: Place): boolean {
    this.budget -= characters
    const may = this.budget > 0 && place.depth <= MAX_NESTING
    this.complete &&= may
    return may
  }

  private visit(node: SyntaxNode, place: Place): Piece | undefined {
    switch (node.type) {
      case 'Command':
        return this.command(node, place)
      case 'Function': {
        const { name, body } = node
        const read = (at: Place) => this.visit(body, at)
        return void this.functions.set(name.value, { length: body.end - body.pos, read })
      }
      case 'For':
        return this.loop(node, place)
      case 'Script':
      case 'CompoundList':
        return this.sequence(this.steps(node.commands, []), place)
      case 'AndOr':
        return this.sequence(this.steps(node.commands, node.operators), place)
      case 'Pipeline':
        return this.sequence(
          this.steps(node.commands, node.operators),
          node.commands.length > 1 ? inSubshell(place) : place,
        )
      case 'Statement':
        return this.children(node, node.background ? inSubshell(place) : place)
      case 'Subshell':
      case 'CommandExpansion':
      case 'ProcessSubstitution':
        return this.children(node, inSubshell(place))
      case 'If':
      case 'Case':
      case 'While':
        return this.perhaps(place, () => this.children(node, place))
      case 'Redirected': {
        const redirects = node.redirects.map((each) => redirectWord(each, place.variables))
        const { folders } = place.shell
        const piece = this.children(node, place)
        this.write(filesRedirectedTo(redirects), piece?.printed, place.shell.subshell(folders))
        return piece
      }
    }
    return this.children(node, place)
  }

  private children(node: SyntaxNode, place: Place): Piece | undefined {
    let piece: Piece | undefined
    forEachChild(node, (child) => {
      piece = this.visit(child, place) ?? piece
    })
    return piece
  }

  /** Reads what may not run at all, so that the shell may still be where it was. */
  private perhaps<Result>({ shell }: Place, read: () => Result): Result {
    const before = shell.folders
    const result = read()
    shell.mayAlsoBe(before)
    return result
  }

  private loop({ name, wordlist = [], body }: For, place: Place): Piece | undefined {
    for (const word of wordlist) this.visit(word, place)
    const values = wordlist.slice(0, LOOP_TURNS).flatMap((word) => expand(word, place.variables))
    for (const { value } of values.slice(0, LOOP_TURNS)) {
      this.budget -= body.end - body.pos + place.variables.size
      if (this.budget < MIN_BUDGET / 2) break
      this.visit(body, { ...place, variables: new Map(place.variables).set(name.value, [value]) })
    }
    // The last turn leaves the variable as it is written, for patterns that ask for just that.
    return this.visit(body, place)
  }

  private steps(nodes: readonly SyntaxNode[], operators: readonly string[]): Step[] {
    return nodes.map((node, index) => ({
      operator: operators[index - 1]?.replace('|&', '|') ?? ';',
      read: (place) => this.visit(node, place),
    }))
  }

  private sequence(steps: Step[], place: Place): Piece | undefined {
    const { shell } = place
    let whole: Piece | undefined
    let beforeLast = shell.folders
    for (const { operator, read } of steps) {
      const ifWorked = shell.folders
      if (operator === '||') shell.folders = beforeLast
      else if (operator === ';') shell.mayAlsoBe(shell.ifMissing)
      const failing = operator === '&&' ? shell.ifMissing : []
      shell.ifMissing = []
      beforeLast = shell.folders
      const piece = read(operator === '|' ? { ...place, input: whole?.printed } : place)
      if (failing.length > 0) shell.ifMissing = failing
      if (operator === '||') {
        const leaves = LEAVES.test(piece?.last.forms[0]?.[0]?.value ?? '')
        if (leaves || shell.folders === beforeLast) shell.folders = ifWorked
        else shell.mayAlsoBe(ifWorked)
      }
      if (!piece) continue
      if (whole) whole.last.next = { operator, command: piece.first }
      whole = { ...piece, first: whole?.first ?? piece.first }
    }
    return whole
  }

  private command(node: Command, place: Place): Piece | undefined {
    if (!this.mayRead(0, place)) return undefined
    this.children(node, { ...place, depth: place.depth + 1 })
    const { variables } = place
    const words = wordsOf(node, variables)
    const assignments = node.prefix.filter((item) => item.type === 'Assignment')
    const declared = DECLARES.test(words[0]?.value ?? '') ? node.args : []
    for (const item of node.name ? declared : assignments) assign(item, variables)

    const redirects = node.redirects.map((redirect) => redirectWord(redirect, variables))
    const input = fedText(node.redirects, variables) ?? place.input
    const all = [...assignments.map((item) => plainWord(item.text)), ...words]
    return this.run(all, redirects, { ...place, input })
  }

  private statements(statements: Statement[], place: Place): Piece | undefined {
    const steps = statements.map((statement): Step => ({
      operator: statement.operator,
      read: (at) => this.statement(statement, at),
    }))
    return this.sequence(steps, place)
  }

  private statement(statement: Statement, place: Place): Piece | undefined {
    if (!this.mayRead(0, place)) return undefined
    const { blocks, redirects, assigns, words } = statement
    const read = (at: Place) => {
      for (const block of blocks) this.statements(block, { ...at, depth: at.depth + 1 })
    }
    const name = functionDefinedBy(statement)
    if (name) return void this.functions.set(name, { length: 100 * blocks.flat().length, read })
    if (/^(?:if|else|switch|catch)/i.test(words[0]?.value ?? ''))
      this.perhaps(place, () => read(place))
    else read(place)
    const { command, values } = meaningOf(statement, place.variables)
    if (assigns) setVariable(place.variables, assigns, values)
    return this.run(command, redirects, place, values?.join(' '))
  }

  /** `text` is what an expression stands for, in place of a command's output. */
  private run(words: Word[], redirects: Word[], place: Place, text?: string): Piece {
    const { quoted, dialect, shell, input } = place
    const run: CommandRun = { forms: [], redirects, quoted, dialect, folders: shell.folders }
    const atStart = shell.subshell()
    this.runs.push(run)
    this.unwrap(words, run, place)
    const inner = run.forms.at(-1)!
    const printed = text ?? printedBy(inner, input)
    const toOutput = redirects.filter(({ value }) => !value.startsWith('2'))
    this.write(filesRedirectedTo(toOutput), printed, atStart)
    this.write(
      filesRedirectedTo(redirects.filter((word) => !toOutput.includes(word))),
      undefined,
      atStart,
    )
    return { first: run, last: run, printed }
  }

  private write(files: string[], content: string | undefined, shell: WorkingFolder): void {
    for (const file of files.flatMap(withBracesExpanded)) {
      if (content) this.textsByName.set(programName(plainWord(file)), content)
      if (shell.remote) continue
      for (const path of shell.pathsOf(file)) this.written.push({ path, content })
    }
  }

  private unwrap(written: Word[], run: CommandRun, place: Place): void {
    const words = withoutAssignments(written)
    run.forms.push(written)
    const [first] = words
    if (!first || !this.mayRead(lengthOf(words), place)) return
    const spellings = spellingsOf(words, place.dialect)
    run.forms.push(...spellings.slice(words.length < written.length ? 0 : 1))
    const command = spellings.at(-1)!

    const inner = { ...place, depth: place.depth + 1 }
    this.call(place.dialect === 'bash' ? first.value : functionName(first), words, inner)
    place.shell.follow(command, (name) => this.wasNamed(name, run))
    const wrapped = wrappedBy(command, this.options.wrappers ?? [])
    const { commands = [], script, parameters, file, sameShell, remote } = wrapped
    const named = [
      ...foldersAssigned(written.slice(0, written.length - words.length)),
      // Git's own options are gone from the last spelling.
      ...foldersNamedBy([command[0]!, ...words.slice(1)]),
    ]
    for (const folder of named.length > 0 ? named : (wrapped.folders ?? [])) {
      run.folders = place.shell.pathsOf(folder, run.folders)
    }
    if (!sameShell) inner.shell = place.shell.subshell(run.folders, remote)
    this.write(
      filesWrittenBy(command),
      valueWrittenBy(command) ?? teed(command, place),
      inner.shell,
    )

    for (const each of commands.filter(({ length }) => length > 0)) {
      if (commands.length > 1) this.run(each, [], inner)
      else this.unwrap(each, run, inner)
    }
    const source = script ?? this.textOf(file, place) ?? this.ownScript(first)
    if (source === undefined) return
    const variables = parameters?.length
      ? withParameters(place.variables, parameters)
      : place.variables
    const dialect = wrapped.dialect ?? (remote ? 'bash' : place.dialect)
    this.script(source, {
      ...inner,
      variables,
      dialect,
      quoted: true,
      input: script && place.input,
    })
  }

  private call(name: string, words: Word[], place: Place): void {
    const body = this.functions.get(name)
    if (!body || !this.mayRead(body.length + place.variables.size, place)) return
    // While it runs it is unknown, so that a function which calls itself is read once.
    this.functions.delete(name)
    body.read({ ...place, variables: withParameters(place.variables, words) })
    this.functions.set(name, body)
  }

  private wasNamed(name: string, present: CommandRun): boolean {
    return this.runs
      .slice(-COMMANDS_BACK)
      .some((run) => run !== present && run.forms[0]?.some(({ value }) => value.includes(name)))
  }

  private textOf(file: Word | undefined, place: Place): string | undefined {
    if (!file) return undefined
    if (file.value === '-' || file.value === '/dev/stdin') return place.input
    if (file.written.startsWith('<(') && file.value !== file.written) return file.value
    return this.textsByName.get(programName(file))
  }

  /** A shell script that was written a moment ago and is now started by its path. */
  private ownScript(program: Word): string | undefined {
    const text = /[/\\]/.test(program.value) && this.textsByName.get(programName(program))
    return text && /^(?!#!)|^#!.*sh\b/.test(text) ? text : undefined
  }
}

function inSubshell(place: Place): Place {
  return { ...place, shell: place.shell.subshell() }
}

/** The piped text, for the programs that write it to their files. */
function teed(command: Word[], { input }: Place): string | undefined {
  const writesInput = /^(?:tee|sponge|tee-object|out-file|(?:set|add)-content)$/i
  return writesInput.test(programName(command[0])) ? input : undefined
}
