import {
  LANGUAGES,
  otherLanguage,
  TEXT_FIELDS,
  type Content,
  type LearningText,
} from '@/lib/domain/content/content'
import { fieldsWith } from '@/lib/domain/content/fields'
import { slugFor } from '@/lib/domain/content/slug'
import { redact } from '@/lib/domain/redaction/redact'
import type { End, RuleFile } from './learning'

const REDACTED = /\[redacted[^\]]*\]/g

/** Content as it may be stored: redacted, and with no copy posing as a translation. */
export function cleanContent(content: Content): Content {
  const { triggers } = content
  const { legacy } = triggers
  const { appliesTo, ...redacted }: Content = {
    ...content,
    ...Object.fromEntries(
      fieldsWith('holds', 'text').map((name) => [name, redactAll(content[name])]),
    ),
  }
  const text: Content['text'] = {}
  for (const language of LANGUAGES)
    if (redacted.text[language]) text[language] = redacted.text[language]
  const second = otherLanguage(content.language)
  if (isCopyOrBlank(text[second], text[content.language])) delete text[second]
  const translated = second in text
  return {
    ...redacted,
    text,
    outdated: translated ? content.outdated : null,
    machineTranslated: translated ? content.machineTranslated : null,
    ...(appliesTo?.length ? { appliesTo: cleanGlobs(content.appliesTo ?? []) } : {}),
    tags: [...new Set(redacted.tags)],
    triggers: {
      ...redacted.triggers,
      commandPatterns: redactPatterns(triggers.commandPatterns, '\\S+'),
      contentPatterns: redactPatterns(triggers.contentPatterns, '\\S+'),
      pathPatterns: redactPatterns(triggers.pathPatterns, '*'),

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

export function cleanRuleFile({ file, line, endLine }: RuleFile): RuleFile {
  return { file: redact(fromRoot(file)), line, endLine }
}

function cleanGlobs(globs: string[]): string[] {
  return [
    ...new Set(
      redactPatterns(
        globs.map((glob) => glob.replaceAll('\\', '/')),
        '*',
      ),
    ),
  ]
}

function fromRoot(path: string): string {
  return path.replaceAll('\\', '/').replace(/^\.\/(?=.)/, '')
}

export function cleanEnd(end: End): End {
  return end.status === 'archived'
    ? { ...end, reason: redact(end.reason) }
    : { ...end, target: redact(end.target) }
}

function redactAll(value: unknown): unknown {
  if (typeof value === 'string') return redact(value)
  if (Array.isArray(value)) return value.map(redactAll)
  if (!value || typeof value !== 'object') return value
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, redactAll(inner)]))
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
