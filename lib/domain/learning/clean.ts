import {
  LANGUAGES,
  otherLanguage,
  TEXT_FIELDS,
  type Content,
  type LearningText,
} from '@/lib/domain/content/content'
import { slugFor } from '@/lib/domain/content/slug'
import { redact } from '@/lib/domain/redaction/redact'
import type { End } from './learning'

const REDACTED = /\[redacted[^\]]*\]/g

/** Content as it may be stored: redacted, and with no copy posing as a translation. */
export function cleanContent(content: Content): Content {
  const { triggers, examples } = content
  const { legacy } = triggers
  const text: Content['text'] = {}
  for (const language of LANGUAGES) {
    const side = content.text[language]
    if (side) text[language] = redactText(side)
  }
  const second = otherLanguage(content.language)
  if (isCopyOrBlank(text[second], text[content.language])) delete text[second]
  const translated = second in text
  return {
    ...content,
    text,
    outdated: translated ? content.outdated : null,
    machineTranslated: translated ? content.machineTranslated : null,
    topic: redactOptional(content.topic),
    key: redactOptional(content.key),
    tags: [...new Set(content.tags.map((tag) => redact(tag)))],
    message: redactOptional(content.message),
    taskWords: content.taskWords.map((word) => redact(word)),
    errorSignature: redactOptional(content.errorSignature),
    errorType: redactOptional(content.errorType),
    fixAction: redactOptional(content.fixAction),
    examples: {
      fires: examples.fires.map((example) => redact(example)),
      passes: examples.passes.map((example) => redact(example)),
    },
    triggers: {
      ...triggers,
      commandPatterns: redactPatterns(triggers.commandPatterns, '\\S+'),
      contentPatterns: redactPatterns(triggers.contentPatterns, '\\S+'),
      pathPatterns: redactPatterns(triggers.pathPatterns, '*'),
      toolNames: triggers.toolNames.map((name) => redact(name)),
      ...(legacy && {
        legacy: { ...legacy, modelPatterns: redactPatterns(legacy.modelPatterns, '\\S+') },
      }),
    },
  }
}

/** A given name is kept, unless it holds a secret. */
export function cleanSlug(given: string | undefined, content: Content): string {
  return given !== undefined && redact(given) === given ? given : slugFor(content)
}

export function cleanEnd(end: End): End {
  return end.status === 'archived'
    ? { ...end, reason: redact(end.reason) }
    : { ...end, target: redact(end.target) }
}

function redactText({ rule, mistake, correction }: LearningText): LearningText {
  return { rule: redact(rule), mistake: redact(mistake), correction: redact(correction) }
}

function redactOptional(text: string | null): string | null {
  return text === null ? null : redact(text)
}

/** A wildcard takes the secret's place, so that the pattern still fires. */
function redactPatterns(patterns: string[], wildcard: string): string[] {
  return patterns.map((pattern) => {
    const redacted = redact(pattern)
    return redacted === pattern ? pattern : redacted.replace(REDACTED, () => wildcard)
  })
}

function isCopyOrBlank(
  side: LearningText | undefined,
  original: LearningText | undefined,
): boolean {
  if (!side) return false
  return TEXT_FIELDS.every((field) => !side[field] || side[field] === original?.[field])
}
