// What a skill could be told, each as one line: from a learning, or from the user's words.
import { textFor, type Language } from '@/lib/domain/content/content'
import { conceptsOf } from '@/lib/domain/language/concepts'
import type { Learning } from '@/lib/domain/learning/learning'
import { wordsIn } from './distance'
import type { Correction } from './skill'

const MAX_NOTES = 20

const FIRST_CLAUSE = /^[^,.!:;–]*?(?:[,.!:;–]+| -) +/
/** "Do it again" and "that is wrong" say that something failed, but not what to do instead. */
const SAYS_NOTHING =
  /^(?:again|try|redo|do|it|this|that|that's|is|was|not|what|i|wanted|asked|for|wrong|still|please|over|start|the|a|more|once|no|work|doesn't|didn't|nochmal|noch|ein?mal|mach|versuch|das|es|ist|war|nicht|falsch|bitte|neu|so|immer|von|vorne?|geht|funktioniert|nein|nope|nee|stopp?|wait|halt|actually|right|stimmt)$/

export interface Lesson {
  line: string
  learning?: Learning
}

export function lessonOf(learning: Learning, language: Language): Required<Lesson> {
  return { line: oneLine(textFor(learning.content, language).rule), learning }
}

export function lessonsInNotes(corrections: Correction[]): Lesson[] {
  const lines = corrections.map(({ note = '' }) => lessonIn(note)).filter(Boolean)
  const latest = lines.slice(-MAX_NOTES).map((line) => ({ line, concepts: conceptsOf(line) }))
  const within = (a: string[], b: string[]) => a.length > 1 && a.every((each) => b.includes(each))
  // People say the same thing again in other words, and the last time is the clearest.
  return latest
    .filter(({ concepts }, index) =>
      latest
        .slice(index + 1)
        .every((later) => !within(concepts, later.concepts) && !within(later.concepts, concepts)),
    )
    .map(({ line }) => ({ line }))
}

/** Claude Code runs what stands in backticks after a "!" when it loads a skill. */
export function oneLine(text: string): string {
  return wordsIn(text).join(' ').replaceAll('!`', '! `')
}

/** Without the verdict that it opens with. Empty if that is all. */
function lessonIn(note: string): string {
  const said = oneLine(note)
  const [opening] = FIRST_CLAUSE.exec(said) ?? []
  if (opening && tellingWords(opening) === 0) return lessonIn(said.slice(opening.length))
  return tellingWords(said) < 2 ? '' : said.charAt(0).toUpperCase() + said.slice(1)
}

function tellingWords(text: string): number {
  const words =
    text
      .toLowerCase()
      .replaceAll('’', "'")
      .match(/[\p{L}\p{N}']+/gu) ?? []
  return words.filter((word) => !SAYS_NOTHING.test(word)).length
}
