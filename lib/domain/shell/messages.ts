import { afterOptions, programName, type Word } from './words'
import { LEADING_OPTIONS } from './wrapper-table'

const PRINTS = /^(?:echo|printf|logger|say|notify-send|alias|:|write-\w+|throw)$/
const SEARCHES = /^(?:[ef]?grep|rg|ag|ack|sed|g?awk|jq|yq|findstr|select-string)$/
const TAKES_MESSAGES = /^(?:git|gh|glab|hg|svn|jj|npm|pnpm|yarn|alembic)$/
const MESSAGE_OPTION = /^(?:-[a-z]{0,3}m|--(?:message|body|title|notes|description|comment|grep))$/
const SHORT_MESSAGE_OPTIONS = new Map([
  ['gh', /^-[bt]$/],
  ['glab', /^-[dt]$/],
  ['git', /^-[SG]$/],
])

export interface Messages {
  /** The words that are only text: a commit message, a search pattern. */
  words: Set<Word>
  /** Words by which a pattern shows that it is about that text: `commit`, `-m`, `echo`. */
  carriers: string[]
}

/** `words` begins at the program that does the work, after any wrappers. */
export function messagesIn(words: Word[]): Messages {
  const program = programName(words[0]).toLowerCase()
  const positions = new Set<number>()
  const carriers = [program]
  if (PRINTS.test(program)) {
    for (let at = 1; at < words.length; at++) positions.add(at)
  } else if (SEARCHES.test(program)) {
    positions.add(afterOptions(words, 1, '-Path -A -B -C -m -g -t --glob --type --include'))
  } else if (TAKES_MESSAGES.test(program)) {
    const subcommand = afterOptions(words, 1, LEADING_OPTIONS.get(program))
    const name = words[subcommand]?.value ?? ''
    // A pattern on `git stash` is about its flags; one on `git commit` may well be about its message.
    carriers[0] = /^(?:commit|tag|pr|issue|mr|release|grep)$/.test(name) ? name : '--message'
    if (name === 'grep') positions.add(afterOptions(words, subcommand + 1))
    for (const [at, { value }] of words.entries()) {
      const [option = ''] = value.split('=', 1)
      if (!MESSAGE_OPTION.test(option) && !SHORT_MESSAGE_OPTIONS.get(program)?.test(option))
        continue
      if (option === value && words[at + 1]?.written.startsWith('-')) continue
      positions.add(option === value ? at + 1 : at)
      carriers.push(option)
    }
  }
  return { words: new Set(words.filter((_, at) => positions.has(at))), carriers }
}
