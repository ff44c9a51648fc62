import { causeIn } from './causes'
import { linesOf } from './lines'

const MAX_HEADLINE_LENGTH = 300
/** Bounds the work on output in which every line looks like an error. */
const MAX_CANDIDATES = 40
const SEQUEL_WITHIN = 8

const anyOf = (parts: RegExp[], flags = '') =>
  new RegExp(parts.map((part) => part.source).join('|'), flags)

/** Stack frames, quoted source, progress, advice and passed tests. */
const CONTEXT = anyOf([
  /^\s*(?:at |File "|from \S+:\d|#\d+ \/|-->|\||>? ?\d+ *[|│:] |[\^~]+$|> |\$ |\+ |[✓✔√]|PASS\b|ok )/,
  /^\s*(?:\d+ +){0,2}│/,
  /^\s*(?:raise|throw|return|await|import|const|let|if|except|catch)\b(?!:)/,
  /^\s*(?:hint|help|note|tip|Hinweis|TIPP?|HINT|DETAIL|CONTEXT|LINE \d+|ZEILE \d+):/,
  /^\s*(?:Traceback \(|During handling of|The above exception|Require stack|Node\.js v|goroutine \d)/,
])

/** Says that something failed, and leaves the reason to another line. */
const SUMMARY = anyOf(
  [
    /^npm (?:ERR!|error)(?: (?:code|errno|syscall|path|command|A complete log|Lifecycle|workspace|location)\b|$)/,
    /failed to push some refs|remote end hung up|could not read from remote|aborting due to|could not compile/,
    /^g?make(?:\[\d+\])?: \*\*\* \[|command failed(?: with exit|:)|elifecycle|exit(?:ed with)? (?:code|status)/,
    /(?:build|compilation) fail(?:ed|ure)(?: with [\w ]+| in [\w ]+)?\W*$|failed to compile|error during build/,
    /^\W*(?:found )?\d+ (?:errors?|problems?|failed|failing)|^\s*(?:tests?|test suites|test files):? +\d/,
    /^\W*fail(?:ed)?\s\S+(?: \(.*\))?$|^failed \S+::|^[=_-]{3,}|subprocess-exited-with-error|unhandled 'error' event|test suite failed to run/,
  ],
  'i',
)

const NAMED_ERROR =
  /(?:Error|Exception)(?: \[\w+\])?:|\b(?:[Ee]rror|ERROR|[Ff]atal|FATAL|panic|FEHLER|Fehler)(?:\[\w+\]| [A-Z]*\d+(?: \(\w+\))?)?:|^E: |! \[(?:remote )?rejected\]|^CONFLICT/
const TROUBLE =
  /^\s*● |err(?:or|!)|exception|fail|fatal|panic|cannot|can't|could ?n[o']t|unable|invalid|denied|refused|not |no such|no module|missing|unknown|unexpected|undefined|time.?out|timed out|exceeded|ambiguous|matches|killed|fault\b|fehl|nicht|kein|ungültig|abgelehnt|verweigert|zeitüber/i
/** What follows is a diff, in which any line of the code may look like an error. */
const UNFORMATTED = /^Diff in \S|Formatter would have printed/
const WARNING = /^\W*(?:npm )?(?:warn|notice|info|debug|deprecat)|warning:|warnung:/i

function weightOf(line: string): number {
  if (SUMMARY.test(line)) return 1
  const weight = 2 + (NAMED_ERROR.test(line) ? 2 : 0) + (causeIn(line) ? 1 : 0)
  return WARNING.test(line) ? weight / 4 : weight
}

/** Python, Java and Node print a chain of errors, of which the last is the one to fix. */
function endOfChain(lines: string[]): number {
  const traceback = lines.findLastIndex((line) => /^\s*File ".*", line \d/.test(line))
  if (traceback < 0)
    return lines.findLastIndex((line) => /^Caused by: \S|^\s*\[?cause\]?: \w*Error/.test(line))
  return lines.findIndex((line, index) => index > traceback && /^[\w.]+(?::|$)/.test(line))
}

function weightiest(lines: string[]): number {
  const candidates = lines
    .map((line, index) => ({ line, index }))
    .filter(({ line }) => TROUBLE.test(line) && !CONTEXT.test(line))
  const half = MAX_CANDIDATES / 2
  candidates.splice(half, Math.max(0, candidates.length - MAX_CANDIDATES))
  let best = { index: lines.findLastIndex((line) => !CONTEXT.test(line)), weight: 0 }
  for (const { line, index } of candidates) {
    const weight = weightOf(line)
    if (weight > best.weight) best = { index, weight }
  }
  return Math.max(0, best.index)
}

/** The rest of a message whose first line is the same for many causes. */
function sequelOf(line: string, following: string[]): string {
  const [next = ''] = following
  if (/mismatched types$/.test(line))
    return /expected .*, found .*/.exec(following.join('\n'))?.[0] ?? ''
  if (!line.endsWith(':') || CONTEXT.test(next)) return ''
  return TROUBLE.test(next) || /panicked at|(?:error|exception|wrong|fehler):$/i.test(line)
    ? next
    : ''
}

/** The one line of a tool's output that says what went wrong; empty if there is no output. */
export function errorHeadline(output: string): string {
  const lines = linesOf(output)
  const unformatted = lines.find((line) => UNFORMATTED.test(line))
  if (unformatted) return unformatted.trim().slice(0, MAX_HEADLINE_LENGTH)
  const chained = endOfChain(lines)
  const index = chained >= 0 ? chained : weightiest(lines)
  const line = lines[index] ?? ''
  const whole = `${line} ${sequelOf(line, lines.slice(index + 1, index + 1 + SEQUEL_WITHIN))}`
  return whole.replace(/\s+/g, ' ').trim().slice(0, MAX_HEADLINE_LENGTH)
}
