// Follows a script's syntax as its shell would, and hands on each command that would run.
import { forEachChild, parse, type Command, type For, type SyntaxNode } from 'unbash'
import { Budget } from './budget'
import type { Script, ShellOptions } from './commands'
import { assign, expand, fedText, redirectWord, wordsOf } from './expansion'
import { WorkingFolder } from './folders'
import { isMade } from './made-folders'
import { functionDefinedBy, meaningOf, setVariable } from './powershell'
import { parsePowerShell, type Statement } from './powershell-syntax'
import { Runner, type Piece, type Place } from './runner'
import { guessedCommands } from './spellings'
import { plainWord, splitWords } from './words'
import { filesRedirectedTo } from './written-files'

const MAX_SCRIPT_LENGTH = 4_000_000
const LOOP_TURNS = 8

const ONLY_PLAIN_WORDS = /^[\w ./:@%+,-]*(?:-[\w-]+=[\w ./:@%+,=-]*)?$/
const DECLARES = /^(?:export|local|declare|readonly|typeset)$/
const LEAVES = /^(?:exit|return|continue|break|throw)$/

/** One of several pieces in a row, and the operator before it. */
interface Step {
  operator: string
  read: (place: Place) => Piece | undefined
}

export function walk(script: string, options: ShellOptions, parses: boolean): Script {
  const { cwd = '.', dialect = 'bash' } = options
  const source = script.slice(0, MAX_SCRIPT_LENGTH).replaceAll('\r\n', '\n')
  const budget = new Budget(source.length)
  const reader = new Walk(budget, options.wrappers ?? [], parses)
  const { runs, written, made } = reader.runner
  const isFolder = (path: string) => isMade(made, path) || (options.isFolder?.(path) ?? true)
  const shell = new WorkingFolder([cwd.replaceAll('\\', '/')], { ...options, isFolder })
  reader.script(source, { variables: new Map(), shell, dialect, depth: 0, quoted: false })
  return { runs, written, made, complete: budget.sufficed && script.length <= MAX_SCRIPT_LENGTH }
}

class Walk {
  readonly runner: Runner

  constructor(
    private readonly budget: Budget,
    wrappers: string[],
    private readonly parses: boolean,
  ) {
    this.runner = new Runner(budget, wrappers, (source, place) => this.script(source, place))
  }

  script(source: string, place: Place): void {
    if (!this.budget.allows(source.length, place.depth)) return
    // Most commands are a few plain words, and need not wake the parser.
    if (place.dialect === 'bash' && source.length < 500 && ONLY_PLAIN_WORDS.test(source)) {
      this.runner.run(splitWords(source), [], place)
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
      this.budget.sufficed = false
      this.guess(source, place)
    }
  }

  private guess(source: string, place: Place): void {
    for (const words of guessedCommands(source))
      if (!this.budget.isSpent) this.runner.run(words, [], place)
  }

  private visit(node: SyntaxNode, place: Place): Piece | undefined {
    switch (node.type) {
      case 'Command':
        return this.command(node, place)
      case 'Function': {
        const { name, body } = node
        const read = (at: Place) => this.visit(body, at)
        return void this.runner.functions.set(name.value, { length: body.end - body.pos, read })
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
        this.runner.write(
          filesRedirectedTo(redirects),
          piece?.printed,
          place.shell.subshell(folders),
        )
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
      if (!this.budget.spares(body.end - body.pos + place.variables.size)) break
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
    if (!this.budget.allows(0, place.depth)) return undefined
    this.children(node, { ...place, depth: place.depth + 1 })
    const { variables } = place
    const words = wordsOf(node, variables)
    const assignments = node.prefix.filter((item) => item.type === 'Assignment')
    const declared = DECLARES.test(words[0]?.value ?? '') ? node.args : []
    for (const item of node.name ? declared : assignments) assign(item, variables)

    const redirects = node.redirects.map((redirect) => redirectWord(redirect, variables))
    const input = fedText(node.redirects, variables) ?? place.input
    const all = [...assignments.map((item) => plainWord(item.text)), ...words]
    return this.runner.run(all, redirects, { ...place, input })
  }

  private statements(statements: Statement[], place: Place): Piece | undefined {
    const steps = statements.map((statement): Step => ({
      operator: statement.operator,
      read: (at) => this.statement(statement, at),
    }))
    return this.sequence(steps, place)
  }

  private statement(statement: Statement, place: Place): Piece | undefined {
    if (!this.budget.allows(0, place.depth)) return undefined
    const { blocks, redirects, assigns, words } = statement
    const read = (at: Place) => {
      for (const block of blocks) this.statements(block, { ...at, depth: at.depth + 1 })
    }
    const name = functionDefinedBy(statement)
    if (name)
      return void this.runner.functions.set(name, { length: 100 * blocks.flat().length, read })
    if (/^(?:if|else|switch|catch)/i.test(words[0]?.value ?? ''))
      this.perhaps(place, () => read(place))
    else read(place)
    const { command, values } = meaningOf(statement, place.variables)
    if (assigns) setVariable(place.variables, assigns, values)
    return this.runner.run(command, redirects, place, values?.join(' '))
  }
}

function inSubshell(place: Place): Place {
  return { ...place, shell: place.shell.subshell() }
}
