import { formatConfidence, toPoints } from '@/lib/domain/confidence/points'
import { hasTriggers } from '@/lib/domain/content/content'
import { reachesAgents, type Learning } from '@/lib/domain/learning/learning'
import { listWords } from '@/lib/i18n/cli/list'
import type { Cli } from './cli'

/** Says so if a learning looks active, but has too little confidence for its triggers to fire. */
export function tooWeakToFire({ settings, language }: Cli, learning: Learning): string | false {
  const needed = toPoints(settings.minConfidence)
  const isSilent =
    reachesAgents(learning) && hasTriggers(learning.content) && learning.tally.points < needed
  return isSilent && listWords[language].isTooWeak(learning.slug, formatConfidence(needed))
}
