// Triggers from a rule's own words, where they are plain. A rule that names nothing gets none.
import {
  hasTriggers,
  originalText,
  type Content,
  type Triggers,
} from '@/lib/domain/content/content'
import { fold } from '@/lib/domain/language/words'
import { firesOn } from '@/lib/domain/triggers/check'
import { escapeRegex } from '@/lib/domain/triggers/literal'
import alternatives from '@/lib/domain/words/alternatives.json'
import { groupsIn } from '@/lib/domain/words/lists'
import { isProgram, mentionsIn, type Mention } from './mentions'
import {
  ADD_PACKAGE,
  KINDS_OF_FILE,
  LANGUAGES,
  MOMENTS,
  RUN_SCRIPT,
  type Occasion,
} from './occasions'
import { withoutCode } from './sentences'

export type Patterns = Pick<Triggers, 'commandPatterns' | 'pathPatterns' | 'contentPatterns'>

export interface Surroundings {
  /** The outermost first. */
  headings?: string[]
  /** The folder of the rule's file, from which its paths start. */
  folder?: string
  /** The globs in the header of the rule's file. */
  globs?: string[]
}

const MAX_CHARACTERS_READ = 2000
const MAX_HEADING_WORDS = 5
const MAX_PATTERNS = 12
const BEFORE = /\b(?:before|vor)\b/i
const CONDITION = /^(?:[^:.]{1,30}: )?(?:when|if|before|after|wenn|falls)\b/i
const POINTS_ELSEWHERE =
  /\b(?:see|read|review|follow|conform|refer\w*|consult|use|from|run|e\.g|examples?|like|siehe|lies|lesen|z\. ?B|\w*verwende\w*|\w*nutze\w*)\b/i
const SAMPLE = /^ *```.*\n([^]*?)^ *```/gm
const PLACEHOLDER = /<[^<>]+>|\[[^[\]]*\]$|\.\.\.|…|\*/

export function deriveTriggers(whole: string, around: Surroundings = {}): Patterns {
  const text = whole.slice(0, MAX_CHARACTERS_READ).replace(SAMPLE, '')
  const mentions = mentionsIn(text)
  const occasion = occasionFinder(text, around.headings ?? [])
  const commands = commandsNamed(mentions, text)
  const code = codeNamed(mentions)
  const files = pathsNamed(mentions, around.folder)

  // A heading says less than the rule itself, and so counts only where the rule names nothing.
  const namesNothing = commands.length + code.length + files.length === 0
  const moment =
    occasion.inRule(MOMENTS) ?? (namesNothing ? occasion.inHeading(MOMENTS) : undefined)
  if (commands.length === 0 || BEFORE.test(text)) commands.push(...(moment?.commands ?? []))

  function paths(): string[] {
    if (code.length > 0) return occasion.inRule(LANGUAGES)?.paths ?? []
    if (files.length > 0) return files
    if (moment) return moment.paths ?? []
    if (mentions.some(({ kind }) => kind === 'command') || /\b(?:run|ausführen)/i.test(text))
      return []
    const kinds = [...KINDS_OF_FILE, ...LANGUAGES]
    // A rule with a condition of its own does not hold for every file of its section.
    if (CONDITION.test(text)) return occasion.inRule(kinds)?.paths ?? []
    const kind = occasion.inRule(kinds) ?? occasion.inHeading(kinds)
    return kind?.paths ?? around.globs ?? []
  }

  const few = (patterns: string[]): string[] => [...new Set(patterns)].slice(0, MAX_PATTERNS)
  return {
    commandPatterns: few(commands).filter((pattern) => !firesOnRecommended(pattern, mentions)),
    pathPatterns: few(paths()),
    contentPatterns: few(code),
  }
}

/** For a rule that a person is writing, as long as it has no triggers. */
export function suggestedTriggers(content: Content): Patterns | undefined {
  if (hasTriggers(content)) return undefined
  const { rule, correction } = originalText(content)
  const patterns = deriveTriggers(`${rule}\n${correction}`, { headings: [content.topic ?? ''] })
  return Object.values(patterns).flat().length > 0 ? patterns : undefined
}

function occasionFinder(text: string, headings: string[]) {
  const nearestFirst = headings
    .map(fold)
    .reverse()
    .filter((it) => it.split(' ').length <= MAX_HEADING_WORDS)
  const folded = fold(text)
  return {
    inRule: (all: Occasion[]) => all.find(({ inRule }) => inRule?.test(folded)),
    inHeading: (all: Occasion[]): Occasion | undefined =>
      nearestFirst.flatMap((heading) => all.filter(({ inHeading }) => inHeading?.test(heading)))[0],
  }
}

/** Forbidden commands, the rivals of a prescribed tool, and a command without its prescribed flag. */
function commandsNamed(mentions: Mention[], text: string): string[] {
  const isAllowed = (program: string) =>
    mentions.some((it) => it.role !== 'forbidden' && it.text.split(' ')[0] === program)
  return mentions.flatMap(({ text: command, kind, role }) => {
    if (kind === 'flag' && role === 'forbidden' && command.startsWith('--'))
      return [`${escapeRegex(command.split(/[ =]/)[0]!)}\\b`]
    if (kind !== 'command') return []
    if (role === 'forbidden' || role === 'subject') return patternsFor(command)
    const [, start, flag] = /^(\w+ [\w -]*?) (--[\w-]+)/.exec(command) ?? []
    if (flag && /\b(?:always|must|immer)\b/i.test(text) && !BEFORE.test(text))
      return [`${start}\\b(?!.* ${flag}\\b)`]
    const rivals = role === 'recommended' ? rivalsOf(command) : []
    return rivals.filter((rival) => !isAllowed(rival)).flatMap(patternsFor)
  })
}

/** Its words in order, and its flags anywhere after them. A tool also counts when it is installed. */
function patternsFor(command: string): string[] {
  const words = command.split(PLACEHOLDER)[0]!.trim().split(/\s+/).filter(Boolean)
  const flags = words.slice(1).filter((word) => word.startsWith('-'))
  const start = words.slice(0, flags[0] ? words.indexOf(flags[0]) : undefined).join(' ')
  if (!start) return []
  const end = /\w$/.test(start) ? (start === 'pip' ? '3?\\b' : '\\b') : '(?!\\S)'
  const pattern =
    escapeRegex(start.replace(/^\.\//, '')) +
    end +
    flags.map((flag) => `(?=.* ${escapeRegex(flag)}(?![\\w-]))`).join('')
  // A single word that names no known program may be a script: "Never run `build`".
  if (/^[a-z:-]+$/.test(command) && !isProgram(command)) return [`(?:${RUN_SCRIPT} )?${pattern}`]
  const isLibrary = isProgram(command) && !ADD_PACKAGE.includes(command)
  return isLibrary ? [pattern, `${ADD_PACKAGE} (?:.* )?${command}\\b`] : [pattern]
}

function rivalsOf(tool: string): string[] {
  const choice = alternatives
    .map((line) => groupsIn(line).flat())
    .find((names) => names.includes(tool))
  return (choice ?? []).filter((name) => name !== tool && isProgram(name))
}

function firesOnRecommended(pattern: string, mentions: Mention[]): boolean {
  const triggers = {
    commandPatterns: [pattern],
    pathPatterns: [],
    contentPatterns: [],
    toolNames: [],
    sessionStart: false,
  }
  return mentions.some(
    ({ kind, role, text }) =>
      kind === 'command' && role === 'recommended' && firesOn(triggers, text),
  )
}

/** Forbidden code, or else the code that the rule is about. */
function codeNamed(mentions: Mention[]): string[] {
  const code = mentions.filter(({ kind, text }) => kind === 'code' && /[a-z]{2}/i.test(text))
  const withRole = (role: Mention['role']) =>
    code.filter((it) => it.role === role).map(({ text }) => text)
  const forbidden = withRole('forbidden')
    .map(codePattern)
    .filter((pattern) => !withRole('recommended').some((text) => new RegExp(pattern).test(text)))
  return forbidden.length > 0
    ? forbidden
    : withRole('subject')
        .filter((text) => !/^[a-z]{1,4}$/.test(text))
        .map(codePattern)
}

function codePattern(code: string): string {
  // A plain word counts only where it stands as code, and not in a comment's sentence.
  if (/^[a-z]+$/.test(code))
    return `\\b${code}(?: ?[({[<]|[.!]\\w|[;>)])|(?:^\\s*|[:=] ?)${code}\\b`
  const [start = '', ...rest] = code.replace(/\(.*\)([\])]?);?$/, '(').split(/\.\.\.|…|\*/)
  const pattern = [start, ...rest].map(escapeRegex).join('\\w*')
  return `${/^\w/.test(start) ? '\\b' : ''}${pattern}${/[a-z]\.\w+$/.test(code) || !/[^\W_]$/.test(pattern) ? '' : '\\b'}`
}

/** The files that a rule is about, but not those that it only points to. */
function pathsNamed(mentions: Mention[], folder = ''): string[] {
  const isAbout = ({ role, sentence }: Mention): boolean =>
    role === 'forbidden' || role === 'subject' || !POINTS_ELSEWHERE.test(withoutCode(sentence))
  return mentions
    .filter((it) => it.kind === 'path' && !it.text.includes('../') && isAbout(it))
    .map(({ text }) => text.replace(/<[^<>]*>|\.\.\./g, '*').replace(/^\.?\//, ''))
    .filter((path) => /[a-z]/i.test(path))
    .map((path) => (/^\.(?!env)(?:\w+\.)?[a-z]{1,4}$/.test(path) ? `*${path}` : path))
    .map((path) => (folder && /^[^*].*\/./.test(path) ? `**/${path}` : path))
}
