// The header of a rule file. No YAML library reads it, since Cursor writes `globs: *.ts` unquoted.
import { splitGlobs } from '@/lib/domain/triggers/applies-to'

/** Some of Copilot's files leave out the opening line. */
const FRONT_MATTER =
  /^\s*(?:---[ \t]*\n(?=\w[\w-]*:|---|#.*\n\w+:)|(?=(?:applyTo|globs|paths):))(?:.*\n)*?---[ \t]*(?:\n|$)/
const GLOBS = /^(?:applyTo|globs|paths):(.*(?:\n[ \t-].*)*)/m
const EVERYTHING = /^(?:\*\*\/)?\*{1,2}(?:\.\*)?$/

/** The file's globs, and its text with blank lines in place of the header. */
export function splitFrontMatter(text: string): { globs: string[]; body: string } {
  const header = FRONT_MATTER.exec(text)?.[0] ?? ''
  const listed = (GLOBS.exec(header.replace(/---\s*$/, ''))?.[1] ?? '')
    .replace(/(?:^|\s)#.*/g, '')
    .replace(/^\s*\[([^]*)\]\s*$/, '$1')
  const globs = splitGlobs(listed)
    .map((glob) => glob.replace(/^[\s"']*(?:- )?[\s"']*(?:\.\/)?|[\s"']+$/g, ''))
    .filter((glob) => glob && !glob.startsWith('!'))
  // Cursor ignores the globs of a rule that always applies.
  const isForAll = /^alwaysApply:\s*true/m.test(header) || globs.some((it) => EVERYTHING.test(it))
  return {
    globs: isForAll ? [] : globs,
    body: header.replace(/.+/g, '') + text.slice(header.length),
  }
}
