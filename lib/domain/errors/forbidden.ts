// Whether a rule's words speak against a command. In doubt they do: that only costs a fix.
import type { Content } from '@/lib/domain/content/content'
import { invocationsOf, toolName } from './invocations'

/** A team that asks for one of these does not want the others. */
const RIVALS = [
  ['npm', 'pnpm', 'yarn', 'bun'],
  ['pip', 'uv', 'poetry', 'conda', 'pipenv'],
  ['docker', 'podman'],
]
const CLAUSE_END = /[;:.!?](?:\s|$)|,(?! \S+(?:,| or | oder ))|[()–—]|\s(?:but|sondern)\s/
const REFUSES =
  /(?<![\w-])(?:never|not|no|don['’]t|avoid|instead of|rather than|nie(?:mals)?|nicht|keine?[nms]?|(?:an)?statt|anstelle|vermeide\w*)(?![\w-])/
/** What is refused may also come first: "npm is forbidden", "npm nie verwenden". */
const REFUSES_AFTERWARDS =
  /\b(?:forbidden|banned|not allowed|not be used|verboten|tabu|(?:nie|niemals|nicht)(?: mehr)?(?: \p{L}+(?:en|t))*)\s*$/u
const EXCEPTION = /\b(?:without|unless|before|after|ohne|bevor)\b.*/
const ASKS_FOR = /\b(?:use|only|always|prefer|nur|immer|(?:be)?nutz\w+|verwend\w+)\b/
const FILLER =
  /^(?:use|using|run|running|call|set|pass|do|ever|a|an|the|any|in|on|to|for|with|via|or|and|is|are|here|directly|globally|manually|anywhere|yourself|commands?|(?:be)?nutzen?|verwenden?|ausführen|aufrufen|setzen|mit|per|im|für|oder|und|ist|wir|hier|direkt|global|von|den|die|das)$/

const tokensOf = (text: string): string[] => text.match(/[\p{L}\d_-]+(?:[:.][\p{L}\d_-]+)*/gu) ?? []

function wordsRun(command: string): string[][] {
  return invocationsOf(command)
    .filter(({ onlyLooks }) => !onlyLooks)
    .map(({ words }) =>
      words
        .filter((word) => !/\s/.test(word))
        .flatMap((word) => [word.split('=')[0]!, toolName(word), word.replace(/^--/, '')])
        .map((word) => word.toLowerCase()),
    )
}

/** A rule that forbids the command holds at least one of these words. */
export function wordsToLookUp(command: string): string[] {
  const words = wordsRun(command).flat()
  const rivals = RIVALS.filter((tools) => tools.some((tool) => words.includes(tool))).flat()
  return [...new Set([...words, ...rivals])].filter((word) => word.length > 1 && !FILLER.test(word))
}

export function wordsForbid({ text }: Content, command: string): boolean {
  const clauses = Object.values(text)
    .flatMap(({ rule, correction }) => [rule, correction])
    .flatMap((sentence) => sentence.toLowerCase().split(CLAUSE_END))
    .map((clause) => clause.replace(EXCEPTION, ''))
    .map((clause) => {
      const afterwards = REFUSES_AFTERWARDS.exec(clause)
      if (afterwards) return { wanted: '', refused: clause.replace(REFUSES, 'or') }
      const [wanted = '', ...refused] = clause.split(REFUSES)
      return { wanted, refused: refused.join(' or ') }
    })
  const wanted = clauses.flatMap(({ wanted }) => (ASKS_FOR.test(wanted) ? tokensOf(wanted) : []))
  return wordsRun(command).some(
    (words) =>
      clauses.some(({ refused }) => names(refused, words)) ||
      RIVALS.some((tools) => {
        const [used, asked] = [words, wanted].map((all) => tools.filter((it) => all.includes(it)))
        return used!.length > 0 && asked!.length > 0 && !used!.some((it) => asked!.includes(it))
      }),
  )
}

/** "git push --force" names only commands with all three words; "npm" names every npm command. */
function names(refused: string, words: string[]): boolean {
  const phrases: string[][] = [[]]
  for (const piece of refused.split(/[`,]/)) {
    for (const token of tokensOf(piece)) {
      if (FILLER.test(token)) phrases.push([])
      else phrases.at(-1)!.push(token)
    }
    phrases.push([])
  }
  const found = phrases.filter((phrase) => phrase.length > 0)
  // One plain word among others, as in "never push to main", is too little.
  const isSpecific = ([first, ...rest]: string[]) =>
    found.length === 1 ||
    rest.length > 0 ||
    words.slice(0, 3).includes(first!) ||
    /[_-]/.test(first!)
  return found.some((phrase) => isSpecific(phrase) && phrase.every((word) => words.includes(word)))
}
