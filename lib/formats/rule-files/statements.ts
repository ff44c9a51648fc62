// Divides a rule file into statements that each stand on their own, and says which are no rules.
import type { Language } from '@/lib/domain/content/content'
import { TEXT_LENGTH } from '@/lib/domain/content/style'
import { headingKind, instructs, obliges } from '@/lib/domain/instructions/recognise'
import { sentencesOf, withoutCode } from '@/lib/domain/instructions/sentences'
import { detectLanguage } from '@/lib/domain/language/detect'
import type { SkipReason } from '@/lib/formats/reading'
import type { Block } from './blocks'

export interface Statement {
  line: number
  endLine: number
  /** The headings above it, the outermost first. */
  headings: string[]
  language: Language
  /** Its first sentence that instructs, after its lead-in. */
  rule: string
  /** All of it: lead-in, sentences, sub-bullets, and the short sample that a colon announces. */
  text: string
  skipped?: SkipReason
}

interface Context {
  headings: string[]
  language: Language
  /** The words that the statement continues, such as "Never do any of the following:". */
  leadIn: string
}

const MAX_SAMPLE_LINES = 8
const MAX_LABEL_WORDS = 5
const MIN_WORDS_TO_TELL_LANGUAGE = 5

/** A heading or label that turns what stands below it into its opposite. */
const FORBIDS =
  /❌|🚫|⛔|\b(?:never|don['’]?ts?|do not|not to|must not|not allowed|avoid|forbidden|prohibited|banned|disallowed|anti-?patterns?|(?:common )?mistakes|bad|nie|niemals|nicht|verbote?n?|vermeiden?|tabus?|no-gos?)\b/i
const BOTH_WAYS = /\bdo['’]?s? (?:and|&|\/) don|\bnicht verhandelbar/i
const NEGATED = /^\W*(?:never|don['’]t|do not|no|avoid|nie|niemals|nicht|keine?[nmrs]?)\b/i
/** A heading that its bullets complete: "Always", "Ask first", "Vorsicht bei". */
const UNFINISHED =
  /^\W*(?:always|immer|ask first)\W*$|(?:\b(?:bei|für|mit|vor|when|for|with|to)|:)$/i
/** An entry of a list of files or names: "`src/cli.ts` — the entry point". */
const ENTRY =
  /^(?:\w+: )?(?:`[^`]+`|[\w.@-]*[/.][\w./*-]*)(?:(?:,| \/| bis| and) `[^`]+`)*(?: \([^()]*\))?(?:[:;]| [—–-]+) /
/** An entry of a list of commands: "Build: `make`", "`make` - builds it". */
const COMMAND_ENTRY = /^(?:[^`:.]{1,40}: )?`[^` ]+ [^`]+`(?:$|\.$|:? [—–(-]|: | or `)/
/** Words about the file itself or its next lines. */
const SIGNPOST =
  /^(?:this (?:file|document|guide|rule)|these (?:rules|conventions|instructions|guidelines)|use (?:this|these|the) (?:file|guide|rules?)|diese (?:datei|regeln))\b/i

export function statementsOf(blocks: Block[], language: Language): Statement[] {
  const sections: { path: Block[]; body: Block[] }[] = [{ path: [], body: [] }]
  for (const block of blocks) {
    const { path, body } = sections.at(-1)!
    if (block.kind !== 'heading') body.push(block)
    else sections.push({ path: [...path.filter((it) => it.level < block.level), block], body: [] })
  }
  return sections.flatMap(({ path, body }) => {
    const headings = path.map(({ text }) => text)
    const leading = headings.findLast(
      (it, at) =>
        (at > 0 || path[0]!.level > 1 || path.length === 1) && isLeadIn(it, at === path.length - 1),
    )
    return within(body, { headings, language, leadIn: leading ? asLeadIn(leading) : '' })
  })
}

function isLeadIn(heading: string, isNearest: boolean): boolean {
  if (wordCount(heading) > MAX_LABEL_WORDS) return false
  return forbids(heading) || (isNearest && UNFINISHED.test(heading))
}

function within(blocks: Block[], context: Context): Statement[] {
  const found: (Statement | Statement[])[] = []
  for (let at = 0; at < blocks.length; at++) {
    const [block, next] = [blocks[at]!, blocks[at + 1]]
    if (block.kind === 'list')
      found.push(withExceptions(block.children).flatMap((item) => ofItem(item, context)))
    else if (block.kind === 'code' || block.kind === 'comment')
      found.push({ ...whole([block], { ...context, leadIn: '' }), skipped: block.kind })
    else if (block.kind === 'paragraph' && next && announces(block, next)) {
      const rest = [blocks[++at]!]
      while (next.kind === 'row' && blocks[at + 1]?.kind === 'row') rest.push(blocks[++at]!)
      found.push(withWhatFollows(block, rest, context))
    }
    // Prose under a heading such as "Anti-patterns" speaks for itself.
    else if (block.kind === 'paragraph') found.push(whole([block], { ...context, leadIn: '' }))
    else found.push(whole([block], context, context.leadIn !== ''))
  }
  return found.flat().filter(({ text }) => /\p{L}/u.test(text))
}

function announces({ text }: Block, next: Block): boolean {
  const isLabel = wordCount(text) <= MAX_LABEL_WORDS && !/[.!?]$/.test(text)
  const pointsAhead =
    /\b(?:following|these|below|folgende[nrs]?)\b|\b(?:do|avoid|forbidden|prohibited|allowed|verboten|tun)[.!]$/i.test(
      sentencesOf(text).at(-1) ?? '',
    )
  if (next.kind === 'list') return text.endsWith(':') || isLabel || (pointsAhead && forbids(text))
  return ['code', 'row'].includes(next.kind) && text.endsWith(':')
}

/** An exception is part of the bullet before it. */
function withExceptions(items: Block[]): Block[] {
  const joined: Block[] = []
  for (const item of items) {
    const isException = /^(?:exceptions?|ausnahmen?)\b/i.test(item.children[0]?.text ?? '')
    const rule = isException ? joined.pop() : undefined
    joined.push(rule ? { ...rule, children: [...rule.children, ...item.children] } : item)
  }
  return joined
}

function ofItem(item: Block, context: Context): Statement[] {
  const [first, ...rest] = item.children
  if (first?.kind !== 'paragraph') return within(item.children, context)
  if (rest.length === 0) return [whole([first], context, true)]
  const isTitle =
    wordCount(first.text) <= MAX_LABEL_WORDS && !instructs(first.text, context.language)
  if (isTitle || first.text.endsWith(':')) return withWhatFollows(first, rest, context)
  const together = whole(item.children, context, true)
  // A description may have a rule among its sub-bullets.
  return together.skipped ? [whole([first], context, true), ...within(rest, context)] : [together]
}

/**
 * A list of whole rules becomes one statement each, after its lead-in. Steps, and fragments that
 * only complete the lead-in, stay with it.
 */
function withWhatFollows(lead: Block, rest: Block[], context: Context): Statement[] {
  const together = whole([lead, ...rest], context)
  const list = rest.find(({ kind }) => kind === 'list')
  if (!list)
    return together.skipped ? [whole([lead], context), ...within(rest, context)] : [together]
  const sentences = sentencesOf(lead.text)
  const last = sentences.at(-1) ?? ''
  const firstLines = list.children.map((item) => item.children[0]?.text ?? '')
  const rules = firstLines.filter((text) => isRule(text, { ...context, leadIn: '' }, false))
  const isSteps =
    list.ordered && wordCount(last) > 2 && !forbids(last) && headingKind(last) !== 'rules'
  const isCompleted = !together.skipped && rules.length * 2 <= firstLines.length && !isBan(last)
  // "Avoid sleeping in tests. Instead:" is one rule with its list.
  const isSequel =
    sentences.length > 1 && wordCount(last) === 1 && !together.skipped && !isBan(last)
  if (isCompleted || isSequel || (isSteps && !together.skipped)) return [together]
  if (isSteps && rules.length * 2 > firstLines.length) return [{ ...together, skipped: undefined }]
  const before = sentences.slice(0, -1).join(' ')
  const leadIn = [context.leadIn, asLeadIn(last)].filter(Boolean).join(' ')
  return [
    ...(before ? [whole([{ ...lead, text: before }], context)] : []),
    ...within(rest, { ...context, leadIn }),
  ]
}

function whole(blocks: Block[], context: Context, isBullet = false): Statement {
  const [first] = blocks as [Block]
  const own = blocks
    .map((block, at) => rendered(block, at === 0))
    .filter(Boolean)
    .join('\n')
  const language =
    (wordCount(own) >= MIN_WORDS_TO_TELL_LANGUAGE && detectLanguage(first.text)) || context.language
  const sentences = sentencesOf(first.text)
  const instruction = sentences.find((it) => instructs(it, language) && !SIGNPOST.test(it))
  // "Never: Do not push" would say the opposite.
  const isRedundant = NEGATED.test(own) && forbids(context.leadIn) && wordCount(context.leadIn) <= 3
  const led = (text: string): string =>
    context.leadIn && !isRedundant ? `${context.leadIn} ${text}` : text
  const taken = isRule(first.text, { ...context, language }, isBullet)
  return {
    line: first.line,
    endLine: blocks.at(-1)!.endLine,
    headings: context.headings,
    language,
    rule: led(headlineOf(instruction ?? sentences[0] ?? '', sentences, own)),
    text: led(own),
    skipped: taken ? undefined : COMMAND_ENTRY.test(first.text) ? 'command' : 'description',
  }
}

/** A sentence that leans on the one before it, or on what follows its colon, brings that along. */
function headlineOf(sentence: string, sentences: string[], whole: string): string {
  const at = sentences.indexOf(sentence)
  const leans =
    /\b(?:it|them|this|these|that one|there|instead|dort|sie|dies\w*)\b|^(?:then|also|otherwise|exception|ausnahme)\b/i
  const opening = withoutCode(sentence).split(' ').slice(0, 5).join(' ')
  const text = at > 0 && leans.test(opening) ? `${sentences[at - 1]} ${sentence}` : sentence
  if (!text.endsWith(':')) return text
  const announced = whole.slice(whole.indexOf(sentence) + sentence.length).trim()
  const commands = /^```.*\n([^`]+)\n```$/.exec(announced)?.[1]?.split('\n')
  const parts = commands
    ? commands
        .map((line) => line.replace(/(?:^|\s+)#.*/, '').trim())
        .filter(Boolean)
        .map((line) => `\`${line}\``)
    : announced.split('\n').map((line) => line.replace(/^\s*(?:-|\d+\.) /, ''))
  const joined = `${text} ${parts.join('; ')}`.trim()
  return joined.length <= TEXT_LENGTH.mostForRule && !joined.includes('```') ? joined : text
}

function isRule(text: string, { headings, language, leadIn }: Context, isBullet: boolean): boolean {
  const sentences = sentencesOf(text).filter((it) => !SIGNPOST.test(it))
  const isLedIn = forbids(leadIn) || obliges(leadIn) || isLeadIn(leadIn.slice(0, -1), true)
  if (isBullet && isLedIn) return true
  if (wordCount(text) < 2) return false
  if (sentences.some(obliges)) return true
  const kind = headingKind(leadIn) ?? headingKind(headings.at(-1) ?? '')
  if (COMMAND_ENTRY.test(text) || ENTRY.test(text)) {
    const said = [sentences[0]?.replace(/^.*?(?:[:;]| [—–-]+) /, '') ?? '', ...sentences.slice(1)]
    return said.slice(kind === 'rules' ? 0 : 1).some((it) => instructs(it, language))
  }
  if (sentences.some((it) => instructs(it, language)))
    return kind !== 'description' || !/^[^.]{1,30}: /.test(text)
  if (!isBullet || kind === 'description') return false
  return kind === 'rules' ? wordCount(text) > 2 : /\b(?:always|never)\b/i.test(withoutCode(text))
}

function rendered(block: Block, isFirst: boolean): string {
  if (block.kind === 'comment' && !isFirst) return ''
  if (block.kind === 'code' && !isFirst && block.endLine - block.line > MAX_SAMPLE_LINES + 1)
    return '[…]'
  if (block.kind !== 'list') return block.text
  const items = block.children.map((item, at) => {
    const text = item.children
      .map((child) => rendered(child, false))
      .filter(Boolean)
      .join('\n')
    return `${block.ordered ? `${at + 1}.` : '-'} ${text.replaceAll('\n', '\n  ')}`
  })
  return items.join('\n')
}

function forbids(text: string): boolean {
  return FORBIDS.test(withoutCode(text)) && !BOTH_WAYS.test(text)
}

/** A lead-in that forbids each item by itself, unlike "Avoid sleeping in tests. Instead:". */
function isBan(leadIn: string): boolean {
  return forbids(leadIn) && !/\b(?:when|if|unless|except|instead|wenn|außer)\b/i.test(leadIn)
}

function asLeadIn(text: string): string {
  return `${text.replace(/[\s:.]+$/, '')}:`
}

function wordCount(text: string): number {
  return withoutCode(text).split(/\s+/).length
}
