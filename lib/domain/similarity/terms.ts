import { meaningOfWord, meaningsOf } from '@/lib/domain/language/concepts'
import { entryOfForm } from '@/lib/domain/language/lexicon'
import alternatives from '@/lib/domain/words/alternatives.json' with { type: 'json' }
import { groupsIn } from '@/lib/domain/words/lists'

/** A word or phrase of a rule that says something about its subject. */
export interface Term {
  name: string
  /** Further names under which it is recognised: its parts, or its wider concept. */
  aliases: string[]
  /** From 0 to 1: how much it says. */
  weight: number
  /** The choice of which it is one option, such as tabs or spaces. */
  choice?: number
  /** The name of what it denies: "unsigned" denies "signed". */
  denies?: string
  /** Set where it follows "before", "after", "from" or "to". */
  role?: string
}

const WEIGHT = { specific: 1, unknown: 0.8, general: 0.6 }
const MAX_OPTION_LENGTH = 3
let options: Map<string, { name: string; choice: number }> | undefined

/** The option of a choice that begins at this word, and how many words it takes. */
export function optionAt(words: string[], at: number): { term: Term; length: number } | null {
  options ??= readOptions()
  for (let length = Math.min(MAX_OPTION_LENGTH, words.length - at); length > 0; length--) {
    const written = words.slice(at, at + length).join('-')
    const forms = [
      written,
      written.replace(/(?<=...)[sen]$/, ''),
      written.replace(/(?<=...)e[mnrs]$/, ''),
    ]
    const option = forms.map((form) => options?.get(form)).find(Boolean)
    if (!option) continue
    const aliases = meaningsOf(written).flatMap(({ term, parts }) => [term, ...parts])
    return { term: { ...option, aliases, weight: WEIGHT.specific }, length }
  }
  return null
}

export function plainTerms(words: string[]): Term[] {
  const denied = new Map<string | undefined, string | undefined>()
  for (const word of words) {
    const base = /^(?:un|non|in|dis|de)(.{4,})/.exec(word)?.[1]
    if (base) denied.set(meaningOfWord(word)?.term, meaningOfWord(base)?.term)
  }
  return meaningsOf(words.join(' ')).flatMap(({ term, parts, isKnown }): Term[] => {
    const weightOf = (name: string) =>
      entryOfForm(name)?.sphere === 'general' ? WEIGHT.general : WEIGHT.specific
    const denies = denied.get(term)
    if (isKnown) return [{ name: term, aliases: parts, weight: weightOf(term), denies }]
    if (parts.length === 0 || (denies && parts.length < 2)) {
      return [{ name: term, aliases: [], weight: WEIGHT.unknown, denies }]
    }
    return parts.map((name) => ({ name, aliases: [], weight: weightOf(name) }))
  })
}

export function areAlike(a: Term, b: Term): boolean {
  if (a.name === b.name) return true
  if (a.choice !== undefined && b.choice !== undefined) return false
  if (areOpposed(a, b)) return false
  if (a.aliases.includes(b.name) || b.aliases.includes(a.name)) return true
  // Words outside the vocabulary: parameterised and parameterized, Gast and Gastzugang.
  if (a.weight !== WEIGHT.unknown && b.weight !== WEIGHT.unknown) return false
  const short = a.name.length <= b.name.length ? a.name : b.name
  const long = short === a.name ? b.name : a.name
  if (short.length < 4) return false
  const isKnownWord = (a.name === short ? a : b).weight !== WEIGHT.unknown
  if (short.length === 4 && isKnownWord) return false
  const isPart = long.startsWith(short.slice(0, 7)) || (short.length > 4 && long.endsWith(short))
  return isPart && !/\d/.test(long)
}

export function areOpposed(a: Term, b: Term): boolean {
  if (a.name === b.name) return false
  return (
    (a.choice !== undefined && a.choice === b.choice) || a.denies === b.name || b.denies === a.name
  )
}

function readOptions() {
  const byName = new Map<string, { name: string; choice: number }>()
  for (const [choice, line] of alternatives.entries()) {
    for (const names of groupsIn(line)) {
      for (const name of names) byName.set(name, { name: names[0]!.replaceAll('-', ''), choice })
    }
  }
  return byName
}
