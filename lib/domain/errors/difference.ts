// What changed between a command that failed and the same command when it worked.
import { causeIn } from './causes'
import { isUnknownToTool } from './failure'
import { toolName, type Invocation } from './invocations'
import { isCheck, mayBeLuck } from './prerequisites'

export type Difference = 'none' | 'fix' | 'skips-check' | 'does-less' | 'slip' | 'unrecognised'

const ASSIGNMENT = /^([A-Za-z_]\w*)=/
const ONLY_CHANGES_OUTPUT =
  /^(?:--|-v+|-q|-s|--verbose|--silent|--no-pager|--(?:no-)?colou?r(?:=.*)?|--(?:tb|reporter)=.*|-count=1|env|time)$/
const LAUNCHER =
  /^(?:npx|bunx|uvx?|npm|pnpm|yarn|bun|deno|corepack|poetry|pipenv|pipx|pdm|hatch|conda|bundle|mise|asdf|rbenv|pyenv|direnv|dotenv|nix|develop|xvfb-run|gtimeout|run|exec|dlx|x|-m|python|node|tsx|ts-node|bash|sh|zsh)$/
/** Variables that say where things are, or how much room there is. */
const ENVIRONMENT =
  /^(?:\w*(?:PATH|HOME|ROOT|DIR|CACHE)|\w+_(?:URL|HOST|PORT|PROFILE|REGION|PLATFORM|VERSION|SETTINGS_MODULE|CA_CERTS|CA_BUNDLE|CERT_FILE)|(?:NODE|RAILS|APP|MIX)_ENV|LANG|LC_\w+|TZ|PYTHON(?:UTF8|IOENCODING)|CC|CXX|CGO_\w+|GO(?:OS|ARCH|TOOLCHAIN|PRIVATE|WORK)|KUBECONFIG|DISPLAY|GIT_EDITOR|\w*PAGER)=|^\w+_OPT(?:ION)?S=(?:--max.old.space|--experimental-|-Xmx)/
/** Flags that supply something which the command lacked. */
const SUPPLYING_FLAG =
  /^--?(?:set-upstream|(?:no-)?rebase|autostash|no-edit|recurse-submodules|init|platform|(?:all-)?(?:features|extras)|extra|with|group|dev|python|env-file|profile|region|context|namespace|repo|head|base|experimental-[\w-]+|max.old.space.size|import|loader|esm|workspace-root|std|Xmx\w+|l(?:m|pthread))(?:=|$)/
const SELECTS_TESTS =
  /^(?:-[ktmgp]|--?(?:run|grep|filter|only|exclude|deselect|short|lib|tests?|project|package|workspace|shard|changed|lf|testNamePattern|testPath\w+|Dtest))(?:=|$)/
const RUNS_INLINE_CODE = /^(?:-c|-e|--eval)$/

/** Of several changes, the worst decides. */
const WORST_FIRST: Difference[] = ['does-less', 'skips-check', 'slip', 'unrecognised', 'fix']

export function worstOf(differences: Difference[]): Difference {
  return WORST_FIRST.find((kind) => differences.includes(kind)) ?? 'none'
}

export function differenceOf(failed: Invocation, worked: Invocation, headline: string): Difference {
  const added = changedWords(worked, failed)
  const removed = changedWords(failed, worked)
  const refused = removed.filter(
    ({ word, launches }) => !launches && isUnknownToTool(headline) && isNamedIn(headline, word),
  )
  if (refused.some((old) => added.some(({ word }) => isTypoOf(old.word, word)))) return 'slip'
  const isOtherTool = mayBeLuck(headline) ? 'unrecognised' : 'fix'

  const ofAdded = ({ word, value, launches }: Change): Difference => {
    if (ASSIGNMENT.test(word)) return setsEnvironment(word, headline) ? 'fix' : 'unrecognised'
    if (
      launches &&
      (LAUNCHER.test(toolName(word)) || worked.name.split(' ').includes(toolName(word)))
    )
      return isOtherTool
    if (worked.name === 'git push' && /upstream/.test(headline)) return 'fix'
    if (launches && !word.startsWith('-')) return 'unrecognised'
    if (isCheck(worked) && (!word.startsWith('-') || SELECTS_TESTS.test(word))) return 'does-less'
    if (isCheck(worked) && /[/\\]|::|\.(?:test|spec)\./.test(value)) return 'does-less'
    if (refused.length > 0) return 'fix'
    if (!word.startsWith('-')) return 'slip'
    return SUPPLYING_FLAG.test(word) || isNamedIn(headline, word) ? 'fix' : 'unrecognised'
  }
  const ofRemoved = (change: Change): Difference => {
    const { word, launches } = change
    if (refused.includes(change)) return 'fix'
    if (ASSIGNMENT.test(word))
      return added.some((other) => other.word.startsWith(word.split('=')[0]!))
        ? 'none'
        : 'unrecognised'
    // A script that was looked for in the wrong folder.
    if (launches && word.includes('/') && !/\bbin\//.test(word)) return 'slip'
    if (launches) return isOtherTool
    if (!isCheck(failed)) return word.startsWith('-') ? 'unrecognised' : 'slip'
    if (word.startsWith('-')) return 'skips-check'
    return causeIn(headline) === 'missing_file' ? 'slip' : 'does-less'
  }
  return worstOf([...added.map(ofAdded), ...removed.map(ofRemoved)])
}

/** `NAME=value` for a variable of a known kind, or for the one that the error asks for. */
export function setsEnvironment(word: string, headline: string): boolean {
  const name = ASSIGNMENT.exec(word)?.[1]
  return !!name && (ENVIRONMENT.test(word) || (name.length > 2 && headline.includes(name)))
}

interface Change {
  word: string
  /** The word after a flag, if that changed too. */
  value: string
  /** It stands before the arguments: the program, or something that starts it. */
  launches: boolean
}

/** The words that one invocation has and the other lacks. */
function changedWords({ words, args }: Invocation, other: Invocation): Change[] {
  const unmatched = [...other.words]
  const changes: Change[] = []
  let openFlag: Change | undefined
  // From the end, so that a word that occurs twice is matched as an argument first.
  const isChanged = words
    .toReversed()
    .map((word) => !unmatched.includes(word) || !unmatched.splice(unmatched.indexOf(word), 1))
    .reverse()
  words.forEach((word, at) => {
    const flag = openFlag
    openFlag = undefined
    if (!isChanged[at] || ONLY_CHANGES_OUTPUT.test(word)) return
    // Throwaway code and messages are rarely typed twice alike.
    if (RUNS_INLINE_CODE.test(words[at - 1] ?? '') && /[\s(…]/.test(word)) return
    if (words[at - 1] === '-m' && words.includes('commit')) return
    if (flag && !word.startsWith('-')) return void (flag.value = word)
    const change = { word, value: '', launches: at < words.length - args.length || word === 'run' }
    changes.push(change)
    if (/^-[^=]+$/.test(word) && word !== '-m') openFlag = change
  })
  return changes
}

function isNamedIn(headline: string, word: string): boolean {
  const named = headline.split(/[^\w:-]+/).map((each) => each.replace(/:$/, ''))
  const parts = word.split(/[=,]/)
  // Some tools leave out the dashes: "illegal option -- P".
  const quoted = /(?:option|switch|flag)\W+([\w-]+)/.exec(headline)?.[1]
  return parts.some((part) => named.includes(part) || part.replace(/^-+/, '') === quoted)
}

/** They differ by one letter, or by two that changed places. */
export function isTypoOf(a: string, b: string): boolean {
  if (a === b || Math.min(a.length, b.length) < 4) return false
  let start = 0
  while (a[start] === b[start]) start++
  const [x, y] = [a.slice(start), b.slice(start)]
  const swapped = `${x[1]}${x[0]}${x.slice(2)}`
  return x.slice(1) === y || x === y.slice(1) || x.slice(1) === y.slice(1) || swapped === y
}
