// Learnings as a document for people to read.
import { formatConfidence } from '@/lib/domain/confidence/points'
import {
  otherLanguage,
  textFor,
  type Language,
  type LearningText,
} from '@/lib/domain/content/content'
import { statusOf, type Learning } from '@/lib/domain/learning/learning'
import { Refusal } from '@/lib/domain/refusal'
import { markdownText } from '@/lib/formats/markdown-text'

const LABELS = {
  de: { rule: 'Regel', mistake: 'Fehler', correction: 'Korrektur', noTopic: 'Ohne Thema' },
  en: { rule: 'Rule', mistake: 'Mistake', correction: 'Correction', noTopic: 'No topic' },
}

export function topicOrder(language: Language) {
  const { compare } = new Intl.Collator(language)
  const { noTopic } = LABELS[language]
  return (a: string | null, b: string | null): number => compare(a ?? noTopic, b ?? noTopic)
}

export function markdownDocument(learnings: Learning[], language: Language): Generator<string> {
  const order = topicOrder(language)
  return markdownByTopic(
    learnings.toSorted((a, b) => order(a.content.topic, b.content.topic)),
    language,
  )
}

/** For learnings that come in `topicOrder`. */
export function* markdownByTopic(
  learnings: Iterable<Learning>,
  language: Language,
): Generator<string> {
  const topicOf = ({ content }: Learning): string => content.topic ?? LABELS[language].noTopic
  yield '# Learnings\n'
  let topic: string | undefined
  for (const learning of learnings) {
    if (topicOf(learning) !== topic) yield `\n## ${markdownText((topic = topicOf(learning)))}\n`
    const { slug, project, content, tally } = learning
    const facts = [
      slug,
      project ?? 'global',
      ...(content.appliesTo ?? []),
      content.type,
      statusOf(learning),
      formatConfidence(tally.points),
    ]
    yield `\n### ${markdownText(textFor(content, language).rule)}\n\n${markdownText(facts.join(' · '))}\n`
    for (const side of [language, otherLanguage(language)]) {
      const text = content.text[side]
      const list = text && bullets(text, side, text !== textFor(content, language))
      if (list) yield `\n${list}`
    }
  }
}

function bullets(text: LearningText, language: Language, withRule: boolean): string {
  return (['rule', 'mistake', 'correction'] as const)
    .filter((field) => text[field] && (withRule || field !== 'rule'))
    .map((field) => `- **${LABELS[language][field]}:** ${markdownText(text[field])}\n`)
    .join('')
}

/**
 * The document lacks triggers and fingerprints, so it cannot give the learnings back. Read as a rule
 * file, each of its lines would become a new rule.
 */
export function refuseOwnMarkdown(text: string): void {
  const facts =
    /^#{3} .*\n+[\w-]+ · .+ · (?:pending|approved|rejected|archived|graduated) · [01]\.\d\d\s*$/m
  if (!facts.test(text)) return
  throw new Refusal('invalid', {
    en: "This is Lehrgeld's Markdown export. It is for reading, and lacks the triggers. To edit learnings and bring them back, export them as CSV or in the format lehrgeld.",
    de: 'Das ist der Markdown-Export von Lehrgeld. Er ist zum Lesen gedacht und enthält keine Auslöser. Exportiere als CSV oder im Format lehrgeld, um Learnings zu bearbeiten und wieder einzulesen.',
  })
}
