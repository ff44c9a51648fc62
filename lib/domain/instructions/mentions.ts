// The commands, paths and pieces of code that a rule names, and what it says of each.
import { fold } from '@/lib/domain/language/words'
import { isAmong } from '@/lib/domain/words/lists'
import words from '@/lib/domain/words/rule-files.json'
import { sentencesOf, withoutCode } from './sentences'

export interface Mention {
  text: string
  kind: 'command' | 'flag' | 'path' | 'code'
  /** A `subject` is what the rule is about: "When you call `x`, …". */
  role: 'forbidden' | 'recommended' | 'subject' | 'other'
  sentence: string
}

export const isProgram = isAmong(words.programs)
const isAlsoPlainWord = isAmong(words.alsoPlainWords)

/** Code in backticks, or a word that may be a program, a flag or a file's name. */
const CANDIDATE = /`([^`\n]+)`|(?<![\w./:@-])(?:--)?\.?\w[\w./*-]*[\w/]/g
const PATH =
  /^(?!\w+:|@|<\w*>(?!\/\w))(?:[\w.*<>{},[\]-]*\/[\w./*<>{},[\]-]*|[\w.*-]*\.(?:[cm]?[jt]sx?|jsonc?|ya?ml|toml|mdx?|txt|lock|py|rb|go|mod|rs|php|java|kt|cs|swift|zig|zon|[ch]|cpp|s?css|html|vue|sql|sh|xml|ini|cfg|proto|prisma)|\.env[\w.*]*|\.\w+(?:ignore|rc)|(?:Docker|Make|Gem)file)$/

/** The last of these words before a mention decides its role. */
const CUES: [Mention['role'], string][] = [
  [
    'other',
    "(?:don't|do not|never) (?:forget|flag|suggest|remove|skip|need)|no need|without|ohne|unless|except|ausser|because|since|weil|so|see|siehe|read|lies|follow|conform|refer|that|e\\.g",
  ],
  [
    'forbidden',
    "instead of|rather than|in favou?r of|never|don'?ts?|not|no|avoid|forbidden|prohibited|ban|banned|deprecated|(?<=prefer.*)over|statt|anstatt|anstelle|nie|niemals|nicht|kein\\w*|vermeide\\w*|verboten?",
  ],
  [
    'subject',
    'when(?:ever)?|if|after|before(?= (?:editing|changing|modifying))|wenn|bei|beim|nach',
  ],
  ['recommended', 'always|prefer|must|only|instead|immer|nur|sondern|stattdessen'],
]
const CUE = new RegExp(CUES.map(([, cue]) => `\\b(${cue})\\b`).join('|'), 'g')
/** A verb at the start of a clause ends what was said before ("Never pip, use uv"), but no lead-in. */
const NEW_CLAUSE =
  /(?:[;—–]| - |(?<=, not [^:]{1,40}):|, (?:but|aber|then|and)\b|(?:[,(]|(?<!\b(?:following|these|this|things|actions|commands|do|don'?ts?|not|never|avoid|forbidden|prohibited|verboten?|nie|niemals|nicht|folgende\w?)):) ?(?=(?:use|run|add|call|keep|update|nutze|verwende)\b))/g
/** How many words may stand between a "never" and what it forbids. */
const REACH = { usual: 6, plainWord: 2 }
const ASKS_FOR = /\b(?:use|run|pass|call|via|with|nutze\w*|verwende\w*|benutze\w*|mit)\b/
const FORBIDDEN_AFTER =
  /^(?:(?:,| or| and| oder| und) `_*`)* (?:(?:is|are) (?:forbidden|banned|deprecated|not allowed)|(?:(?:ist|sind) )?verboten|(?:must|should) (?:not|never)|(?:darf |duerfen )?(?:nie|niemals|nicht)\b(?! `)|vermeiden)/

export function mentionsIn(text: string): Mention[] {
  return sentencesOf(text).flatMap((sentence) => {
    const masked = withoutCode(sentence)
    return [...sentence.matchAll(CANDIDATE)].flatMap(({ 0: written, 1: code, index }) => {
      const before = plain(masked.slice(0, index))
      const after = plain(masked.slice(index + written.length))
      const text =
        code?.trim() ?? (isProgram(written.toLowerCase()) ? written.toLowerCase() : written)
      const kind = code ? kindOfCode(text, before) : kindOfWord(text, after)
      if (!kind) return []
      const role = roleOf(
        before,
        after,
        kind === 'code' && /^[a-z]+$/.test(text) ? REACH.plainWord : REACH.usual,
      )
      // A sentence that begins with a command tells how to do something.
      const isHowTo = kind === 'command' && role === 'subject' && !/[a-z]/.test(before)
      return [{ text, kind, role: isHowTo ? 'other' : role, sentence }]
    })
  })
}

function kindOfCode(text: string, before: string): Mention['kind'] {
  const [first = '', second] = text.replace(/^(?:[A-Z_]+=\S+ )+/, '').split(' ')
  if (/^--?[a-zA-Z]/.test(first)) return 'flag'
  const isRun =
    /\b(?:run|running|execute) (?:`_*`,? (?:or |and )?)*$/.test(before) && /^[\w./-]+$/.test(first)
  const takesArguments = /^(?:\.?\/|bin\/)/.test(first) ? second : second?.startsWith('--')
  if (isProgram(first) || isRun || takesArguments) return 'command'
  return PATH.test(text) ? 'path' : 'code'
}

/** Outside backticks, "git" in "git hooks" is no command, and "and/or" is no path. */
function kindOfWord(word: string, after: string): Mention['kind'] | null {
  if (word.startsWith('--')) return 'flag'
  const standsAlone =
    /^(?:$|[,.;:!)]| (?:[—–(-]|(?:or|and|for|to|in|as|instead|directly|exclusively|here|oder|und|statt|fuer|direkt|verwenden|nutzen|benutzen)\b))/.test(
      after,
    )
  if (isProgram(word)) return standsAlone && !isAlsoPlainWord(word) ? 'command' : null
  return PATH.test(word) && /\.\w+$|\/$/.test(word) && !/^[A-Z][a-z]+\.js$/.test(word)
    ? 'path'
    : null
}

function roleOf(before: string, after: string, reach: number): Mention['role'] {
  if (FORBIDDEN_AFTER.test(after)) return 'forbidden'
  // What a closed bracket says is about its own words only.
  const clause =
    before
      .replace(/\([^()]*\)/g, '')
      .split(NEW_CLAUSE)
      .at(-1) ?? ''
  const cue = [...clause.matchAll(CUE)].at(-1)
  const role = cue && CUES[cue.slice(1).findIndex(Boolean)]![0]
  const isOver = role === 'subject' && /, (?!`|or |and |$)/.test(clause.slice(cue!.index))
  const between = clause
    .slice(cue ? cue.index + cue[0].length : 0)
    .split(': ')
    .at(-1)!
  const distance = between.match(/\b(?!or\b|and\b|oder\b|und\b)[a-z]+/g)?.length ?? 0
  if (role && !isOver) return role === 'forbidden' && distance > reach ? 'other' : role
  if (ASKS_FOR.test(clause) || /^ (?:verwenden|nutzen|benutzen|ausfuehren|statt)/.test(after))
    return 'recommended'
  return /^\W*(?:in|for|fuer)?\W*$/.test(before) ? 'subject' : isOver ? 'recommended' : 'other'
}

function plain(text: string): string {
  return fold(text).replaceAll('’', "'")
}
