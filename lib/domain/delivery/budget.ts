import type { Learning } from '@/lib/domain/learning/learning'
import { closingLine, framed, fullNote, oneLineNote, type Occasion } from './text'
import type { DeliveryMode } from './wording'

export interface Budget {
  /** How many learnings come in full. */
  learnings: number
  /** For the whole text, frame included. */
  bytes: number
}

/** The host passes 10,000 characters on to the model; of more it gives only a preview. */
const MAX_BYTES = 9500
export const PROMPT_BUDGET: Budget = { learnings: 5, bytes: 6000 }
/** Unless the settings say otherwise. */
export const TOOL_BUDGET: Budget = { learnings: 3, bytes: 4096 }
export const ERROR_BUDGET: Budget = { learnings: 2, bytes: 4096 }
export const BLOCK_BUDGET: Budget = { learnings: 3, bytes: MAX_BYTES }
/** Leaves room for the standing instruction and for reminders of open corrections. */
export const START_BUDGET: Budget = { learnings: 60, bytes: 7000 }

const LINES_BEYOND_THE_FULL = 10
const BYTES_PER_TOKEN = 4
const PARAGRAPH_BREAK = 2

export interface Offer {
  learning: Learning
  mode: DeliveryMode
}

interface Note extends Offer {
  text: string
  full: boolean
  tokens: number
}

export function byPriority(a: Learning, b: Learning): number {
  return b.content.priority - a.content.priority || b.tally.points - a.tally.points
}

/** The offers, best first, as far as they fit: in full, else as their one-line rule. */
export function fitBudget(offers: Offer[], budget: Budget, occasion: Occasion): Note[] {
  const [first] = offers
  if (!first) return []
  const considered = offers.slice(0, budget.learnings + LINES_BEYOND_THE_FULL)
  const lines = considered.map(({ learning, mode }) => oneLineNote(learning, mode, occasion))
  let left = budget.bytes - bytesOf(framed([closingFor(first, occasion)]))
  const notes: Note[] = []
  considered.forEach((offer, at) => {
    // Reserve room for the one-line rules first, so that one long text cannot push them out.
    const reserved = lines
      .slice(at + 1, budget.learnings)
      .reduce((sum, line) => sum + cost(line), 0)
    const whole = at < budget.learnings ? fullNote(offer.learning, offer.mode, occasion) : null
    const full = whole !== null && cost(whole) + Math.min(reserved, left / 2) <= left
    const text = full ? whole : lines[at]!
    if (cost(text) > left && at > 0) return
    left -= cost(text)
    notes.push({ ...offer, text, full, tokens: Math.ceil(bytesOf(text) / BYTES_PER_TOKEN) })
  })
  return notes
}

/** The notes with the line that says what to do about them. */
export function paragraphsOf(notes: Note[], occasion: Occasion): string[] {
  if (!notes[0]) return []
  return [...notes.map(({ text }) => text), closingFor(notes[0], occasion)].filter(Boolean)
}

function closingFor({ mode, learning }: Offer, occasion: Occasion): string {
  return closingLine(mode, learning.slug, occasion)
}

function cost(paragraph: string): number {
  return bytesOf(paragraph) + PARAGRAPH_BREAK
}

function bytesOf(text: string): number {
  return Buffer.byteLength(text)
}
