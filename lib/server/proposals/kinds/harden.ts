import { hasTriggers } from '@/lib/domain/content/content'
import { isActive } from '@/lib/domain/learning/learning'
import { hardened } from '@/lib/domain/proposals/strictness'
import { endorse } from './endorse'
import type { Kind } from './kind'

/** A hint becomes a hold or a guard. It applies to the text as it is then, so edits do not outdate it. */
export const harden: Kind = {
  value: 80,
  stands({ proposal, learning }) {
    const { type, hold } = learning.content
    const isThatHard = type === 'guard' || (hold && proposal.hardenTo === 'hold')
    return isActive(learning) && hasTriggers(learning.content) && !isThatHard
  },
  wording: ({ proposal, learning: { content, project } }) => ({
    content: hardened(content, proposal.hardenTo),
    project,
  }),
  approve: (decision) => endorse(decision),
}
