import { linesOf } from './lines'

/** A program that fails says so last. */
const LAST_LINES = 25
const MAX_COMMAND_LENGTH = 2000

/** Lines as only a failing program prints them: anchored, so a search hit or source code is none. */
const FAILURE_LINES = [
  /^Traceback \(most recent call last\):$/,
  /^(?:Uncaught )?(?:[a-z_][\w]*\.)*(?:[A-Z]\w*)?(?:Error|Exception)(?: \[\w+\])?: \S.*[^,;{]$/,
  /^(?:npm (?:ERR!|error) | ?ERR_PNPM_| ?ELIFECYCLE |error Command failed)/,
  /^(?:fatal|panic|error\[E\d+\]): \S|^error: (?:could not|failed to|cannot|unable to) /,
  /^\S+(?:\(\d+,\d+\):|:\d+:\d+(?::| -)) (?:fatal )?error(?: TS\d+| CS\d+)?: /,
  /^[\w./()-]+: (?:[^:]+: ){0,3}(?:command not found|No such file or directory|Permission denied|Befehl nicht gefunden|Kommando nicht gefunden\.?|Datei oder Verzeichnis nicht gefunden|Keine Berechtigung)$/,
  /^(?:\/bin\/)?sh: \d+: \S+: not found$|^(?:zsh|\(eval\)):(?:\d+:)? command not found: /,
  /^g?make(?:\[\d+\])?: \*\*\* |^curl: \(\d+\) |^Segmentation fault|^Error response from daemon: /,
  /^=+ (?:.* )?[1-9]\d* (?:failed|errors?)\b.* =+$|^\s*Tests:? +[1-9]\d* failed|^--- FAIL: |^ ?FAIL\s+\S|^test result: FAILED/,
  /^(?:\[INFO\] )?BUILD FAIL(?:ED|URE)\b|^Failed to compile\.$|^FAILED \((?:failures|errors)=/,
]
const GOOD_ENDING = /^\W*(?:Tests:? +)?\d+ passed(?!.*(?:failed|error))|^OK$|^BUILD SUCCESS/

/** For a command that exited 0: did a pipe or `|| true` hide a failure? When in doubt, no. */
export function looksLikeFailure(output: string): boolean {
  const lines = linesOf(output).slice(-LAST_LINES)
  const failure = lines.findLastIndex((line) => FAILURE_LINES.some((shape) => shape.test(line)))
  return failure > lines.findLastIndex((line) => GOOD_ENDING.test(line))
}

/** The command exited 0, and yet printed the old error again. */
export function stillShows(output: string, headline: string): boolean {
  return (
    headline !== '' && linesOf(output).some((line) => line.replace(/\s+/g, ' ').trim() === headline)
  )
}

const LOOKING =
  /^(?:ls|ll|dir|cat|bat|head|tail|less|more|pwd|cd|echo|printf|which|whereis|type|file|stat|wc|tree|du|df|ps|lsof|ss|env|printenv|whoami|id|date|uname|[ef]?grep|rg|ag|fd|diff|sort|uniq|cut|tr|nl|jq|awk|man|sleep|true|test|realpath|readlink)(?: |$)|^find(?!.* -(?:delete|exec))(?: |$)|^sed(?!.* (?:-[a-z]*i|--in-place))(?: |$)|^git (?:-c \S+ |--no-pager )*(?:status|log|diff|show|blame|grep|ls-files|rev-parse|reflog|stash list|(?:branch|remote|tag)(?: -[avr]+| --list| --show-current)*$)|^(?:docker(?: compose)?|kubectl) (?:ps|logs|images|inspect|get|describe)\b|^(?:npm|pnpm|yarn|pip3?) (?:ls|list|show|view|info|why|freeze)\b|^command -v |^\S+(?: \S+)? --(?:help|version)$|^\S+ -v$/

/** Words that start another program, and say nothing about what is being attempted. */
const LAUNCHER =
  /^(?:\w+=.*|sudo|env|time|timeout|\d+[sm]?|npx|bunx|npm|pnpm|yarn|bun|uvx?|poetry|pipenv|bundle|mise|just|rtk|run|exec|dlx|python|node|tsx|ts-node|bash|sh|-.*)$/
const HAS_SUBCOMMANDS =
  /^(?:git|docker|compose|kubectl|cargo|go|pip|gh|apt|brew|dotnet|terraform|prisma)$/

/** The steps of a command line, roughly: enough to compare attempts, not to guard anything. */
export function stepsOf(command: string): string[] {
  return command
    .slice(0, MAX_COMMAND_LENGTH)
    .toLowerCase()
    .replace(/"[^"]*"|'[^']*'/g, (quoted) => quoted.slice(1, -1).replace(/[|&;<>\n]/g, ' '))
    .replace(/\d?>&\d|[\d&]?> ?\/dev\/null/g, '')
    .split(/&&|[|;\n]/)
    .map((step) => step.trim().replace(/\s+/g, ' '))
    .filter(Boolean)
}

function onlyLooks(step: string): boolean {
  return !step.includes('>') && LOOKING.test(step.replace(/^sudo /, ''))
}

/** The command only reads (ls, cat, git status), so its success shows no fix. */
export function isLookingAround(command: string): boolean {
  return stepsOf(command).every(onlyLooks)
}

interface Attempt {
  /** The program with its subcommand. */
  action: string
  /** The names that it works on. */
  targets: string[]
}

function attemptOf(step: string): Attempt {
  const words = step
    .replace(/\bdocker-compose\b/, 'docker compose')
    .replace(/\bgit -c \S+/, 'git')
    .split(' ')
    .map((word) => (/^-|=/.test(word) ? word : word.replace(/\/$/, '').replace(/^.*[/\\]/, '')))
    .map((word) => word.replace(/^(python|pip)[\d.]+$|^(apt)-get$|^(gradle|mvn)w$/, '$1$2$3'))
    .map((word) => (/^(?:i|ci)$/.test(word) ? 'install' : word))
  const start = words.findIndex((word) => !LAUNCHER.test(word))
  const names = words.slice(Math.max(0, start)).filter((word) => word && !word.startsWith('-'))
  const length = names.findIndex((word) => !HAS_SUBCOMMANDS.test(word)) + 1 || names.length
  return { action: names.slice(0, length).join(' '), targets: names.slice(length) }
}

function attemptsOf(command: string): Attempt[] {
  const steps = stepsOf(command)
  const doing = steps.filter((step) => !onlyLooks(step))
  return (doing.length > 0 ? doing : steps.slice(0, 1)).map(attemptOf)
}

function stemOf(name: string): string {
  return name.replace(/(?<=.)[.@=:].*/, '')
}

function isSameAttempt(failed: Attempt, later: Attempt): boolean {
  if (stemOf(failed.action) !== stemOf(later.action)) return false
  if (failed.targets.length === 0 || later.targets.length === 0) return true
  const before = new Set(failed.targets.map(stemOf))
  const shared = later.targets.filter((name) => before.has(stemOf(name))).length
  return shared * 2 >= Math.min(failed.targets.length, later.targets.length)
}

/** The later command tries the same thing in another way. A plain repeat is no variant. */
export function isVariantOf(failedCommand: string, laterCommand: string): boolean {
  if (stepsOf(failedCommand).join() === stepsOf(laterCommand).join()) return false
  if (isLookingAround(laterCommand) && !isLookingAround(failedCommand)) return false
  // The steps before the last one only prepare it.
  const goal = attemptsOf(failedCommand).at(-1)
  return !!goal && attemptsOf(laterCommand).some((later) => isSameAttempt(goal, later))
}

/** The error says that there is no such command, script, flag or field. */
export function isUnknownToTool(headline: string): boolean {
  return /command not found|: not found$|missing script|no rule to make target|(?:script|command|task) \S+ not found|(?:unknown|unrecogni[sz]ed|invalid|illegal|unexpected|unsupported|no such|bad) (?:\w+ )?(?:option|flag|argument|switch|(?:sub)?command|field|task)|flag provided but not defined|(?:is|was|has been) (?:deprecated|removed|renamed|replaced)|befehl nicht gefunden|(?:unbekannte|ungültige) option/i.test(
    headline,
  )
}

/** Scripts and programs that do the same job. */
const JOBS = [
  /^(?:type-?check|check[:-]types|types|tsc|vue-tsc)$/,
  /^(?:tests?|vitest|jest|mocha|pytest)$/,
  /^(?:lint|eslint|biome|ruff|golangci-lint)$/,
  /^(?:format|fmt|prettier)$/,
]

/** `npx tsc` after "Missing script: typecheck": another tool does the job of one that is not there. */
export function isStandIn(failedCommand: string, laterCommand: string, headline: string): boolean {
  const missing = attemptsOf(failedCommand).at(-1)?.action
  if (!missing || !isUnknownToTool(headline) || !headline.includes(missing)) return false
  const job = JOBS.find((names) => names.test(missing))
  return attemptsOf(laterCommand).some(({ action }) => job?.test(action))
}

/** The later command is the next attempt at the one that failed, changed or not. */
export function isRetryOf(failedCommand: string, laterCommand: string, headline: string): boolean {
  return (
    stepsOf(failedCommand).join() === stepsOf(laterCommand).join() ||
    isVariantOf(failedCommand, laterCommand) ||
    isStandIn(failedCommand, laterCommand, headline)
  )
}
