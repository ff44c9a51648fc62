import type { Content } from '@/lib/domain/content/content'

/** People choose among five; a hold is stored as a flag beside the type. */
export const MANNERS = ['hint', 'hold', 'guard', 'directive', 'protocol'] as const
export type Manner = (typeof MANNERS)[number]

export function mannerOf({ type, hold }: Pick<Content, 'type' | 'hold'>): Manner {
  return hold && type !== 'guard' ? 'hold' : type
}

export function storedAs(manner: Manner): Pick<Content, 'type' | 'hold'> {
  return manner === 'hold' ? { type: 'hint', hold: true } : { type: manner, hold: false }
}
