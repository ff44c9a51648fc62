// Guards that are made from a correction, and checked against the command that caused it.
import type { Content, Triggers } from '@/lib/domain/content/content'
import { firesOn, isProse, literalPattern } from '@/lib/domain/triggers/check'
import { flawsOf } from './flaws'
import { wrongWays } from './ways'

/**
 * A command pasted in as a pattern, such as `rm -rf $BUILD/*`, does not match itself. Where a
 * pattern stands in a causing command word for word and misses it, it is taken literally.
 */
export function withLiteralPatterns(content: Content, commandsRun: string[]): Content {
  const { triggers } = content
  const causes = [...wrongWays(content), ...commandsRun]
  const commandPatterns = triggers.commandPatterns.map((pattern) => {
    const fires = (source: string, cause: string): boolean =>
      firesOn(
        { ...triggers, commandPatterns: [source], pathPatterns: [], contentPatterns: [] },
        cause,
      )
    const quoting = isProse(pattern) ? [] : causes.filter((cause) => cause.includes(pattern))
    if (quoting.length === 0 || quoting.some((cause) => fires(pattern, cause))) return pattern
    const literal = literalPattern(pattern)
    return quoting.some((cause) => fires(literal, cause)) ? literal : pattern
  })
  return { ...content, triggers: { ...triggers, commandPatterns } }
}

/**
 * The known learning as a guard against a mistake that was corrected `again`; `null` if no triggers
 * can be found that stop that mistake and let the fix pass.
 */
export function guardFrom(known: Content, again: Content): Content | null {
  const causes = [wrongWays(again), wrongWays(known)].find((ways) => ways.length > 0) ?? []
  const withCommands = (more: string[]): Triggers => ({
    ...known.triggers,
    commandPatterns: [...new Set([...known.triggers.commandPatterns, ...more])],
  })
  const candidates = [
    known.triggers,
    withCommands(again.triggers.commandPatterns),
    again.triggers,
    // Of several quoted commands, nothing tells which was the mistake.
    ...(causes.length === 1 ? [withCommands(causes.map(literalPattern))] : []),
  ]
  const isSound = (guard: Content): boolean => {
    const { triggers } = guard
    if (triggers.commandPatterns.length + triggers.contentPatterns.length === 0) return false
    const stopsCause = causes.length === 0 || causes.some((cause) => firesOn(triggers, cause))
    const sparesFix = !again.examples.passes.some((fix) => firesOn(triggers, fix))
    return stopsCause && sparesFix && flawsOf(guard).length === 0
  }
  return (
    candidates
      .map((triggers): Content => ({ ...known, type: 'guard', hold: false, triggers }))
      .find(isSound) ?? null
  )
}
