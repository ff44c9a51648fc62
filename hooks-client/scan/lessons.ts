// The blocks from `#lesson` to `#/lesson` that lessons-learned had the agent write.
import { conceptsOf } from '@/lib/domain/language/concepts'
import { excerpt } from '@/lib/domain/redaction/excerpt'
import type { Finding } from './finding'

const MAX_BLOCK_LENGTH = 1200

export function lessonsIn(message: string): Finding[] {
  if (!message.includes('#/lesson')) return []
  return message
    .split('#lesson')
    .slice(1)
    .flatMap((rest) => {
      const end = rest.indexOf('#/lesson')
      const text = end < 0 ? '' : excerpt(rest.slice(0, end), MAX_BLOCK_LENGTH).replaceAll('\r', '')
      const problem = field(text, 'problem|mistake')
      const isFilledIn = [problem, field(text, 'solution|fix|remediation')].every(
        (value) => value && !/^<.*>$/.test(value),
      )
      const terms = isFilledIn ? conceptsOf(problem) : []
      return terms.length ? [{ kind: 'lesson' as const, task: null, text, terms }] : []
    })
}

function field(block: string, names: string): string {
  return new RegExp(`^[ \\t]*(?:${names}):(.*)`, 'im').exec(block)?.[1]?.trim() ?? ''
}
