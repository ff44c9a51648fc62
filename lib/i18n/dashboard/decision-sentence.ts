import { approvalWords } from '../sync/approvals'
import type { Locale } from '../words'
import { proposalWords } from './proposals'

interface Decided {
  proposalKind: string
  approval?: Exclude<keyof (typeof approvalWords)['en'], 'several'>
  slug: string
  by: string
  reason: string
  kept?: { slug: string }
}

/** What a notice says in the dashboard and in the digest. */
export function decisionSentence(notice: Decided, locale: Locale): string {
  const { proposalKind, approval, slug, by, reason, kept } = notice
  const words = proposalWords[locale].told
  if (approval) return approvalWords[locale][approval](slug, by)
  if (proposalKind === 'conflict') return words.overruled(slug, by, kept?.slug)
  return words[proposalKind === 'publish' ? 'rejected' : 'changeRejected'](slug, by, reason)
}
