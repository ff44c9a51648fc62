// Tells a sentence that instructs from one that describes, in English and German.
import { fold, isStopWord } from '@/lib/domain/language/words'
import words from '@/lib/domain/words/rule-files.json'
import { isAmong, listedWords } from '@/lib/domain/words/lists'
import { withoutCode } from './sentences'

const isVerb = isAmong(words.verbs)

/** These make an instruction wherever they stand. */
const OBLIGES =
  /\b(?:must|should(?:n't)?|shall|ought|mandatory|forbidden|prohibited|disallowed|banned|discouraged|preferred|not (?:allowed|permitted)|(?:is|are) required(?! (?:by|to))|required for all|make sure|(?:you|we) (?:need|have) to|needs? to be|we (?:only |always |never )?(?:use|prefer|follow|avoid|don't|do not)|muss|muessen|musst|soll(?:en|st|te|ten)?|darf|duerfen|darfst|verboten|pflicht|bitte|niemals|unbedingt|bevorzugt|wir (?:nutzen|verwenden|benutzen))\b/
/** These make one at the start of a clause. */
const OPENS =
  /^(?:always|never|avoid|prefer|don't|do not|please|no (?!longer|need)|nie\b|immer\b|kein|nicht\b|nur\b)/
const CLAUSE_BREAK = /[:;] | [—–-]+ |—| → |, (?:so|but|then) /
const OPENING_PHRASE =
  /^(?:when(?:ever)?|if|for|in|inside|before|after|on|to|unless|while|where|once|instead|rather|prior|during|as|from|with|by|wenn|falls|bei|vor|bevor|nach|fuer)\b/
/** "Build outputs: …" names a subject, whatever its first word is. */
const LABEL = /^(?!always|never|avoid|prefer|do|no|use|nie|immer|kein|nicht|nur)[a-z]+ [a-z]+s: /
const ADVERB = /^(?:(?:\w{3,}(?<!app|re)ly|only|also|then|first|just|and|or),? )+/
/** After one of these, the word before it was a noun: "Build outputs are …", "Test helpers for …". */
const AFTER_A_NOUN =
  /^\S+ (?:is|are|has|of|(?:[a-z]+ )(?<!(?:that|which|what|it|they|sure|you) )(?:is|are|has|have|lives?|contains?))\b/
const NO_VERB_ENDING = /(?:[^s]s|ed|ing|ly|al|ion|ive|ic|ment|ble|ful|ity|ance|ence|ary|ous)$/
const GERMAN_INFINITIVE = /(?:^| )(?!\S*(?:ungen|ionen)\b)[a-zäöü]{2,}(?:en|ern|eln)[.!]?$/
const GERMAN_STATEMENT =
  /\b(?:ist|sind|wird|werden|wurden?|hat|haben|kann|koennen|gibt|liegt|liegen|stehen|die sich)\b/

/** Whether the sentence says "must", "never" or the like. */
export function obliges(sentence: string): boolean {
  const text = plain(sentence)
  return OBLIGES.test(text) || clausesOf(text).some((clause) => OPENS.test(clause))
}

/** Whether the sentence tells its reader what to do or to avoid. */
export function instructs(sentence: string, language: 'de' | 'en'): boolean {
  if (obliges(sentence) || clausesOf(plain(sentence)).some(isImperative)) return true
  if (language === 'en')
    return /\b(?:always|never) (?:use|be)\b|, (?:not|never) /.test(plain(sentence))
  // German rules are mostly infinitives: "Fehlermeldungen auf Deutsch schreiben".
  const clauses = withoutAsides(sentence).split(/[,;:] | [—–-] /)
  return (
    /\b(?:immer|nie|stets|statt)\b/.test(plain(sentence)) ||
    clauses.some((it) => GERMAN_INFINITIVE.test(it.trim()) && !GERMAN_STATEMENT.test(fold(it)))
  )
}

/** What a heading says of the text below it. */
export function headingKind(heading: string): 'rules' | 'description' | null {
  const has = (list: RegExp): boolean => list.test(plain(heading))
  return has(RULE_HEADING) ? 'rules' : has(DESCRIPTIVE_HEADING) ? 'description' : null
}

const RULE_HEADING = anyOf(words.ruleHeadings)
const DESCRIPTIVE_HEADING = anyOf(words.descriptiveHeadings)

function anyOf(lines: string[]): RegExp {
  return new RegExp(`\\b(?:${listedWords(lines).join('|').replaceAll('*', '\\w*')})\\b`)
}

function withoutAsides(sentence: string): string {
  return withoutCode(sentence).replace(/ ?\([^()]*\)/g, '')
}

function plain(sentence: string): string {
  return fold(withoutCode(sentence)).replaceAll('’', "'")
}

/** The places where an order can begin: "Tests: run them", "If it fails, run it again". */
function clausesOf(text: string): string[] {
  return text
    .replace(LABEL, '')
    .split(CLAUSE_BREAK)
    .map((clause) => clause.replace(/^[^a-z`]+/, ''))
    .flatMap((clause) => {
      const [, ...rest] = clause.split(', ')
      const later = OPENING_PHRASE.test(clause)
        ? rest
        : rest.filter((it) => /^(?:do|never|always)/.test(it))
      return [clause, ...later]
    })
    .map((clause) => clause.replace(ADVERB, ''))
}

function isImperative(clause: string): boolean {
  const [first = '', ...rest] = clause.replace(/ ?\([^()]*\)/g, '').split(' ')
  if (rest.length === 0 || AFTER_A_NOUN.test(clause)) return false
  return (
    isVerb(first) || (couldBeVerb(first) && /^(?:an?|the|all|any|every|each|your)$/.test(rest[0]!))
  )
}

/** No list holds every verb. Before an article, a word of this shape is taken for one. */
function couldBeVerb(word: string): boolean {
  return /^[a-z]{3,}$/.test(word) && !NO_VERB_ENDING.test(word) && !isStopWord(word)
}
