import type { LearningEvent } from '@/lib/domain/confidence/events'
import {
  formatConfidence,
  THRESHOLD,
  UNSEEN_DAYS_UNTIL_ARCHIVED,
} from '@/lib/domain/confidence/points'
import { fold, nextDecay, type Tally } from '@/lib/domain/confidence/tally'
import type { Clock } from '@/lib/domain/ids'
import type { Sentence } from '@/lib/domain/refusal'
import { addDays, latest } from '@/lib/domain/time'
import { agesWhenQuiet, isActive, type Learning } from './learning'
import { DECISION_REASONS } from './reasons'

const [spent, weak] = [THRESHOLD.spent, THRESHOLD.weak].map(formatConfidence)

/** A learning stores the English sentence as its reason; `reasonIn` gives either. */
export const FADE_REASONS = {
  spent: { en: `Confidence fell below ${spent}.`, de: `Die Verlässlichkeit fiel unter ${spent}.` },
  unseen: {
    en: `Confidence below ${weak}, and not seen for ${UNSEEN_DAYS_UNTIL_ARCHIVED} days.`,
    de: `Verlässlichkeit unter ${weak} und seit ${UNSEEN_DAYS_UNTIL_ARCHIVED} Tagen nicht aufgetreten.`,
  },
} satisfies Record<string, Sentence>

export function reasonIn(language: keyof Sentence, reason: string): string {
  const ours = [...Object.values(FADE_REASONS), ...Object.values(DECISION_REASONS)]
  return ours.find(({ en }) => en === reason)?.[language] ?? reason
}

function unseenTooLongFrom(tally: Tally): string {
  return addDays(latest(tally.lastSeen, tally.lastApplied), UNSEEN_DAYS_UNTIL_ARCHIVED)
}

/** Why a learning with this tally is to be archived at that time, if it is. */
export function fadeReason(tally: Tally, at: string): string | null {
  if (tally.points < THRESHOLD.spent) return FADE_REASONS.spent.en
  const unseen = tally.points < THRESHOLD.weak && at >= unseenTooLongFrom(tally)
  return unseen ? FADE_REASONS.unseen.en : null
}

/** When time alone will next change this learning. Stores index it, so upkeep needs no scan. */
export function nextUpkeep(learning: Learning): string | null {
  if (!isActive(learning) || !agesWhenQuiet(learning)) return null
  const { tally } = learning
  if (tally.points < THRESHOLD.spent) return tally.lastSeen
  const decay = nextDecay(tally)
  if (tally.points >= THRESHOLD.weak) return decay
  const unseen = unseenTooLongFrom(tally)
  return unseen < decay ? unseen : decay
}

/** The events that time has brought about: one decay for each idle period, then perhaps the end. */
export function upkeepEvents(learning: Learning, clock: Clock): LearningEvent[] {
  if (!isActive(learning) || !agesWhenQuiet(learning)) return []
  const now = clock.now().toISOString()
  const events: LearningEvent[] = []
  let { tally } = learning
  while (nextDecay(tally) <= now && tally.points >= THRESHOLD.spent) {
    const event: LearningEvent = { id: clock.newId(), kind: 'decayed', at: nextDecay(tally) }
    events.push(event)
    tally = fold(tally, event)
  }
  if (fadeReason(tally, now)) events.push({ id: clock.newId(), kind: 'faded', at: now })
  return events
}
