import type { Lead } from '@/hooks-client/store/sessions/leads'

/** One thing in a transcript or a review that may be worth a learning. All its text is redacted. */
export interface Finding extends Pick<Lead, 'kind' | 'task' | 'text'> {
  /** What it is about, to find its repeats by: concepts, or an error's signature. */
  terms: string[]
}
