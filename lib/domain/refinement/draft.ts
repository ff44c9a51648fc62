// Lehrgeld's own draft: the smallest addition that puts the lessons into the skill.
import type { Language } from '@/lib/domain/content/content'
import { detectLanguage } from '@/lib/domain/language/detect'
import type { Learning } from '@/lib/domain/learning/learning'
import type { Named } from '@/lib/domain/proposals/proposal'
import { REDACTED } from '@/lib/domain/redaction/patterns'
import { changePercent } from './distance'
import { lessonOf, lessonsInNotes, oneLine, type Lesson } from './lessons'
import type { Correction } from './skill'

const HEADINGS: Record<Language, string> = { en: '## Lessons', de: '## Gelernt' }

interface Draft {
  content: string
  learningIds: string[]
  /** Whoever wrote a lesson in it that no reviewer has published. */
  author: Named | null
}

/**
 * From the learnings, or else from what the user said. `null` if neither tells what should change,
 * or if the skill has room for none of it or has it all.
 */
export function draftFor(
  text: string,
  learnings: Learning[],
  corrections: Correction[],
  mostPercent: number,
): Draft | null {
  const language = languageOf(text)
  const sources = [
    learnings
      .toSorted((a, b) => b.tally.points - a.tally.points)
      .map((learning) => lessonOf(learning, language)),
    lessonsInNotes(corrections),
  ]
  for (const lessons of sources) {
    const draft = withAllThatFit(text, lessons, language, mostPercent)
    if (draft) return draft
  }
  return null
}

/** For a graduation: whether it fits is for the limits to say. */
export function draftWith(text: string, learning: Learning): Draft {
  const language = languageOf(text)
  const { line } = lessonOf(learning, language)
  return draftOf(holds(text, line) ? text : withLine(text, line, language), [learning])
}

function withAllThatFit(text: string, lessons: Lesson[], language: Language, mostPercent: number) {
  const embedded: Learning[] = []
  let content = text
  for (const { line, learning } of lessons) {
    if (line.includes(REDACTED) || holds(content, line)) continue
    const listed = withLine(content, line, language)
    // In a small skill our heading alone would use up the limit.
    const bare = content === text ? [`${text.trimEnd()}\n\n${line}\n`] : []
    const fitting = [listed, ...bare].find((each) => changePercent(text, each) <= mostPercent)
    if (!fitting) continue
    content = fitting
    if (learning) embedded.push(learning)
  }
  return content === text ? null : draftOf(content, embedded)
}

function draftOf(content: string, learnings: Learning[]): Draft {
  const origin = learnings.find(({ audience }) => audience === 'author')?.origin
  return {
    content,
    learningIds: learnings.map(({ id }) => id),
    author: origin?.authorId ? { id: origin.authorId, name: origin.author ?? '' } : null,
  }
}

function languageOf(text: string): Language {
  return detectLanguage(text.slice(0, 4000)) ?? 'en'
}

export function holds(text: string, line: string): boolean {
  return oneLine(text).toLowerCase().includes(line.toLowerCase())
}

/** At the end of the list under our heading, which is added if it is not there. */
function withLine(text: string, line: string, language: Language): string {
  const lines = text.trimEnd().split('\n')
  const heading = lines.findLastIndex((each) => Object.values(HEADINGS).includes(each.trim()))
  if (heading < 0) return [...lines, '', HEADINGS[language], '', `- ${line}`, ''].join('\n')
  const next = lines.findIndex((each, index) => index > heading && /^#{1,6} /.test(each))
  const end = lines.slice(0, next < 0 ? undefined : next).findLastIndex((each) => each.trim())
  return [...lines.toSpliced(end + 1, 0, `- ${line}`), ''].join('\n')
}
