/** People speak before or after what they paste, so only both ends of a huge prompt are read. */
const READ_AT_EACH_END = 4000
const MAX_LINE_START = 300

const MACHINE_TAG =
  /<(lehrgeld|system-reminder|task-notification|tool_use_error|(?:local-command|command|bash|user-prompt|session-start|ide|teammate|agent|hook)[-_][\w-]{1,30})(?:\s[^<>]{0,200})?>/i

const MACHINE_OPENING =
  /^(?:\[(?:Lehrgeld|Request interrupted|system|automated|auto-generated|scheduled|cron|hook|bot)\b|Caveat: The messages below|This session is being continued from|Base directory for this skill|API Error\b|(?:Stop|SubagentStop|Session(?:Start|End)|UserPromptSubmit|P(?:re|ost)(?:ToolUse|Compact))\S{0,40}(?: \[[^\]]{0,200}\])? (?:hook|says)\b|\/[a-z][\w:-]{0,60}(?:\s|$))/i

const PASTED_LINE = new RegExp(
  [
    // Quotations, shell prompts, diffs, comments, markup and rulers.
    /^\s*(?:>|\$ |PS [A-Z]:|@@|\+\+\+|---|===|\/\/|\/\*|#!|<\/?[a-zA-Z!]|[{}\]|^✓✔✗✕×●⎿]|\+\S|\[Lehrgeld\])/,
    // Logs: times, levels, stack frames and the names of errors.
    /^\s*\[?(?:\d{4}[-/]\d\d[-/]\d\d|\d\d:\d\d:\d\d|\w{3} +\d+ \d\d:\d\d)/,
    /^\s*\[?(?:INFO|WARN|WARNING|ERROR|DEBUG|FATAL|TRACE|FAIL|FAILED|PASS|PASSED)\b/,
    /^\s*(?:at \S+.*[:(]\d|File ".*", line|Traceback \(|npm (?:ERR!|error|warn|WARN) |Uncaught )/,
    /^\s*(?:[\w.]*(?:Error|Exception|Warning)(?: \[\w+\])?|error(?:\[\w+\]| TS\d+)?|fatal|warning|panic|bash|zsh|Tests|Test Suites):\s/,
    /^\s*[\w./\\-]+\.\w+[:(]\d+/,
    /^\s*"?[A-Z]:\\\S.*\.exe|^\S*make(?:\[\d\])?: |^\[ ?\d+(?:%|\/\d+)\]|^[A-Z]+(?:_[A-Z]+){2,}\s*$/,
    /\b(?:error|warning) [A-Z]{1,4}\d{3,5}:/,
    // Terminal colours, frames and trees.
    /\[\d[\d;]*m|^\s*[\u2500-\u257f⨯✖]/,
    // Code.
    /^\s*"[\w-]+": |^[+-](?: {3}|\t)/,
    /^\s*(?:(?:const|let|var) \w+ *[=:]|(?:def|function|func|fn) \w+\(|import .*['"]|from \S+ import |throw new |raise \w+\(|[\w.[\]]+ ?= ?\S+$|[\w.]+\(.*\)$)/,
    /(?:[{}]|[)\]'"];)\s*$/,
    /^(?: {4}|\t)\s*[^\s*-]/,
  ]
    .map((part) => part.source)
    .join('|'),
)

/** As a program reports it. Code that merely handles errors has the word in other places. */
const FAILURE = new RegExp(
  [
    /^\W{0,8}(?:Uncaught |Unhandled )?(?:[\w.]{0,80}(?:Error|Exception)|error|fatal|panic|Fehler)(?: ?\[\w+\])?:/,
    /\b(?:ERROR|FATAL|FAIL|FAILED|ERR!|Traceback|npm error|error [A-Z]{1,4}\d{3,5})(?!\w)|: (?:fatal )?error\b|\bERR_[A-Z]|\bError \d/,
    /\b[1-9]\d* (?:failed|failing|errors?)\b|\b[Ff]ailed (?:to|with)\b|\bexit (?:code|status):? [1-9]/,
    /command not found|No such file|[Pp]ermission denied|^\s{1,12}at \S.{0,300}:\d+/,
  ]
    .map((part) => part.source)
    .join('|'),
  'm',
)

/** Whether pasted output says that something failed. */
export function showsFailure(pasted: string): boolean {
  return FAILURE.test(pasted)
}

const isOutput = (line: string) => PASTED_LINE.test(line.slice(0, MAX_LINE_START))

function bothEnds(prompt: string): string {
  if (prompt.length <= 2 * READ_AT_EACH_END) return prompt
  const head = prompt.slice(0, READ_AT_EACH_END)
  const tail = prompt.slice(-READ_AT_EACH_END)
  return `${head}\n${tail.slice(tail.indexOf('\n') + 1)}`
}

function withoutMachineBlocks(text: string): string {
  let kept = ''
  let rest = text
  for (let open = MACHINE_TAG.exec(rest); open; open = MACHINE_TAG.exec(rest)) {
    kept += `${rest.slice(0, open.index)}\n`
    const closing = `</${open[1]}>`
    const end = rest.indexOf(closing, open.index)
    rest = end < 0 ? '' : rest.slice(end + closing.length)
  }
  return kept + rest
}

/** What the person sent, pasted material included; empty if a machine wrote all of it. */
function sentByPerson(prompt: string): string {
  const text = withoutMachineBlocks(bothEnds(prompt))
    .replace(/\[Request interrupted by user[^\]]{0,40}\]/g, '')
    .trim()
  // The host follows a notification with instructions of its own.
  const isNotification = /^\s{0,20}<task-notification>/.test(prompt)
  return isNotification || MACHINE_OPENING.test(text) ? '' : text
}

/** Written by the host, a hook or Lehrgeld itself, or a slash command: nobody's opinion. */
export function isMachineMade(prompt: string): boolean {
  return /\S/.test(prompt) && sentByPerson(prompt) === ''
}

/** What the person wrote, apart from the code, logs and quoted lines that they pasted. */
export function partsOf(prompt: string): { own: string; pasted: string } {
  const lines = { own: [] as string[], pasted: [] as string[] }
  sentByPerson(prompt)
    .replace(/\[(?:Image|Bild|Pasted text) #\d+[^\]]{0,40}\]/g, ' ')
    .split(/```|~~~/)
    .forEach((part, index) => {
      const fenced = index % 2 === 1
      for (const paragraph of part.split(/\n\s*\n/)) {
        const written = paragraph.split(/\r?\n/).filter((line) => line.trim())
        const output = written.map(isOutput)
        const [first, last] = [output.indexOf(true), output.lastIndexOf(true)]
        written.forEach((line, at) => {
          // Output has plain lines too; an answer between quoted lines is the person's own.
          const isInside = at >= first && at <= last && !/^\s*>/.test(written[first] ?? '')
          lines[fenced || output[at] || isInside ? 'pasted' : 'own'].push(line)
        })
      }
    })
  return { own: lines.own.join('\n').trim(), pasted: lines.pasted.join('\n') }
}

/** The prompt without pasted code, logs, quoted lines and machine text. */
export function ownWords(prompt: string): string {
  return partsOf(prompt).own
}
