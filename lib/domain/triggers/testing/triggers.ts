import { contentOf, type Triggers } from '@/lib/domain/content/content'

export function triggersOf(triggers: Partial<Triggers>): Triggers {
  return contentOf({ language: 'en', text: {}, triggers }).triggers
}
