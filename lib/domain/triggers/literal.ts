// A command that is taken literally, as the regular expression that is stored, and the way back.

/** The last word ends here, or in a slash: `git add .` is not `git add .env` or `git add ./src`. */
const WORD_END = String.raw`(?![\w.-]|/\S)`
const FROM_HERE = String.raw`(?:\./)?`

export function escapeRegex(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
}

export function literalSource(line: string): string {
  // A script is the same with and without `./`.
  const command = line.replace(/^\.\/(?=\w)/, '')
  const start = /^\w[^\s=]*\//.test(command) ? FROM_HERE : /^\w/.test(command) ? '' : '^'
  return start + escapeRegex(command) + (/[=:]$/.test(command) ? '' : WORD_END)
}

/** The command that a literal pattern was made from; any other pattern between slashes. */
export function typedForm(pattern: string): string {
  const line = pattern
    .replace(WORD_END, '')
    .replace(FROM_HERE, '')
    .replace(/^\^/, '')
    .replace(/\\(.)/g, '$1')
  return literalSource(line) === pattern ? line : `/${pattern}/`
}
