import { createHash } from 'node:crypto'
import { originalText, type Content } from './content'

/** Cortex's hash, so that the same learning is recognised across both tools. */
export function fingerprintOf(content: Content): string {
  const { rule, correction } = originalText(content)
  const joined = [content.topic ?? '', rule, correction].join(':')
  return createHash('md5').update(joined).digest('hex').slice(0, 12)
}

/** Stands for "the text that was approved": any difference in content gives another hash. */
export function contentHash(content: Content): string {
  return createHash('sha256').update(canonicalJson(content)).digest('hex').slice(0, 32)
}

export function sameContent(a: Content, b: Content): boolean {
  return canonicalJson(a) === canonicalJson(b)
}

function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, inner: unknown) =>
    inner && typeof inner === 'object' && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  )
}
