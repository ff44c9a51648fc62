import { nameOf } from '@/app/_page/names'
import { FIELDS } from '@/lib/domain/content/fields'
import type { LearningWords } from '@/lib/i18n/dashboard/learning'

/** The name for a path such as "text.de.rule" or "triggers.toolNames". */
export function fieldLabel(path: string, { fields, languages, attributes }: LearningWords): string {
  const [first = '', second, third] = path.split('.')
  if (first === 'text') {
    const language = second ? nameOf(second, languages) : attributes.translation
    return third ? `${nameOf(third, fields)} (${language})` : language
  }
  if (second && Object.hasOwn(attributes, second)) return nameOf(second, attributes)
  const field = first === 'displayType' ? 'type' : first
  return nameOf(
    Object.hasOwn(FIELDS, field) ? FIELDS[field as keyof typeof FIELDS].shownAs : field,
    attributes,
  )
}
