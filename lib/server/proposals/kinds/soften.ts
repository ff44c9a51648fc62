import { canBlock } from '@/lib/domain/content/content'
import { isActive } from '@/lib/domain/learning/learning'
import { softened } from '@/lib/domain/proposals/strictness'
import { endorse } from './endorse'
import type { Kind } from './kind'

/** A guard or a hold becomes a plain hint. */
export const soften: Kind = {
  value: 80,
  stands: ({ learning }) => isActive(learning) && canBlock(learning.content),
  wording: ({ learning: { content, project } }) => ({
    content: softened(content),
    project,
  }),
  approve: (decision) => endorse(decision),
}
