import { entryOfForm, entryOfWord, type Entry } from './lexicon'
import { isStopWord } from './words'

/** A part that the vocabulary lacks stays a word. */
export type Part = Entry | string

const MIN_PART_LENGTH = 3
/** A known part must be this long to be trusted beside an unknown one. */
const MIN_LONE_PART_LENGTH = 5
const MIN_COMPOUND_LENGTH = 7
const MAX_COMPOUND_LENGTH = 40
const MAX_PARTS = 4
const PREFIX = /^(ab|an|auf|aus|durch|ein|hin|mit|nach|pre|re|um|un|vor|weg)(?=.{5})/

/** The parts of a folded compound ("datenbankmigration"), or none if it does not come apart. */
export function compoundParts(word: string): Part[] {
  if (word.length < MIN_COMPOUND_LENGTH || word.length > MAX_COMPOUND_LENGTH) return []
  return knownParts(word, MAX_PARTS) ?? withoutPrefix(word) ?? partlyKnownParts(word) ?? []
}

function withoutPrefix(word: string): Entry[] | undefined {
  const entry = PREFIX.test(word) && entryOfWord(word.replace(PREFIX, ''))
  return entry ? [entry] : undefined
}

function knownParts(word: string, limit: number): Entry[] | undefined {
  for (let cut = word.length - MIN_PART_LENGTH; cut >= MIN_PART_LENGTH; cut--) {
    const first = firstPart(word.slice(0, cut))
    const rest = word.slice(cut)
    if (!first || isStopWord(rest)) continue
    const last = rest.length > MIN_PART_LENGTH ? entryOfWord(rest) : entryOfForm(rest)
    const others = last ? [last] : limit > 2 && knownParts(rest, limit - 1)
    if (others) return [first, ...others]
  }
  return undefined
}

function partlyKnownParts(word: string): Part[] | undefined {
  for (let length = word.length - 4; length >= MIN_LONE_PART_LENGTH; length--) {
    const tail = word.slice(-length)
    const last = entryOfForm(tail) ?? (length > MIN_LONE_PART_LENGTH && withoutJoint(tail))
    if (last) return [word.slice(0, -length), last]
    const first = word.length - length > 4 && firstPart(word.slice(0, length))
    if (first) return [first, word.slice(length)]
  }
  return undefined
}

/** A first part may have gained a joint ("Zahlungs-") or lost its ending ("Such-", "Lösch-"). */
function firstPart(part: string): Entry | undefined {
  const exact = entryOfForm(part)
  if (exact || part.length <= MIN_PART_LENGTH) return exact
  return withoutJoint(part) ?? entryOfForm(`${part}e`) ?? entryOfForm(`${part}en`)
}

function withoutJoint(part: string): Entry | undefined {
  if (!'sner'.includes(part.slice(-1))) return undefined
  return (
    (part.endsWith('r') ? undefined : entryOfForm(part.slice(0, -1))) ??
    entryOfForm(part.replace(/ungs?$|ungen$/, 'en')) ??
    entryOfForm(part.replace(/e[nrs]$/, '')) ??
    entryOfForm(`${part}n`)
  )
}
