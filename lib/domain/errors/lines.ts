const READ_AT_EACH_END = 12_000
const MAX_LINE_LENGTH = 400

// eslint-disable-next-line no-control-regex -- terminal colours start with the escape character
const COLOUR = /\u001b\[[0-9;?]{0,20}[A-Za-z]/g

/** A failed Edit ends with the text that it was looking for. */
const EDIT_TEXT = /\nString: [^]*/

/** The non-empty lines of both ends of a tool's output, without colours and the host's wrapping. */
export function linesOf(output: string): string[] {
  const ends =
    output.length > 2 * READ_AT_EACH_END
      ? `${output.slice(0, READ_AT_EACH_END)}\n${output.slice(-READ_AT_EACH_END)}`
      : output
  return ends
    .replace(COLOUR, '')
    .replace(EDIT_TEXT, '')
    .replace(/<\/?(?:tool_use_error|error)>/g, '')
    .replace(/^\s{0,20}(?:Error: )?Exit code -?\d+:?[ \t]*/, '')
    .split(/[\r\n]+/)
    .map((line) => line.slice(0, MAX_LINE_LENGTH).trimEnd())
    .filter(Boolean)
}
