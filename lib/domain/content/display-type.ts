import type { Content } from './content'

/** People choose among five; a hold is stored as a flag beside the type. */
export const DISPLAY_TYPES = ['hint', 'hold', 'guard', 'directive', 'protocol'] as const
export type DisplayType = (typeof DISPLAY_TYPES)[number]

export function displayTypeOf({ type, hold }: Pick<Content, 'type' | 'hold'>): DisplayType {
  return hold && type !== 'guard' ? 'hold' : type
}

export function storedAs(displayType: DisplayType): Pick<Content, 'type' | 'hold'> {
  return displayType === 'hold' ? { type: 'hint', hold: true } : { type: displayType, hold: false }
}
