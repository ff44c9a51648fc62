import type { Content, LearningText } from '@/lib/domain/content/content'
import { detectLanguage } from '@/lib/domain/language/detect'

/** Text from a format that does not say which language it is in. */
export function inItsLanguage(text: LearningText): Pick<Content, 'language' | 'text'> {
  const language = detectLanguage(Object.values(text).join('\n')) ?? 'en'
  return { language, text: { [language]: text } }
}
