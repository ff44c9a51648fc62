// Made-up projects and rules.
import type { ContentFields } from '@/lib/domain/content/content'

export const WEBSHOP = 'example.com/acme/webshop'
export const BILLING = 'example.com/acme/billing'
export const GUARD = {
  type: 'guard',
  triggers: { commandPatterns: ['npm\\s+install'] },
} satisfies ContentFields

export function english(
  rule: string,
  mistake: string,
  correction = 'Do it as the rule above says.',
): ContentFields {
  return { language: 'en', text: { en: { rule, mistake, correction } } }
}

export const UTC = english(
  'Always store timestamps in the database in UTC.',
  'Reminders were sent twice after the clocks changed.',
)
export const UTC_AGAIN = english(
  'Store timestamps in the database in UTC.',
  'A report showed orders on the wrong day.',
)
export const SNAPSHOTS = english(
  'Write snapshot tests for components.',
  'A misplaced button was noticed only in the store.',
)
export const NO_SNAPSHOTS = english(
  'Do not write snapshot tests for components.',
  'Hundreds of lines were updated unread.',
)
