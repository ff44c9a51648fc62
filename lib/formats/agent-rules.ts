// The block that an export keeps in a CLAUDE.md, an AGENTS.md or Cursor's .mdc.
import { textFor, type Language } from '@/lib/domain/content/content'
import type { Learning } from '@/lib/domain/learning/learning'
import { Refusal } from '@/lib/domain/refusal'
import { markdownText } from './markdown-text'
import { onlyIn, onlyInProject } from './only-in'

const START = '<!-- LEHRGELD:START -->'
const END = '<!-- LEHRGELD:END -->'
const HEADING = {
  en: ['## Team rules', 'Lehrgeld writes this block; edits inside it are overwritten.'],
  de: [
    '## Regeln des Teams',
    'Diesen Block schreibt Lehrgeld; Änderungen darin werden überschrieben.',
  ],
}
const CURSOR_FRONT_MATTER = '---\ndescription: Team rules from Lehrgeld\nalwaysApply: true\n---\n'

/** The text with blank lines in place of our own block, which is never imported again. */
export function withoutManagedBlock(text: string): string {
  const block = new RegExp(`^[ \\t]*${START}[^]*?(?:${END}|$(?![^]))`, 'gm')
  return text.replace(block, (lines) => lines.replace(/.+/g, ''))
}

/** `namesProjects` is for a file that is not one project's own. */
export function* managedBlockLines(
  learnings: Iterable<Learning>,
  language: Language,
  { namesProjects = false } = {},
): Generator<string> {
  const [title = '', notice = ''] = HEADING[language]
  yield* [START, title, '', notice, '']
  for (const { content, project } of learnings) {
    const { rule, correction } = textFor(content, language)
    const text = correction.includes(rule) ? correction : `${rule} ${correction}`
    const where =
      (namesProjects ? onlyInProject(project, language) : '') + onlyIn(content, language)
    yield `- ${content.topic ? `**${markdownText(content.topic)}:** ` : ''}${where}${markdownText(text)}`
  }
  yield END
}

/** The file with our block put in or brought up to date. All else in it stays as it is. */
export function withManagedBlock(
  file: string,
  fileName: string,
  learnings: Learning[],
  language: Language,
  options?: { namesProjects: boolean },
): string {
  const newline = file.includes('\r\n') ? '\r\n' : '\n'
  const block = [...managedBlockLines(learnings, language, options)].join(newline)
  const marks = [...file.matchAll(new RegExp(`(?<=^\ufeff?[ \t]*)(${START}|${END})`, 'gm'))]
  const [start, end] = marks
  if (!start) {
    const before = file.trim()
      ? file.replace(/(\r?\n)?$/, newline)
      : /\.mdc$/i.test(fileName)
        ? CURSOR_FRONT_MATTER
        : ''
    return (before && before + newline) + block + newline
  }
  if (marks.length !== 2 || start[0] !== START || end?.[0] !== END) {
    throw new Refusal('invalid', {
      en: `${fileName} must hold ${START} and then ${END}, once each. Mend or remove these lines.`,
      de: `${fileName} muss ${START} und danach ${END} je einmal enthalten. Korrigiere oder entferne diese Zeilen.`,
    })
  }
  return file.slice(0, start.index) + block + file.slice(end.index + END.length)
}
