// Triggers tried on the learning's own mistake and fix.
import { hasTriggers, type Content } from '@/lib/domain/content/content'
import { checkExamples, firesOn } from '@/lib/domain/triggers/check'
import { rightWays, rightWaysInProse, wrongWays } from './ways'

export interface Flaw {
  kind: 'misses-mistake' | 'fires-on-fix'
  sample: string
}

const SAMPLES_TRIED = 10

/** At most one of each kind. An import may bring examples that fail, so they are tried too. */
export function flawsOf(content: Content): Flaw[] {
  if (!hasTriggers(content)) return []
  const { missed, wronglyFired } = checkExamples(content)
  const [mistake] = missed.length ? missed : missedInText(content)
  const [fix] = wronglyFired.length ? wronglyFired : firedInText(content)
  return [
    ...(mistake ? [{ kind: 'misses-mistake', sample: mistake } as const] : []),
    ...(fix ? [{ kind: 'fires-on-fix', sample: fix } as const] : []),
  ]
}

/** A description may quote several commands, of which only one was the mistake. */
function missedInText(content: Content): string[] {
  if (content.triggers.commandPatterns.length === 0) return []
  const quoted = wrongWays(content).slice(0, SAMPLES_TRIED)
  return quoted.some((sample) => firesOn(content.triggers, sample)) ? [] : quoted
}

/** A path or a tool is the same for the mistake and the fix, so only patterns on text are tried. */
function firedInText(content: Content): string[] {
  const onText = { ...content.triggers, pathPatterns: [] }
  if (onText.commandPatterns.length + onText.contentPatterns.length === 0) return []
  return [...rightWays(content), ...rightWaysInProse(content)]
    .filter((sample) => !content.examples.passes.includes(sample))
    .slice(0, SAMPLES_TRIED)
    .filter((sample) => firesOn(onText, sample))
}
