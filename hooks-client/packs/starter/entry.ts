import { contentOf, type Content, type Examples, type Triggers } from '@/lib/domain/content/content'
import { TRIGGER_ONLY_TAG } from '@/lib/domain/learning/reach'

type Side = [rule: string, mistake: string, correction: string]

/** One learning of the starter pack. A sample of written text has the file's path as its first line. */
export interface StarterEntry extends Examples, Partial<Omit<Triggers, 'legacy'>> {
  /** Never changes: a reworded entry is recognised by it. */
  slug: string
  priority: number
  /** For a mistake that is done by the time that a hint would show. */
  hold?: true
  en: Side
  de: Side
}

export function starterContent(
  topic: string,
  { en, de, priority, hold, fires, passes, ...triggers }: StarterEntry,
): Content {
  const side = ([rule, mistake, correction]: Side) => ({ rule, mistake, correction })
  return contentOf({
    language: 'en',
    text: { en: side(en), de: side(de) },
    topic,
    category: 'gotcha',
    tags: [TRIGGER_ONLY_TAG],
    priority,
    hold,
    triggers,
    examples: { fires, passes },
  })
}
