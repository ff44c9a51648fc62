// Triggers as people type them. A command is taken literally, unless it asks to be a pattern.
import { isProse, literalPattern } from './check'

/** What only a regular expression holds: `.*`, `\b`, `^`, `(a|b)`, `[a-z]`, `https?:`. */
const PATTERN_SIGNS = [
  /\.[*+]|^\^|[^\s$\\]\$$/,
  /\\[bBsSwWdD.$*+?()[\]|/-]/,
  /\(\?|(?<![$<>@])\([^()]*\|[^()]*\)|\)[?*+]|[^\s|]\|[^\s|&]/,
  /\[\^|\[[^\]]*(?:a-z|A-Z|0-9)|\][*+?]|-\[\w+\]|[\])]\{\d/,
  /\w\?(?:[\s:]|$)| \+(?: |-)|^\w+ \+\w/,
]
/** A Windows path, and the escaped brackets of `find`. */
const SHELL_BACKSLASHES =
  /(?<=^|[\s"'=])(?:[a-z]:|\.{1,2}|~|\$env:\w+)\\\S*|(?<=\s)\\[()](?=\s|$)/gi
/** A word with a shell's wildcard, as in `*.*` or `==1.*`, and a pipe into a well-known filter. */
const SHELL_SIGNS =
  /(?<=[\s/])\*(?:[./][\w.*/-]*)?(?!\S)|==[\d.]+\*|(?<= \S+)\|(?=(?:(?:ba|z)?sh|sudo|xargs|grep|tee|head|tail|jq)\b)/g
const SCRIPT =
  /^[\w./\\-]+\.(?:sh|bash|zsh|ps1|bat|cmd|exe)$|^\.\/[\w/-]+\.(?:py|[cm]?js|rb|pl|php)$/i
const GLOB_GROUP = /[@?*+!]\([^()]*\)/g

/** `/…/` is always a regular expression, and a text in backticks is always literal. */
export function patternFromTyped(typed: string): string {
  const text = typed.trim()
  // `/bin/rm -rf /` is a command all the same.
  const asked = /^\/(?!(?:usr|s?bin|opt)\/)(.+)\/$/.exec(text)?.[1]
  if (asked) return asked
  const quoted = /^`([^`]+)`$/.exec(text)?.[1]
  // Prose stays as it is, so that validation can name it.
  if (!quoted && (asksForPattern(text) || isProse(text))) return typed
  return literalPattern(quoted ?? text)
}

/** Whether a trigger that says nothing of its kind names files. A script's name is a command. */
export function looksLikePath(typed: string): boolean {
  const text = typed.trim().replace(GLOB_GROUP, '*')
  if (/[\s\\^$`|]|(?<=\w)\.\*(?!$)|^\.\*.|^\/[^/]+\/$/.test(text) || SCRIPT.test(text)) return false
  if (/[()]/.test(text) && !/(?:^|\/)\([\w.-]+\)\//.test(text)) return false
  return /^[\w-]+\.\*$/.test(text) ? false : /\*|\/$|\.\d*[a-z_]\w*$|\{.*,.*\}$/i.test(text)
}

function asksForPattern(text: string): boolean {
  const rest = text.replace(SHELL_BACKSLASHES, '').replace(SHELL_SIGNS, '')
  // A bracket that is never closed is a slip in a pattern, and validation says so.
  const unquoted = rest.replace(/"[^"]*"|'[^']*'/g, '')
  const isOpen = ['()', '[]'].some(
    ([open, close]) => unquoted.split(open!).length !== unquoted.split(close!).length,
  )
  return isOpen || PATTERN_SIGNS.some((sign) => sign.test(rest))
}
