// Merges two edits of a skill's text, line by line.
import { diff3Merge } from 'node-diff3'
import type { Merged } from '@/lib/domain/merge-fields'
import { Refusal } from '@/lib/domain/refusal'
import type { Offer } from './propose'
import type { SkillProposal } from './skill'
import { keptText } from './text'

const MAX_QUOTED = 200

/** Where both changed the same lines, `value` holds mine and `clashes` theirs. */
export function mergeLines(base: string, mine: string, theirs: string): Merged<string> {
  const clashes: string[] = []
  const regions = diff3Merge(mine.split('\n'), base.split('\n'), theirs.split('\n'))
  const lines = regions.flatMap(({ ok, conflict }) => {
    if (!conflict) return ok
    const { a: own, o: old, b: other } = conflict
    // Both have added lines at one place, as two lessons at the end of a list.
    if (old.length === 0) return [...other, ...own.filter((line) => !other.includes(line))]
    // Mine may have been made from theirs, and change a neighbouring line too.
    const added = other.filter((line) => !old.includes(line))
    const holdsTheirs = added.length > 0 && added.every((line) => own.includes(line))
    if (!holdsTheirs) clashes.push(other.join('\n'))
    return own
  })
  return { value: lines.join('\n'), clashes }
}

/**
 * An offer that was written without the open proposal in view, merged with that proposal. Lehrgeld's
 * own draft is simply replaced. `base` is the writer's previous offer, if this one revises it.
 */
export function joinOffer(open: SkillProposal | null, offer: Offer, base?: string): Offer {
  if (!open || open.drafter === 'lehrgeld') return offer
  const { value, clashes } = mergeLines(base ?? open.base, keptText(offer.content), open.content)
  if (clashes.length > 0) {
    const [name, lines] = [open.author?.name ?? '?', clashes.join('\n').slice(0, MAX_QUOTED)]
    throw new Refusal('stale', {
      en: `The open proposal by ${name} changes the same lines, and stays as it is: "${lines}" Propose again without changing those lines, or have a reviewer edit it in the dashboard.`,
      de: `Der offene Vorschlag von ${name} ändert dieselben Zeilen und bleibt, wie er ist: „${lines}“ Schlage es ohne diese Zeilen noch einmal vor, oder lass ihn von einem Reviewer im Dashboard bearbeiten.`,
    })
  }
  const both = (ours: string[] = [], others: string[] = []) => [...new Set([...others, ...ours])]
  return {
    ...offer,
    content: value,
    learningIds: both(offer.learningIds, open.learningIds),
    graduating: both(offer.graduating, open.graduating),
    coauthorIds: both(open.author ? [open.author.id] : [], open.coauthorIds),
    offered: open.offered,
  }
}
