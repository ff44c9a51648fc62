// A trigger that holds a secret can be neither stored nor redacted: a wildcard in the secret's place
// would fire on other calls too. So it is replaced by a marker, which validation then refuses.
import type { Triggers } from '@/lib/domain/content/content'
import { redact } from '@/lib/domain/redaction/redact'
import { escapeRegex } from '@/lib/domain/triggers/literal'
import { regexTree, type Atom } from '@/lib/domain/triggers/regex-tree'

const NEVER_MATCHES = '(?!)'
/** Without the key below it, this line is what a guard against keys looks for. */
const KEY_HEADING = /-----BEGIN [A-Z ]{0,60}-----/g

export function withoutSecrets(triggers: Triggers): Triggers {
  const { legacy } = triggers
  const regexes = (patterns: string[]) =>
    patterns.map((pattern) => checked(pattern, spelledOut(regexTree(pattern))))
  const names = (patterns: string[]) => patterns.map((pattern) => checked(pattern, pattern))
  return {
    ...triggers,
    commandPatterns: regexes(triggers.commandPatterns),
    contentPatterns: regexes(triggers.contentPatterns),
    pathPatterns: names(triggers.pathPatterns),
    toolNames: names(triggers.toolNames),
    ...(legacy && { legacy: { ...legacy, modelPatterns: regexes(legacy.modelPatterns) } }),
  }
}

/** The redacted text of a trigger that held a secret; `null` for any other. */
export function redactedTrigger(pattern: string): string | null {
  if (!pattern.startsWith(NEVER_MATCHES) || !pattern.includes('redacted')) return null
  return pattern.slice(NEVER_MATCHES.length).replace(/\\(.)/g, '$1')
}

function checked(pattern: string, text: string): string {
  const judged = text.replace(KEY_HEADING, '')
  const redacted = redact(judged)
  return redacted === judged
    ? pattern
    : NEVER_MATCHES + escapeRegex(redacted.split(/\s+/).join(' ').trim())
}

/** What a pattern spells out, so that `PASSWORD=\S+` holds no secret and `anna@a\.org` hides none. */
function spelledOut(branches: Atom[][]): string {
  const lines = branches.flatMap((branch) => {
    let line = ''
    for (const { kind, text, max } of branch) {
      if (kind === 'literal' || (text === '.' && max === 1) || text === '$') line += text
      else if (text === '\\s') line += ' '
      // Where a value would stand, a wildcard reads as a variable.
      else if (kind !== 'boundary') line += /[=:"'] *$/.test(line) ? '$VALUE' : ' '
    }
    return [
      line,
      ...branch.filter((atom) => atom.branches.length > 0).map((atom) => spelledOut(atom.branches)),
    ]
  })
  return lines.filter((line) => /\w/.test(line)).join(' | ')
}
