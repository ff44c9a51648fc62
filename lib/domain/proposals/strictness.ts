import type { Content } from '@/lib/domain/content/content'
import type { Request } from './proposal'

export function hardened(content: Content, to: Request['hardenTo']): Content {
  return to === 'hold' ? { ...content, hold: true } : { ...content, type: 'guard', hold: false }
}

export function softened(content: Content): Content {
  return { ...content, type: content.type === 'guard' ? 'hint' : content.type, hold: false }
}
