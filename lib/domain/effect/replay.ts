// Triggers tried on calls that were really made.
import { hasTriggers, type Content } from '@/lib/domain/content/content'

export interface ReplayCounts {
  calls: number
  fired: number
}

/** Of enough calls to say so, a trigger for one mistake should not meet more than this share. */
const BROAD = { calls: 100, share: 0.1 }

/** Written text is never kept, so triggers that need it cannot be tried. */
export function canReplay(content: Content): boolean {
  const { commandPatterns, contentPatterns } = content.triggers
  return hasTriggers(content) && (commandPatterns.length > 0 || contentPatterns.length === 0)
}

export function isBroad({ calls, fired }: ReplayCounts): boolean {
  return calls >= BROAD.calls && fired / calls > BROAD.share
}
