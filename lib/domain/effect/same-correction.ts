// Whether the user has to make a learning's correction again. Many prompts that are taken for
// corrections are none, and most real ones are bug reports, so a shared subject proves nothing.
import type { Content } from '@/lib/domain/content/content'
import { fold } from '@/lib/domain/language/words'
import { meet, missingIn, weightOf } from '@/lib/domain/similarity/overlap'
import { relateRules } from '@/lib/domain/similarity/relation'
import { statementOf, type Statement } from '@/lib/domain/similarity/statement'
import { areOpposed, type Term } from '@/lib/domain/similarity/terms'
import { textsOf } from './ways'

/** The share of what the learning asks for, or rules out, that the user must name. */
const MIN_NAMED = 0.75
/** The share of the user's sentence that must be about the learning. */
const MIN_ON_TOPIC = 0.7

const REJECTION = /^\W*(?:no|nope|nein|wrong|falsch|stopp?)\s*[,.!:;–-]+\s*/
const REMINDER =
  /\b(?:(?:as |like )?(?:i|we)(?:['’]ve| have| just| already)* (?:said|told you|asked you|agreed)(?: that| this| it)?(?: already| before| earlier)?|how (?:many times|often)[^:,]*|once again|wie (?:oft|gesagt)[^:,]*|(?:ich )?(?:hab|habe|hatte)(?: ich| dir| doch| schon| es| das)* gesagt|nochmal(?=:))[,:]?/g
const DEMAND =
  /(?:^|[,:] )(?:don['’]?t|do not|stop|use|nimm|nutze|benutze|verwende)\b|\b(?:always|never|must|should|please|instead|immer(?! noch)|nie|niemals|muss|musst|muessen|soll|sollst|sollen|bitte|statt)\b/
const REPROACH = /\byou\b.*\bagain\b|\byou keep\b|\bdu\b.*\bwieder\b/

/** The user demands what the learning demands, or says that the agent made its mistake again. */
export function correctsAgain(content: Content, said: string): boolean {
  const text = fold(said).replace(/\bhoer auf,?/g, 'stop')
  const isInsisting = REJECTION.test(text) || text.search(REMINDER) >= 0
  return text
    .replace(REJECTION, '')
    .replace(REMINDER, '')
    .split(/(?<=[.!?])\s+|\n/)
    .filter((sentence) => isOnTopic(content, statementOf(sentence)))
    .some((sentence) => {
      if (REPROACH.test(sentence)) return describesMistake(content, statementOf(sentence))
      const isDemand = !sentence.endsWith('?') && (isInsisting || DEMAND.test(sentence))
      return isDemand && restatesRule(content, sentence)
    })
}

function isOnTopic(content: Content, said: Statement): boolean {
  const taught = (['rule', 'mistake', 'correction'] as const)
    .flatMap((field) => textsOf(content, field))
    .flatMap((text) => termsOf(statementOf(text)))
  return shareNamed(termsOf(said), taught) >= MIN_ON_TOPIC
}

function describesMistake(content: Content, said: Statement): boolean {
  const rules = textsOf(content, 'rule').map(statementOf)
  const mistakes = textsOf(content, 'mistake').map(statementOf)
  return [
    ...rules.map(({ refused }) => refused),
    ...mistakes.map(termsOf),
    // "You committed without the tests again" names all of a rule that rules nothing out.
    ...(said.refused.length > 0 ? rules.map(termsOf) : []),
  ].some((terms) => shareNamed(terms, termsOf(said)) >= MIN_NAMED)
}

function restatesRule(content: Content, sentence: string): boolean {
  const said = statementOf(sentence)
  const rules = textsOf(content, 'rule')
  if (rules.some((rule) => relateRules(sentence, rule) === 'conflict')) return false
  // "No, we use pnpm" names the one option that the rule prefers to another.
  const isPreferred = ({ wanted, refused }: Statement): boolean =>
    wanted.some(
      (term) => refused.some((other) => areOpposed(term, other)) && meet([term], said.wanted),
    )
  if (rules.map(statementOf).some(isPreferred)) return true
  return rules
    .map(statementOf)
    .some(
      ({ wanted, refused }) =>
        shareNamed(wanted, said.wanted) >= MIN_NAMED ||
        shareNamed(refused, said.refused) >= MIN_NAMED,
    )
}

function shareNamed(terms: Term[], named: Term[]): number {
  return terms.length === 0 ? 0 : 1 - weightOf(missingIn(terms, named)) / weightOf(terms)
}

function termsOf({ wanted, refused }: Statement): Term[] {
  return [...wanted, ...refused]
}
