// How a delivery ended, judged by a later call of the agent that got it.
import type { Content } from '@/lib/domain/content/content'
import { isLookingAround, isVariantOf, stepsOf } from '@/lib/domain/errors/failure'
import { missingIn } from '@/lib/domain/similarity/overlap'
import { statementOf } from '@/lib/domain/similarity/statement'
import { firesOn } from '@/lib/domain/triggers/check'
import type { ToolCall } from '@/lib/domain/triggers/match'
import { recommendedFlags, rightWays, textsOf, wrongWays } from './ways'

export type Outcome = 'followed' | 'repeated' | 'unknown'

/** A delivery that has not ended yet. */
export interface OpenDelivery {
  /** The command or path that set it off; empty if it came with a prompt or the session's start. */
  occasion: string
  held: boolean
  /** Whether the model has read it. Calls in the same batch were made before it could. */
  read: boolean
}

const MIN_CODE_LENGTH = 4
/** "Run the tests before you commit": the command in such a rule is not wrong in itself. */
const ORDER = /\b(?:before|after|afterwards|first|then|vor|vorher|bevor|nach|danach|(?:zu)?erst)\b/i
const PROSE_FILE = /\.(?:mdx?|rst|txt|adoc)$/i

/** `fires`: the call sets the learning off. `null`: the call says nothing, and the delivery stays open. */
export function outcomeOfCall(
  content: Content,
  delivery: OpenDelivery,
  call: ToolCall,
  fires: boolean,
): Outcome | null {
  const outcome = delivery.read ? judge(content, delivery, call, fires) : null
  // A held call that comes again runs, so the hold can no longer count as having stopped it.
  return outcome ?? (fires && delivery.held ? 'unknown' : null)
}

/** What the command starts, leaving out steps that only look: no fix can be seen in those. */
export function programsRun(command: string): string[] {
  const doing = stepsOf(command).filter((step) => !isLookingAround(step))
  return [...new Set(doing.flatMap((step) => fromProgramOn(step).slice(0, 1)))]
}

function judge(
  content: Content,
  delivery: OpenDelivery,
  call: ToolCall,
  fires: boolean,
): Outcome | null {
  const { commandPatterns, contentPatterns, pathPatterns } = content.triggers
  if (call.command !== undefined) {
    if (/ --(?:help|version)$/.test(call.command)) return null
    if (!fires) return usesFix(content, delivery.occasion, call.command) ? 'followed' : null
    return commandPatterns.length ? judgeFiredCommand(content, delivery, call.command) : null
  }
  // Opening a file or using a tool is where a learning matters, and no mistake in itself.
  if (call.content === undefined || contentPatterns.length === 0) return null
  const path = call.projectPath ?? call.path ?? ''
  // Documentation quotes the wrong and the right way without taking either.
  const isAboutProse = PROSE_FILE.test(delivery.occasion) || pathPatterns.length > 0
  if (PROSE_FILE.test(path) && !isAboutProse) return null
  const isFixed = writesFix(content, call.content)
  if (fires) return forbids(content) || (hasReplacement(content) && !isFixed) ? 'repeated' : null
  return isFixed && (!delivery.occasion || delivery.occasion === path) ? 'followed' : null
}

function forbids(content: Content): boolean {
  return textsOf(content, 'rule').some((rule) => statementOf(rule).refused.length > 0)
}

/** Without one, a pattern may only mark code that needs care, such as any `useEffect(`. */
function hasReplacement(content: Content): boolean {
  return rightWays(content).some((way) => !firesOn(content.triggers, way))
}

/** A broad trigger also fires on the fix, or marks a mere moment, such as any commit. */
function judgeFiredCommand(
  content: Content,
  delivery: OpenDelivery,
  command: string,
): Outcome | null {
  const words = withSingleFlags(wordsIn(command))
  const earlier = withSingleFlags(wordsIn(delivery.occasion))
  const isRightWay = (way: string): boolean =>
    wordsIn(way).every((word) => words.includes(word)) && firesOn(content.triggers, way)
  const matching = rightWays(content).filter(isRightWay)
  const isNew = (word: string): boolean => !earlier.includes(word) && !isInPatterns(content, word)
  if (matching.some((way) => wordsIn(way).some(isNew))) return 'followed'

  // A flag without which the trigger would be silent is the mistake, wherever the text names it.
  const stillFires = (flag: string): boolean =>
    firesOn(
      content.triggers,
      command
        .split(/\s+/)
        .filter((word) => word.toLowerCase() !== flag)
        .join(' '),
    )
  const programs = programsRun(command).filter((program) => isInPatterns(content, program))
  const otherCommands = rightWays(content)
    .map(wordsIn)
    .filter((way) => !way[0]?.startsWith('-') && !way.some((word) => programs.includes(word)))
  const flags = recommendedFlags(content).filter(
    (flag) => stillFires(flag) && !otherCommands.flat().includes(flag),
  )
  const used = flags.filter((flag) => words.includes(flag))
  if (used.some(isNew)) return used.length === flags.length ? 'followed' : null
  if (flags.length > 0) return used.length < flags.length ? 'repeated' : null
  if (isWrongInItself(content, delivery.occasion, command)) return 'repeated'
  return usesFix(content, delivery.occasion, command) ? 'followed' : null
}

/** Whether the learning is about a command that is wrong, not about something to mind while running it. */
function isWrongInItself(content: Content, occasion: string, command: string): boolean {
  const { triggers } = content
  if (triggers.commandPatterns.some((pattern) => pattern.includes('(?!'))) return true
  const rules = textsOf(content, 'rule')
  if (rules.some((rule) => ORDER.test(rule))) return false
  const isFlagged = (word: string): boolean => word.startsWith('-') && isInPatterns(content, word)
  if (wordsIn(command).some(isFlagged)) return true

  const { wanted, refused } = statementOf(command)
  const isRuledOut = (text: string): boolean => {
    const ruledOut = statementOf(text).refused
    return ruledOut.length > 0 && missingIn(ruledOut, [...wanted, ...refused]).length === 0
  }
  if ([...rules, ...textsOf(content, 'correction')].some(isRuledOut)) return true

  const wrong = [command, occasion, ...wrongWays(content)].filter((way) => firesOn(triggers, way))
  return rightWays(content).some((right) => wrong.some((way) => replaces(content, right, way)))
}

/** `pnpm add zod` and `uv run pytest` do the job of `npm install zod` and `pytest` another way. */
function replaces({ triggers }: Content, right: string, wrong: string): boolean {
  const [program = '', ...rest] = fromProgramOn(right)
  if (programsRun(wrong).includes(program) && firesOn(triggers, right)) return false
  const isShared = (word: string): boolean => !word.startsWith('-') && wordsIn(wrong).includes(word)
  return isVariantOf(wrong, right) || rest.some(isShared)
}

/** `-xq` is also `-x` and `-q`. */
function withSingleFlags(words: string[]): string[] {
  return words.flatMap((word) =>
    /^-[a-z]{2,3}$/.test(word) ? [word, ...[...word.slice(1)].map((one) => `-${one}`)] : word,
  )
}

/** The same kind of command, with something in it that the fix has and the mistake lacks. */
function usesFix(content: Content, occasion: string, command: string): boolean {
  const ways = rightWays(content)
  const fix = wordsIn([...ways, ...textsOf(content, 'correction')].join(' '))
  const wrong = [occasion, ...content.examples.fires].filter(Boolean)
  const hasPatterns = content.triggers.commandPatterns.length > 0
  const mistake = wordsIn([...wrong, ...(hasPatterns ? [] : textsOf(content, 'mistake'))].join(' '))
  const isMark = (word: string): boolean =>
    fix.includes(word) && !mistake.includes(word) && !isInPatterns(content, word)
  // Without triggers the mistake passes unseen, so a part of the fix is not enough.
  const needed = hasPatterns ? [] : recommendedFlags(content)
  return stepsOf(command).some((step) => {
    const words = wordsIn(step)
    if (isLookingAround(step) || !words.some(isMark)) return false
    if (needed.length > 0 && !needed.some((flag) => words.includes(flag))) return false
    const head = fromProgramOn(step).slice(0, 2)
    const isNamed =
      head.length > 1 ? ` ${fix.join(' ')} `.includes(` ${head.join(' ')} `) : ways.includes(step)
    return isNamed || wrong.some((earlier) => isVariantOf(earlier, step))
  })
}

/** Up to its first bracket: the arguments in an example are only examples. */
function writesFix(content: Content, written: string): boolean {
  return rightWays(content)
    .map((way) => way.replace(/(?<=.\()[^]*/, ''))
    .some((code) => code.length >= MIN_CODE_LENGTH && written.includes(code))
}

/** Among what the command patterns ask for; a lookahead names what they rule out. */
function isInPatterns({ triggers }: Content, word: string): boolean {
  return triggers.commandPatterns.some((pattern) =>
    pattern
      .replace(/\(\?<?![^)]*\)|\\[a-zA-Z]/g, ' ')
      .toLowerCase()
      .split(/[^\w-]+/)
      .includes(word),
  )
}

function fromProgramOn(step: string): string[] {
  return wordsIn(step.replace(/^(?:(?:sudo|\w+=\S*) )+/, ''))
}

function wordsIn(text: string): string[] {
  return text
    .toLowerCase()
    .split(/[\s`'"„“”=,;()]+/)
    .map((word) => word.replace(/(?<=\w)[.:!?]$/, ''))
    .filter(Boolean)
}
