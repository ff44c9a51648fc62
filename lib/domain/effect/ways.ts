// The wrong and the right way, as far as a learning's examples and text spell them out.
import type { Content, TextField } from '@/lib/domain/content/content'

const CODE = /`([^`\n]{2,200})`/g
/** Outside of backticks, only a flag shows that words are a command. */
const WORDS_WITH_FLAGS = /(?<![\w-])[a-z][\w.-]{0,30}(?: [a-z][\w.-]{0,30})?(?: --?[a-z][\w-]*)+/g
const WARNS_OFF =
  /\b(?:not|never|no|don['’]t|avoid|without|instead of|rather than|replace|nicht|nie(?:mals)?|keine?n?|ohne|(?:an)?statt|anstelle von)(?: \p{L}+)? $/iu
const FLAG = /(?<![\w-])--?[a-z][\w-]*/gi

export function textsOf({ text }: Content, field: TextField): string[] {
  return Object.values(text).map((side) => side[field])
}

/** What the correction recommends in code: "`pnpm add`, not `npm install`" gives the first alone. */
export function rightWays(content: Content): string[] {
  const wrong = content.examples.fires
  const named = recommended(content, CODE).filter((way) => !wrong.includes(way))
  return [...new Set([...content.examples.passes, ...named])]
}

/** Commands that the correction recommends without marking them as code. */
export function rightWaysInProse(content: Content): string[] {
  // The first word may belong to the sentence.
  return recommended(content, WORDS_WITH_FLAGS).flatMap((way) => [way, way.replace(/^\S+ /, '')])
}

export function recommendedFlags(content: Content): string[] {
  return recommended(content, FLAG).map((flag) => flag.toLowerCase())
}

/** The examples of the mistake, or else the commands that its description quotes. */
export function wrongWays(content: Content): string[] {
  if (content.examples.fires.length > 0) return content.examples.fires
  const right = rightWays(content)
  const quoted = textsOf(content, 'mistake').flatMap((text) => found(text, CODE))
  return [...new Set(quoted)].filter(
    (code) => /^[a-z][\w.-]* \S/.test(code) && !right.includes(code),
  )
}

function recommended(content: Content, pattern: RegExp): string[] {
  return [
    ...new Set(textsOf(content, 'correction').flatMap((text) => found(text, pattern, isWanted))),
  ]
}

/** Inside a piece of code, what counts is the words before that piece. */
function isWanted(before: string): boolean {
  const pieces = before.split('`')
  return !WARNS_OFF.test(pieces.at(pieces.length % 2 === 0 ? -2 : -1)!.slice(-40))
}

function found(text: string, pattern: RegExp, keeps?: typeof isWanted): string[] {
  return [...text.matchAll(pattern)]
    .filter(({ index }) => keeps?.(text.slice(0, index)) ?? true)
    .map(([whole, inner]) => (inner ?? whole).trim())
}
