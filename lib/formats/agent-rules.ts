// The rule files of coding agents: CLAUDE.md, AGENTS.md and Cursor's .mdc.
import { contentOf, textFor, type Language } from '@/lib/domain/content/content'
import type { Learning } from '@/lib/domain/learning/learning'
import { headline } from '@/lib/domain/learning/recording'
import { Refusal } from '@/lib/domain/refusal'
import type { Line } from './input/markdown'
import { markdownText } from './markdown-text'
import { onlyIn } from './only-in'
import type { ImportEntry, Reading } from './reading'
import { inItsLanguage } from './single-language'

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

const RULE_FILE =
  /^(claude(\.local)?|agents(\.override)?|gemini|copilot-instructions)\.md$|\.mdc$|^\.cursorrules$/i
const RULE_WORD =
  /\b(always|never|must|should|only|avoid|prefer|use|run|keep|write|don't|do not|immer|nie|niemals|muss|müssen|soll|nur|kein\w*|nicht|verwende\w*|nutze\w*|benutze\w*)\b/i
const MIN_WORDS = 2

interface Bullet {
  row: number
  heading?: string
  text: string
}

/** Under another name, a file counts if at least half of its bullets read like rules. */
export function readAgentRules(lines: Line[], fileName: string): Reading | null {
  const bullets = bulletsOf(lines).filter(({ text }) => text.split(/\s+/).length >= MIN_WORDS)
  const rules = bullets.filter(({ text }) => RULE_WORD.test(text)).length
  const titled = lines.slice(0, 3).some(({ text }) => RULE_FILE.test(text.replace(/^#\s+/, '')))
  const readsLikeRules = rules > 0 && rules * 2 >= bullets.length && !/^readme/i.test(fileName)
  if (!RULE_FILE.test(fileName) && !titled && !readsLikeRules) return null
  const rows = bullets.map((bullet) => ({ row: bullet.row, read: () => ruleOf(bullet) }))
  return { format: 'agent-rules', updates: 'nothing', rows }
}

function ruleOf({ heading, text }: Bullet): ImportEntry {
  const rule = headline(text)
  return {
    content: contentOf({
      ...inItsLanguage({ rule, mistake: '', correction: text }),
      topic: heading && headline(heading),
    }),
  }
}

/** Top-level bullets with what is indented under them. Our own block and code are passed over. */
function bulletsOf(lines: Line[]): Bullet[] {
  const bullets: Bullet[] = []
  let heading: string | undefined
  let open: Bullet | undefined
  let skipUntil = lines[0]?.text === '---' ? '---' : null
  for (const { number, text, fenced } of skipUntil ? lines.slice(1) : lines) {
    if (skipUntil || text.trim() === START) {
      skipUntil = skipUntil ? (text.trim() === skipUntil ? null : skipUntil) : END
      continue
    }
    const item = fenced
      ? undefined
      : /^ ?(?:[-*+•]|\d+[.)])\s+(?:\[[ xX]\]\s+)?(.+)/.exec(text)?.[1]
    const title = fenced ? undefined : /^#{1,6}\s+(.+)/.exec(text)?.[1]
    if (item) bullets.push((open = { row: number, heading, text: item }))
    else if (open && /^\s/.test(text))
      open.text += (fenced || /^\s*[-*+] /.test(text) ? '\n' : ' ') + text.trim()
    else if (text) open = undefined
    heading = title ?? heading
  }
  return bullets
}

export function* managedBlockLines(
  learnings: Iterable<Learning>,
  language: Language,
): Generator<string> {
  const [title = '', notice = ''] = HEADING[language]
  yield* [START, title, '', notice, '']
  for (const { content } of learnings) {
    const { rule, correction } = textFor(content, language)
    const text = correction.startsWith(rule) ? correction : `${rule} ${correction}`
    yield `- ${content.topic ? `**${markdownText(content.topic)}:** ` : ''}${onlyIn(content, language)}${markdownText(text)}`
  }
  yield END
}

/** The file with our block put in or brought up to date. All else in it stays as it is. */
export function withManagedBlock(
  file: string,
  fileName: string,
  learnings: Learning[],
  language: Language,
): string {
  const newline = file.includes('\r\n') ? '\r\n' : '\n'
  const block = [...managedBlockLines(learnings, language)].join(newline)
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
