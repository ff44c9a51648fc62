// Cuts a PowerShell script into statements. No parser for it runs in Node without a download or
// WebAssembly, and a guard needs only to tell commands from text.
import type { Word } from './words'

export interface Token extends Word {
  /** It stood in single quotes, so a `$` in it is only text. */
  verbatim?: boolean
}

export interface Statement {
  /** What joins it to the statement before: `;`, `|`, `&&` or `||`. */
  operator: string
  words: Token[]
  redirects: Word[]
  /** It begins with `&` or `.`, so even a string or a variable names a program. */
  called: boolean
  /** The variable that takes its result. */
  assigns?: string
  /** What stands in its brackets and in the `$( )` of its strings. */
  blocks: Statement[][]
}

const BLANK = /(?:[^\S\n]|`\n|<#[^]*?(?:#>|$)|#.*)+/y
const SEPARATOR = /&&|\|\||[;|\n]/y
const REDIRECT = /[\d*]?>(?:&\d|>)?/y
const CALL = /&|\.(?=[\s$"'(])/y
const ASSIGNMENT =
  /(?:\[[\w.[\]]+\] *)?(\$[\w:.]+(?:\[[^\]\n]*\])*|\$\{[^}\n]*\}|\w+(?= *= ))(?:, *\$\w+)* *[-+?]{0,2}=/y
const HERE_STRING = /@(['"])[^\S\n]*\n(?:([^]*?)\n)??\1@/y
const VERBATIM = /'((?:[^']|'')*)'?/y
const BARE = /(?:\$\{[^}\n]*\}|`[^\n]|[^\s;|&(){}'"`,>])+/y
/** A statement that begins with one of these ends with its block. */
export const KEYWORD =
  /^(?:if|elseif|else|for|foreach|while|do|until|switch|try|catch|finally|trap|param|begin|process|end|function)(?:\(|$)/i
const PLAIN_TEXT = /(?:[^"`$]|\$(?!\())+/y
const ESCAPES: Record<string, string> = { n: '\n', r: '', t: '\t' }

export function parsePowerShell(source: string): Statement[] {
  return new Scanner(source.replace(/[\u2018\u2019]/g, "'").replace(/[\u201c\u201d]/g, '"')).block()
}

class Scanner {
  private at = 0

  constructor(private readonly source: string) {}

  /** The statements up to the closing bracket, or to the end. */
  block(nested = false): Statement[] {
    const statements: Statement[] = []
    let operator = ';'
    for (this.take(BLANK); this.at < this.source.length; this.take(BLANK)) {
      const separator = this.take(SEPARATOR)?.[0]
      if (separator) {
        // A line may end in an operator, and go on in the next.
        if (separator !== '\n') operator = separator
      } else if (this.take(/[)}]/y)) {
        if (nested) break
      } else {
        statements.push(this.statement(operator))
        operator = ';'
      }
    }
    return statements
  }

  private statement(operator: string): Statement {
    const statement: Statement = { operator, words: [], redirects: [], called: false, blocks: [] }
    for (let assignment; (assignment = this.take(ASSIGNMENT)); this.take(/\s+/y)) {
      statement.assigns = assignment[1]
    }
    statement.called = this.take(CALL) !== null
    for (this.take(BLANK); !this.endsStatement(); this.take(BLANK)) {
      if (this.take(/,\s*/y)) continue
      const redirect = this.take(REDIRECT)?.[0]
      if (redirect?.includes('&')) statement.redirects.push({ value: redirect, written: redirect })
      else if (redirect) {
        this.take(BLANK)
        const { value, written } = this.word(statement)
        statement.redirects.push({
          value: `${redirect} ${value}`,
          written: `${redirect} ${written}`,
        })
      } else {
        const { words } = statement
        words.push(this.word(statement))
        if (words.at(-1)!.written === '{}' && KEYWORD.test(words[0]!.written)) break
      }
    }
    return statement
  }

  private endsStatement(): boolean {
    return /^[;|&\n)}]?$/.test(this.source.charAt(this.at))
  }

  private word({ blocks }: Statement): Token {
    const start = this.at
    const token = (value: string, verbatim = false): Token => ({
      value,
      written: this.source.slice(start, this.at),
      verbatim,
    })
    const [, quote, body = ''] = this.take(HERE_STRING) ?? []
    if (quote === "'") return token(body, true)
    if (quote) return token(new Scanner(body).expandable(blocks, false))
    if (this.take(/@?\{/y)) {
      blocks.push(this.block(true))
      return { value: '{}', written: '{}' }
    }
    let value = ''
    for (let piece; (piece = this.piece(blocks)) !== null;) value += piece
    // A stray backtick is no word, and must not stop the scanner.
    if (this.at === start && !this.endsStatement()) this.at++
    return token(value, this.source[start] === "'")
  }

  /** The next part of a word; `null` where the word ends. */
  private piece(blocks: Statement[][]): string | null {
    const start = this.at
    const verbatim = this.take(VERBATIM)
    if (verbatim) return verbatim[1]!.replaceAll("''", "'")
    if (this.take(/"/y)) return this.expandable(blocks, true)
    if (this.take(/[$@]?\(/y)) {
      const inner = this.block(true)
      blocks.push(inner)
      const words = inner.flatMap((statement) => statement.words)
      if (/^(?:get-command|gcm)$/i.test(words[0]?.value ?? '')) return words[1]?.value ?? ''
      const isList = words.length > 0 && words.every(({ written }) => /^["']/.test(written))
      return isList ? words.map(({ value }) => value).join(' ') : this.source.slice(start, this.at)
    }
    // Git's stash@{0} and HEAD@{1} are one word.
    const bare = this.take(/(?<=@)\{\w*\}/y) ?? this.take(BARE)
    return bare && bare[0].replace(/`(.)/g, '$1')
  }

  /** The text of a string in double quotes, in which only `$( )` is run. */
  private expandable(blocks: Statement[][], endsAtQuote: boolean): string {
    let text = ''
    while (this.at < this.source.length) {
      const start = this.at
      const escaped = this.take(/`([^]?)/y)?.[1]
      if (escaped !== undefined) text += ESCAPES[escaped] ?? escaped
      else if (this.take(/\$\(/y)) {
        blocks.push(this.block(true))
        text += this.source.slice(start, this.at)
      } else if (this.take(endsAtQuote ? /""/y : /"/y)) text += '"'
      else if (this.take(/"/y)) break
      else text += this.take(PLAIN_TEXT)![0]
    }
    return text
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at
    const match = pattern.exec(this.source)
    if (match) this.at = pattern.lastIndex
    return match
  }
}
