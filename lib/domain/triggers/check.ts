import { hasPatterns, type Content, type Triggers } from '@/lib/domain/content/content'
import { commandsRun, type CommandRun } from '@/lib/domain/shell/commands'
import { readingsOf } from '@/lib/domain/shell/readings'
import { literalSource } from './literal'
import { matchTriggers, type ToolCall } from './match'
import { regexTree } from './regex-tree'

const OPENS_A_SENTENCE =
  /^(?:(?:runn|us|call|execut|try|edit|writ|read|creat|add|install|work|chang|mak|do|invok|start|delet|remov|commit+|push|deploy|build|test|open|updat|import|modify|check)ing|when(?:ever)?|before|after|any|every|always|never|the|beim?|wenn|bevor|vor|nach(?:dem)?|immer|nie|falls|sobald|während|das|der|die|jede[rs]?)$/i
const JOINS_A_SENTENCE =
  /^(?:the|an|is|are|was|that|without|when|ohne|mit|eine?[nmr]?|wird|werden|ist|und|oder|ausführen|ausgeführt|verwenden|benutzen|aufrufen|starten|bearbeiten|ändern)$/i

export function checkExamples(content: Content): { missed: string[]; wronglyFired: string[] } {
  return {
    missed: content.examples.fires.filter((sample) => !firesOn(content.triggers, sample)),
    wronglyFired: content.examples.passes.filter((sample) => firesOn(content.triggers, sample)),
  }
}

/**
 * Whether the triggers fire on a command, a path or written text; without patterns, on a tool's
 * name. Where a path and text must both match, a sample is one of them, or a path and below it text.
 */
export function firesOn(triggers: Triggers, sample: string): boolean {
  const fires = (call: Omit<ToolCall, 'tool'>, changed: Partial<Triggers> = {}) => {
    const legacy = triggers.legacy && { ...triggers.legacy, modelPatterns: [] }
    const tried = { ...triggers, legacy, ...changed }
    const namesTool = !hasPatterns(triggers) && /^(?:[A-Z]\w+|mcp__\S+)$/.test(sample.trim())
    const tool = namesTool ? sample.trim() : (triggers.toolNames[0] ?? '')
    return matchTriggers({ ...call, tool }, [{ triggers: tried }]).matched.length > 0
  }
  if (fires({ command: sample })) return true
  const [firstLine = '', ...lines] = sample.trim().split(/\r?\n/)
  const { pathPatterns, contentPatterns } = triggers
  const startsWithPath = pathPatterns.length > 0 && /^\S*[./]\S*$/.test(firstLine)
  if (startsWithPath && lines.length > 0)
    return fires({ path: firstLine, content: lines.join('\n') })
  const asPath = { commandPatterns: [], contentPatterns: [] }
  const asText = { commandPatterns: [], pathPatterns: [] }
  return (
    (pathPatterns.length > 0 && fires({ path: firstLine }, asPath)) ||
    (contentPatterns.length > 0 && fires({ content: sample }, asText))
  )
}

/** A description of a moment, such as "running pytest", where a command was asked for. */
export function isProse(pattern: string): boolean {
  const [first = '', ...rest] = pattern.trim().split(/\s+/)
  if (rest.length === 0 || /[\\^$*+[\]{}|]/.test(pattern)) return false
  if (OPENS_A_SENTENCE.test(first)) return true
  return !/["']|\s-/.test(pattern) && rest.some((word) => JOINS_A_SENTENCE.test(word))
}

/** Why the pattern does not compile, in the engine's words. */
export function patternProblem(pattern: string): string | null {
  try {
    new RegExp(pattern)
    return null
  } catch (error) {
    return (error as Error).message.split(': ').at(-1)!
  }
}

/** A pattern that fires on this very command, whatever characters it holds. */
export function literalPattern(command: string): string {
  return literalSource(literalLine(command))
}

/** The command as patterns are shown it. */
function literalLine(command: string): string {
  const isWindows = /(?:^|\s)(?:[A-Za-z]:|\.{1,2})\\|^[A-Z][a-z]+-[A-Z]\w+ /.test(command)
  const all = commandsRun(command, { dialect: isWindows ? 'powershell' : 'bash' })
  const runs = all.filter((run) => !run.quoted)
  const followers = new Set(runs.map((run) => run.next?.command))
  // A substitution is found before the command that holds it, so the last opener is the outermost.
  let run = runs.findLast((candidate) => !followers.has(candidate))
  while (run?.next && run.forms[0]?.[0]?.value === 'cd') run = run.next.command
  return (run && lineOf(run)) || command.trim()
}

/** Whether each alternative goes on after `$`, as in `rm $DIR`, so that nothing can match it. */
export function cannotMatch(pattern: string): boolean {
  return regexTree(pattern).every((branch) =>
    branch.some(({ kind, text }, at) => {
      const next = branch[at + 1]
      return kind === 'boundary' && text === '$' && next?.kind === 'literal' && next.min > 0
    }),
  )
}

/** The command and what follows it, as a pattern that spells it out will be shown it. */
function lineOf(run: CommandRun): string {
  const [line = ''] = readingsOf(run, { quotes: false, reach: 'script', showsMessage: () => true })
  if (!/["']/.test(line)) return line
  return readingsOf(run, { quotes: true, reach: 'script', showsMessage: () => true })[0] ?? line
}
