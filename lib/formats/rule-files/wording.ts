import { createHash } from 'node:crypto'
import { originalText, type Content } from '@/lib/domain/content/content'
import { redact } from '@/lib/domain/redaction/redact'

/** All that a rule file says in one rule. */
export function wholeText(content: Content): string {
  const { rule, correction } = originalText(content)
  return correction || rule
}

/** The fingerprint of a rule in a file: its words and its reach, under whatever heading. */
export function wordingOf(content: Content): string {
  const said = [content.appliesTo ?? [], redact(wholeText(content)).replace(/\s+/g, ' ')]
  return createHash('md5').update(JSON.stringify(said)).digest('hex').slice(0, 12)
}
