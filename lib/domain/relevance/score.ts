import { PROMPT_BUDGET } from '@/lib/domain/delivery/budget'
import type { Passage } from './prompt'
import { sameWorld } from './setting'
import type { Strengths } from './terms'

/** The score below which a learning is not worth the interruption. `npm run eval` shows its effect. */
const CUT_OFF = 1.05
/** Among a handful of learnings few match by accident, so the cut-off starts lower. */
const FEW = { learnings: 20, relief: 0.15 }
/** A learning that is further behind the best one is left out, unless its own score is sure. */
const SHARE_OF_THE_BEST = 0.75
const SURE = 4

/** One shared word may be chance, so the best one counts less than each that confirms it. */
const TERM = { weight: 0.35, best: 0.35 }
const TOPIC = { weight: 2.6, further: 0.15, rarityPower: 0.2 }
/** A bonus for a prompt that is mostly a restatement of the learning. */
const RESTATEMENT = 0.75
const LENGTH = { slack: 2.6, power: 0.5, scale: 3.53 }
/** Lowers the score of long prompts, since each passage is another chance of an accidental match. */
const PASSAGES_POWER = 0.15

/** A term in at most one of a hundred learnings counts in full. Small collections are smoothed. */
const RARE = 100

/** From 0 to 1, how much it says that a learning has a term that `holders` of `learnings` have. */
export function rarityOf(holders: number, learnings: number): number {
  return Math.min(1, Math.log((learnings + RARE) / holders) / Math.log(RARE))
}

/** How well a learning's profile fits a prompt. Only the terms in `rarities` count. */
export function relevance(passages: Passage[], profile: Strengths, rarities: Strengths): number {
  let best = 0
  for (const passage of passages) best = Math.max(best, fit(passage, profile, rarities))
  return best / Math.max(1, passages.length) ** PASSAGES_POWER
}

/** The least score that is worth an interruption, among this many learnings. */
export function cutOffAmong(learnings: number): number {
  return CUT_OFF - FEW.relief * Math.max(0, 1 - learnings / FEW.learnings)
}

/**
 * The best few, if they are not far behind the very best. Those that tie with the
 * last of them stay too, for confidence to decide.
 */
export function bestOf<Scored extends { score: number }>(scored: Scored[]): Scored[] {
  const ranked = scored.toSorted((one, other) => other.score - one.score)
  const scoreAt = (place: number): number => ranked[place - 1]?.score ?? 0
  const nearTheBest = Math.min(SURE, scoreAt(1) * SHARE_OF_THE_BEST)
  const least = Math.max(nearTheBest, scoreAt(PROMPT_BUDGET.learnings))
  return ranked.filter(({ score }) => score >= least)
}

function fit(passage: Passage, profile: Strengths, rarities: Strengths): number {
  const evidence =
    sharedTerms(passage, profile, rarities) + sharedTopics(passage, profile, rarities)
  if (evidence === 0) return 0
  const brevity = LENGTH.scale / (LENGTH.slack + passage.mass) ** LENGTH.power
  return evidence * brevity * sameWorld(passage.setting, profile)
}

function sharedTerms(passage: Passage, profile: Strengths, rarities: Strengths): number {
  let sum = 0
  let best = 0
  let bestName = 0
  let words = 0
  passage.terms.forEach((asked, term) => {
    const held = profile.get(term)
    if (!held) return
    const weight = held * (rarities.get(term) ?? 0)
    sum += asked * weight
    best = Math.max(best, asked * weight)
    bestName = Math.max(bestName, (passage.names.get(term) ?? 0) * held * weight)
    words += Math.min(1, held)
  })
  const restated = words > 1 ? (words - 1) * Math.min(1, words / passage.wordCount) ** 2 : 0
  return TERM.weight * (sum - (1 - TERM.best) * best) + bestName + RESTATEMENT * restated
}

function sharedTopics(passage: Passage, profile: Strengths, rarities: Strengths): number {
  let sum = 0
  let best = 0
  passage.topics.forEach((asked, topic) => {
    const held = profile.get(topic)
    if (!held) return
    const related = asked * held * (rarities.get(topic) ?? 0) ** TOPIC.rarityPower
    sum += related
    best = Math.max(best, related)
  })
  return TOPIC.weight * (best + TOPIC.further * (sum - best))
}
