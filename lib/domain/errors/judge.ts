// Whether a failure and what then worked hold a lesson. Only known kinds of fix do: the right
// tool, a flag, the environment, a prerequisite. Everything else is refused, with the reason.
import type { Content } from '@/lib/domain/content/content'
import { MAX_STEPS_OF_A_FIX } from '@/lib/domain/learning/capture'
import { differenceOf, isTypoOf, setsEnvironment, worstOf, type Difference } from './difference'
import { isLookingAround, isStandIn } from './failure'
import { harmOf, type Harm } from './harm'
import { invocationsOf, type Invocation } from './invocations'
import { checksStyle, fixesStyle, isCheck, isPrerequisite } from './prerequisites'

export interface Episode {
  failed: string
  /** The line of its output that says what went wrong. */
  headline: string
  /** The commands that changed something in between. */
  steps: string[]
  filesEdited: boolean
  worked: string
}

export type Objection =
  Harm | 'does-less' | 'slip' | 'looks-around' | 'code-change' | 'unrecognised'

export interface Remedy {
  commands: string[]
  /** They come before the command that failed, or take its place. */
  use: 'first' | 'instead'
}

export type Judgement = Remedy | { objection: Objection }

const WRITES_FILES = /^(?:sed|perl|patch|mv|cat|echo|printf|touch|git (?:apply|checkout|revert))$/
/** Everyday commands, which neither mend an error nor stand in a fix's way. */
const ROUTINE = /^(?:git (?:add|commit|fetch)|gh pr (?:view|list|checks|diff))$/

export function judgeFix(episode: Episode): Judgement {
  const { failed, headline, steps, worked } = episode
  if (episode.filesEdited) return { objection: 'code-change' }
  const tried = worked === failed ? steps : [...steps, worked]
  const harm = tried.flatMap(invocationsOf).map(harmOf).find(Boolean)
  if (harm) return { objection: harm }
  if (isLookingAround(failed)) return { objection: 'looks-around' }
  // The end of a command that was cut could hold anything.
  if (!headline || tried.some((command) => command.endsWith('…')))
    return { objection: 'unrecognised' }

  const before = doing(failed)
  const ofSteps = steps.map((step) =>
    worstOf(doing(step).map((it) => asStep(it, headline, before))),
  )
  const ofRetry = worked === failed ? 'none' : retryDifference(episode, before)
  const difference = worstOf([...ofSteps, ofRetry])
  if (difference !== 'fix') {
    const writes = tried.flatMap(doing).some(({ name }) => WRITES_FILES.test(name))
    return {
      objection: writes ? 'code-change' : difference === 'none' ? 'unrecognised' : difference,
    }
  }
  const needed = [...new Set(steps.filter((_, at) => ofSteps[at] === 'fix'))]
  if (needed.length > MAX_STEPS_OF_A_FIX) return { objection: 'unrecognised' }
  return ofRetry === 'fix'
    ? { commands: [...needed, worked], use: 'instead' }
    : { commands: needed, use: 'first' }
}

function doing(command: string): Invocation[] {
  return invocationsOf(command).filter(({ onlyLooks }) => !onlyLooks)
}

/** A command that is no new attempt at one that failed. */
function asStep(step: Invocation, headline: string, before: Invocation[]): Difference {
  if (step.name === 'export')
    return step.args.every((word) => setsEnvironment(word, headline)) ? 'fix' : 'unrecognised'
  if (isPrerequisite(step, headline, before)) return 'fix'
  return ROUTINE.test(step.name) || (isCheck(step) && !fixesStyle(step)) ? 'none' : 'unrecognised'
}

function retryDifference({ failed, headline, worked }: Episode, before: Invocation[]): Difference {
  const added = doing(worked)
  const differences = before.map((old): Difference => {
    const mended = checksStyle(old) && added.find((it) => fixesStyle(it) && isSameTool(old, it))
    const again =
      added.find(({ line }) => line === old.line) ??
      (mended || added.find(({ name }) => name === old.name)) ??
      added.find(({ line }) => isStandIn(old.line, line, headline))
    if (!again) return withoutRetry(old, added, old === before.at(-1))
    added.splice(added.indexOf(again), 1)
    if (hidesResult(again) && !hidesResult(old)) return 'skips-check'
    if (again === mended) return 'fix'
    if (again.name === old.name) return differenceOf(old, again, headline)
    if (isTypoOf(old.name, again.name)) return 'slip'
    const paths = again.args.filter((word) => /\w[/.]\w/.test(word) && !old.args.includes(word))
    return paths.length > 0 ? 'does-less' : 'fix'
  })
  // zsh stops at a pattern that matches no file, such as app/[id], unless it is quoted.
  const quotes = (command: string) => command.replace(/[^"'\\]/g, '').length
  const isQuoted = /no matches found/.test(headline) && quotes(worked) > quotes(failed)
  return worstOf([
    ...differences,
    ...added.map((step) => asStep(step, headline, before)),
    isQuoted ? 'fix' : 'none',
  ])
}

/** Steps that only led up to the last one need not be repeated; a check must be. */
function withoutRetry(old: Invocation, added: Invocation[], isLast: boolean): Difference {
  if (added.some(({ name }) => isTypoOf(old.name, name))) return 'slip'
  if (isCheck(old) && !fixesStyle(old)) return 'does-less'
  return isLast ? 'unrecognised' : 'none'
}

/** `lint` and `lint:fix` are one tool. */
function isSameTool(a: Invocation, b: Invocation): boolean {
  const stem = ({ name }: Invocation) => name.replace(/[:-](?:fix|check|write)$/, '')
  return stem(a) === stem(b)
}

/** Its exit status is lost, and so may be the lines that would show a failure. */
function hidesResult({ followedBy }: Invocation): boolean {
  return /^(?:; (?:true|exit|echo|:)|\| (?:[ef]?grep|rg|wc|true|awk|sed))$/.test(followedBy)
}

const MISTAKE = /^`([^]*?)` failed with this error: ([^]*)$/
const CORRECTION = /^(This worked instead|It worked after running): `([^]*)`$/

/** `null` for a failed edit, and for a text that a person has reworded. */
export function capturedEpisode({ text }: Content): Episode | null {
  const [, failed, headline] = MISTAKE.exec(text.en?.mistake ?? '') ?? []
  const [, wording, listed] = CORRECTION.exec(text.en?.correction ?? '') ?? []
  if (!failed || !headline || !listed) return null
  const steps = listed.split('`, `')
  const worked = wording === 'This worked instead' ? steps.pop()! : failed
  return { failed, headline, steps, filesEdited: false, worked }
}
