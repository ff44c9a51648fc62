import type { Triggers } from '@/lib/domain/content/content'
import type { ShellOptions } from '@/lib/domain/shell/commands'
import { namesKind, namesTool } from './call'
import { runSearches, type Search } from './deadline'
import { commandPattern, pathPattern, plainPattern, type Pattern } from './patterns'
import { worstSteps } from './regex-tree'
import { Subject, type ToolCall } from './subject'

export type { ToolCall }

export interface Matches<T> {
  matched: T[]
  /** A pattern of theirs ran out of time or does not compile. Their other patterns still count. */
  broken: T[]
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
  return matchSubject(new Subject(call, options), candidates)
}

export function matchSubject<T extends { triggers: Triggers }>(
  subject: Subject,
  candidates: T[],
): Matches<T> {
  const searches = new Searches()
  const plans = candidates.map(({ triggers }) => waysToFire(triggers, subject, searches))
  const answers = runSearches(searches.all())
  const isMet = (condition: Condition) => condition.some((search) => search && answers.get(search))
  const isBroken = (search: Search | null) => !search || !answers.has(search)
  return {
    matched: candidates.filter((_, at) => plans[at]!.some((way) => way.every(isMet))),
    broken: candidates.filter((_, at) => plans[at]!.flat(2).some(isBroken)),
  }
}

export function hasPatterns({ commandPatterns, pathPatterns, contentPatterns }: Triggers): boolean {
  return commandPatterns.length + pathPatterns.length + contentPatterns.length > 0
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

  const ways: Condition[][] = hasPatterns(triggers) ? [] : [[]]
  if (call.command !== undefined) {
    const onCommand = (source: string) => {
      if (legacy)
        return searches.of(plainPattern(source), subject.legacyCommands(legacy.commandTarget))
      const pattern = commandPattern(source)
      return pattern && searches.of(pattern, subject.commandsFor(pattern))
    }
    ways.push([commandPatterns.map(onCommand)])
  }
  // On the file tools that a lesson names, lessons-learned tries command patterns on the written text.
  const alsoOnText = legacy && toolNames.length > 0 && call.command === undefined
  const textPatterns = alsoOnText ? [...contentPatterns, ...commandPatterns] : contentPatterns
  const { paths, contents } = subject
  if (paths.length + contents.length > 0) {
    const onFile = [
      pathPatterns.map((glob) => searches.of(pathPattern(glob, triggers), paths)),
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
