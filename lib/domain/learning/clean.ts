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
import { withoutSecrets } from './trigger-secrets'

const REDACTED = /\[redacted[^\]]*\]/g

/** Content as it may be stored: redacted, and with no copy posing as a translation. */
export function cleanContent(content: Content): Content {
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
    triggers: withoutSecrets(content.triggers),
  }
}

/** A given name is kept, unless it holds a secret. */
export function cleanSlug(given: string | undefined, content: Content): string {
  return given !== undefined && redact(given) === given ? given : slugFor(content)
}

export function cleanRuleFile({ file, line, endLine }: RuleFile): RuleFile {
  return { file: redact(fromRoot(file)), line, endLine }
}

/** A wildcard takes a secret's place, so that the learning keeps its folder. */
function cleanGlobs(globs: string[]): string[] {
  return [
    ...new Set(globs.map((glob) => redact(glob.replaceAll('\\', '/')).replace(REDACTED, '*'))),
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

function isCopyOrBlank(
  side: LearningText | undefined,
  original: LearningText | undefined,
): boolean {
  if (!side) return false
  return TEXT_FIELDS.every((field) => !side[field] || side[field] === original?.[field])
}
