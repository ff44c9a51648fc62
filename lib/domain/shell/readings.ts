import type { CommandRun } from './commands'
import { messagesIn, type Messages } from './messages'
import type { Word } from './words'

/** What a pattern is interested in beyond a command's own words. */
export interface View {
  /** The quotes as they were written. */
  quotes: boolean
  /** Also the variables as they were written, where the script gives them a value. */
  variables?: boolean
  /** The backslashes of a Windows path, which otherwise read as slashes. */
  backslashes?: boolean
  /** `git push -fu` as `git push -f -u`. */
  flagsApart?: boolean
  /** The commands that follow through a pipe, or through any operator. */
  reach: 'command' | 'pipeline' | 'script'
  /** Whether a message is shown, given the words that carry it. */
  showsMessage: (carriers: string[]) => boolean
}

const FOLLOWERS_AT_MOST = 8
/** After -m comes the message, not more flags. */
const GIT_FLAG_BUNDLE = /^-[a-ln-zA-Z]{1,3}[a-zA-Z]$/
const HIDDEN = '…'
/** A look-alike that replaces hyphens in messages, so that a flag in a sentence matches no pattern. */
const INERT_HYPHEN = '\u2011'

const messagesByRun = new WeakMap<CommandRun, Messages>()

/** The lines of text that stand for the command, each beginning at a program or an assignment. */
export function readingsOf(run: CommandRun, view: View): string[] {
  const lines = linesOf(run, { ...view, variables: false })
  const all = view.variables ? [...lines, ...linesOf(run, view)] : lines
  const hasPaths = run.dialect === 'powershell' && !view.backslashes
  return hasPaths ? all.map((line) => line.replaceAll('\\', '/')) : all
}

function linesOf(run: CommandRun, view: View): string[] {
  const tails = new Set([followers(run, view, 0), followers(run, view, -1)])
  const redirects = render(run.redirects, run, view)
  return run.forms.flatMap((form) => {
    const text = render(form, run, view)
    const heads = redirects ? [`${text} ${redirects}`.trimStart(), text] : [text]
    return heads.flatMap((head) => [...tails].map((tail) => head + tail))
  })
}

/** The words that carry the command's message; none if it has no message. */
export function carriersOf(run: CommandRun): string[] {
  const { words, carriers } = messagesOf(run)
  return words.size > 0 ? carriers : []
}

function followers(run: CommandRun, view: View, form: number): string {
  let text = ''
  let next = view.reach === 'command' ? undefined : run.next
  for (let count = 0; next && count < FOLLOWERS_AT_MOST; count++) {
    const { operator, command } = next
    if (view.reach === 'pipeline' && operator !== '|') break
    const words = [...command.forms.at(form)!, ...command.redirects]
    text += `${operator === ';' ? '' : ' '}${operator} ${render(words, command, view)}`
    next = command.next
  }
  return text
}

function render(words: Word[], run: CommandRun, view: View): string {
  const messages = messagesOf(run)
  const isGit = view.flagsApart && run.forms.at(-1)?.[0]?.value === 'git'
  const hidden = messages.words.size > 0 && !view.showsMessage(messages.carriers)
  return words
    .map((word) => {
      if (hidden && messages.words.has(word)) return HIDDEN
      if (isGit && GIT_FLAG_BUNDLE.test(word.value) && !messages.words.has(word)) {
        return [...word.value.slice(1)].map((letter) => `-${letter}`).join(' ')
      }
      const unexpanded = view.variables && word.unexpanded?.replace(/\$\{(\w+)\}(?!\w)/g, '$$$1')
      const text = view.quotes ? word.written : unexpanded || word.value
      return messages.words.has(word) || /\s/.test(text) ? inert(text) : text
    })
    .join(' ')
}

function inert(sentence: string): string {
  const line = sentence.replace(/\s/g, ' ')
  // In --message="a b" the option itself is real.
  const ownOption = /^-[\w-]+=/.exec(line)?.[0] ?? ''
  const flags = /(?<![\w-])--?(?=[a-zA-Z])/g
  return (
    ownOption +
    line.slice(ownOption.length).replace(flags, (dashes) => INERT_HYPHEN.repeat(dashes.length))
  )
}

function messagesOf(run: CommandRun): Messages {
  let messages = messagesByRun.get(run)
  if (!messages) messagesByRun.set(run, (messages = messagesIn(run.forms.at(-1)!)))
  return messages
}
