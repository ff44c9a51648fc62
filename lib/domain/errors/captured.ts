// Reads a stored capture back from its English text, so that today's judgement applies to it.
import type { Content } from '@/lib/domain/content/content'
import type { Episode } from './judge'

const MISTAKE = /^`([^]*?)` failed with this error: ([^]*)$/
const CORRECTION = /^(This worked instead|It worked after running): `([^]*)`$/

/** `null` for a failed edit, and for a text that a person has reworded. */
export function capturedEpisode({ text }: Content): Episode | null {
  const [, failed, headline] = MISTAKE.exec(text.en?.mistake ?? '') ?? []
  const [, wording, listed] = CORRECTION.exec(text.en?.correction ?? '') ?? []
  if (!failed || !headline || !listed) return null
  const steps = listed.split('`, `')
  const worked = wording === 'This worked instead' ? steps.pop()! : failed
  return { failed, headline, steps, filesEdited: false, worked }
}
