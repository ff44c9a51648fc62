import { hasPatterns, type Triggers } from '@/lib/domain/content/content'
import type { ShellOptions } from '@/lib/domain/shell/commands'
import { namesKind, namesTool, type ToolCall } from './call'
import { runSearches, type Search } from './deadline'
import { isFullPath } from './glob'
import { caseless, commandPattern, pathPattern, plainPattern, type Pattern } from './patterns'
import { worstSteps } from './regex-tree'
import { Subject } from './subject'
import { targetsOf } from './targets'

export type { ToolCall }

export interface Matches<T> {
  matched: T[]
  /** A pattern of theirs ran out of time or does not compile. Their other patterns still count. */
  broken: T[]
  /** They may fire, but a pattern ran out of time or the command could not be read to its end. */
  unchecked: T[]
}

/** One learning's triggers on one target of a call. */
export interface Trial {
  subject: Subject
  triggers: Triggers
}

/** Met when any of its searches finds something; null stands for a pattern that does not compile. */
type Condition = (Search | null)[]

/**
 * The candidates whose triggers fire on the call. Command patterns fire on their own; path and
 * content patterns, where a learning has both, must both match. Tool names narrow all of them.
 */
export function matchTriggers<T extends { triggers: Triggers }>(
  call: ToolCall,
  candidates: T[],
  options?: ShellOptions,
): Matches<T> {
  const subjects = targetsOf(call, options).map((target) => new Subject(target))
  const trials = candidates.flatMap((candidate) =>
    subjects.map((subject) => ({ subject, triggers: candidate.triggers, candidate })),
  )
  return mapMatches(matchTrials(trials), ({ candidate }) => candidate)
}

/** All trials share one time limit. */
export function matchTrials<T extends Trial>(trials: T[]): Matches<T> {
  const searches = new Searches()
  const plans = trials.map(({ triggers, subject }) => waysToFire(triggers, subject, searches))
  const answers = runSearches(searches.all())
  const isMet = (condition: Condition) => condition.some((search) => search && answers.get(search))
  const isOpen = (condition: Condition) =>
    condition.some((search) => search && answers.get(search) !== false)
  const isBroken = (search: Search | null) => !search || !answers.has(search)
  const fired = plans.map((ways) => ways.some((way) => way.every(isMet)))
  const mayFire = ({ subject, triggers }: T, at: number) =>
    plans[at]!.some((way) => way.every(isOpen)) ||
    (subject.call.script?.complete === false && hasPatterns(triggers))
  return {
    matched: trials.filter((_, at) => fired[at]),
    broken: trials.filter((_, at) => plans[at]!.flat(2).some(isBroken)),
    unchecked: trials.filter((trial, at) => !fired[at] && mayFire(trial, at)),
  }
}

/** The matches as what they stand for, each once. */
export function mapMatches<From, To>(matches: Matches<From>, map: (from: From) => To): Matches<To> {
  const mapped = (list: From[]) => [...new Set(list.map(map))]
  const matched = mapped(matches.matched)
  const unchecked = mapped(matches.unchecked).filter((each) => !matched.includes(each))
  return { matched, broken: mapped(matches.broken), unchecked }
}

/** On the file tools that a lesson names, lessons-learned tries command patterns on the written text. */
export function textPatternsOf(triggers: Triggers): string[] {
  const { toolNames, commandPatterns, contentPatterns, legacy } = triggers
  return legacy && toolNames.length > 0 ? [...contentPatterns, ...commandPatterns] : contentPatterns
}

/** The triggers fire if all conditions of any one way are met. */
function waysToFire(triggers: Triggers, subject: Subject, searches: Searches): Condition[][] {
  const { toolNames, commandPatterns, pathPatterns, contentPatterns, legacy } = triggers
  const { call } = subject
  // A guard on a file must not let `Write` do what it denies to `Edit`. A name alone means one tool.
  const byKind = hasPatterns(triggers) && !legacy
  const isNamed = (name: string) => namesTool(name, call) || (byKind && namesKind(name, call))
  if (toolNames.length > 0 && !toolNames.some(isNamed)) return []
  if (toolNames.length === 0 && !hasPatterns(triggers)) return []

  // A file that a command writes meets the patterns for files. The command itself meets the rest.
  if (call.byShell && !byKind) return []
  // A search reads many files, so it meets only the triggers that name its tool.
  if (call.kind === 'search' && toolNames.length === 0) return []
  if (call.foreign && !pathPatterns.some(isFullPath)) return []

  const ways: Condition[][] = hasPatterns(triggers) ? [] : [[]]
  if (call.command !== undefined) {
    const onCommand = (source: string): Condition => {
      if (legacy)
        return [searches.of(plainPattern(source), subject.legacyCommands(legacy.commandTarget))]
      const pattern = commandPattern(source)
      if (!pattern) return [null]
      const inAnyCase = subject.commandsFor(pattern, true)
      return [
        searches.of(pattern, subject.commandsFor(pattern, false)),
        ...(inAnyCase.length > 0 ? [searches.of(caseless(pattern), inAnyCase)] : []),
      ]
    }
    ways.push([commandPatterns.flatMap(onCommand)])
  }
  const textPatterns = call.command === undefined ? textPatternsOf(triggers) : contentPatterns
  const { paths, contents } = subject
  if (paths.length + contents.length > 0) {
    const onPath = (glob: string) => {
      const pattern = pathPattern(glob, triggers)
      return searches.of(pattern && subject.pathsIgnoreCase ? caseless(pattern) : pattern, paths)
    }
    const onFile = [
      (call.foreign ? pathPatterns.filter(isFullPath) : pathPatterns).map(onPath),
      textPatterns.map((source) => searches.of(plainPattern(source, legacy ? '' : 'm'), contents)),
    ].filter((condition) => condition.length > 0)
    if (onFile.length > 0) ways.push(onFile)
  }
  if (!legacy?.modelPatterns.length) return ways
  const models = call.model ? [call.model] : []
  const onModel = legacy.modelPatterns.map((source) =>
    searches.of(plainPattern(source, 'i'), models),
  )
  return ways.map((way) => [...way, onModel])
}

/** One search for each pattern and text, however many learnings share it. */
class Searches {
  private readonly byTexts = new Map<string[], Map<Pattern, Search>>()

  of(pattern: Pattern | null, texts: string[]): Search | null {
    if (!pattern) return null
    const known = this.byTexts.get(texts) ?? new Map<Pattern, Search>()
    const { regex, tree } = pattern
    const longest = texts.reduce((length, text) => Math.max(length, text.length), 0)
    const search = known.get(pattern) ?? {
      steps: texts.length && texts.length * worstSteps(tree, pattern.source.length + 1, longest),
      run: () => texts.some((text) => regex.test(text)),
    }
    this.byTexts.set(texts, known.set(pattern, search))
    return search
  }

  all(): Search[] {
    return [...this.byTexts.values()].flatMap((known) => [...known.values()])
  }
}
