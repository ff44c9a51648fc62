import { remainingLines } from '@/hooks-client/learnings/whole-text'
import { facts, paragraphs, table } from '@/hooks-client/terminal/table'
import { paint, printable } from '@/hooks-client/terminal/text'
import { formatConfidence } from '@/lib/domain/confidence/points'
import {
  DERIVED_TAG,
  otherLanguage,
  textFor,
  type Content,
  type Language,
} from '@/lib/domain/content/content'
import type { History } from '@/lib/domain/learning/changes'
import { toLearningJson } from '@/lib/domain/learning/json'
import type { Learning } from '@/lib/domain/learning/learning'
import { reasonIn } from '@/lib/domain/learning/upkeep'
import { typedForm } from '@/lib/domain/triggers/literal'
import { learningWords } from '@/lib/i18n/cli/learning'

/** Both languages, the reader's first, and what sets the learning off. */
export function learningText({ content, ruleFile }: Learning, language: Language): string {
  const { labels } = learningWords[language]
  const { triggers } = content
  return paragraphs(
    ...[language, otherLanguage(language)].map((side) => sideText(content, side, language)),
    facts([
      [labels.commands, triggers.commandPatterns.map(typedForm).join('\n')],
      [labels.paths, triggers.pathPatterns.join('\n')],
      [labels.contents, triggers.contentPatterns.join('\n')],
      [labels.tools, triggers.toolNames.join(', ')],
      [labels.appliesTo, content.appliesTo?.join('\n') ?? ''],
      [labels.message, content.message],
      [labels.triggersFrom, content.tags.includes(DERIVED_TAG) ? labels.derived : ''],
      [labels.ruleFile, ruleFile ? `${ruleFile.file}:${ruleFile.line}` : ''],
    ]),
  )
}

function sideText(content: Content, side: Language, language: Language): string {
  const { labels, languages, marks } = learningWords[language]
  const text = content.text[side]
  const notes = [
    !text && marks.missing,
    content.outdated === side && marks.outdated,
    content.machineTranslated === side && marks.machine,
  ].filter(Boolean)
  const title =
    paint.bold(languages[side]) + (notes.length ? paint.yellow(` (${notes.join(', ')})`) : '')
  if (!text) return title
  return `${title}\n${facts([
    [labels.rule, text.rule],
    [labels.mistake, text.mistake],
    [labels.correction, text.correction],
  ])}`
}

export function learningFacts(learning: Learning, language: Language): string {
  const { labels, statuses, types, audiences, global, marks, counts } = learningWords[language]
  const json = toLearningJson(learning)
  return facts([
    [labels.id, json.id],
    [labels.project, json.project ?? global],
    [labels.topic, [json.topic, json.key].filter(Boolean).join(' / ')],
    [labels.category, json.category],
    [labels.tags, json.tags.join(', ')],
    [labels.type, types[json.hold ? 'hold' : json.type]],
    [labels.priority, json.priority],
    [labels.status, `${statuses[json.status]}, ${audiences[json.audience]}`],
    [labels.reason, json.reason && reasonIn(language, json.reason)],
    [labels.graduatedTo, json.graduatedTo],
    [labels.confidence, formatConfidence(learning.tally.points)],
    [
      labels.counts,
      counts(json.observations, json.timesApplied, json.timesHelped, json.timesFailed),
    ],
    [labels.fix, json.fixType && [json.fixType, json.fixAction].filter(Boolean).join(': ')],
    [labels.source, [json.author, json.source, json.sourceDetail].filter(Boolean).join(', ')],
    [labels.note, json.awaitsApproval ? marks.awaitsApproval : null],
    [labels.note, json.needsTidying ? marks.needsTidying : null],
  ])
}

export function historyText(
  learning: Learning,
  { revisions, steps }: History,
  language: Language,
): string {
  const { labels, steps: stepNames } = learningWords[language]
  const day = (time: string): string => time.slice(0, 10)
  return paragraphs(
    table(
      [labels.date, labels.confidence, labels.event],
      [
        [day(learning.createdAt), formatConfidence(learning.origin.points), stepNames.created],
        ...steps.map(({ at, after, kind, adjusted }) => [
          day(at),
          formatConfidence(after),
          stepNames[adjusted ? 'adjusted' : kind],
        ]),
      ],
    ),
    revisions.length > 1 &&
      table(
        [labels.revision, labels.date, labels.rule],
        revisions.map(({ at, content }, index) => [
          String(index + 1),
          day(at),
          textFor(content, language).rule,
        ]),
      ),
  )
}

/** All free text of a learning, for someone who may approve it next. */
export function wholeText(learning: Learning, language: Language): string {
  const shown = learningText(learning, language)
  return paragraphs(shown, printable(remainingLines(learning.content, shown, language).join('\n')))
}
