import type * as z from 'zod'
import { inBothLanguages, Refusal, type Sentence } from '@/lib/domain/refusal'
import { causeOfIssue } from './causes'

const CAUSES_NAMED = 5

/** The value as the schema reads it, or a refusal that names each wrong field. */
export function parseOrRefuse<Output>(schema: z.ZodType<Output>, value: unknown): Output {
  const result = schema.safeParse(value)
  if (result.success) return result.data
  const causes = (language: keyof Sentence): string =>
    (
      schema.safeParse(value, { error: (issue) => causeOfIssue(issue)[language] }).error?.issues ??
      []
    )
      .flatMap(innermost)
      .slice(0, CAUSES_NAMED)
      .map(({ path, message }) => (path.length ? `${path.join('.')}: ${message}` : message))
      .join(' ')
  throw new Refusal('invalid', inBothLanguages(causes))
}

/** For a union, reports the problems of the variant that the value matches best. */
function innermost(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  if (issue.code !== 'invalid_union') return [issue]
  const [faults, ...others] = issue.errors.filter(
    (form) => !form.some(({ code, path }) => code === 'invalid_type' && path.length === 0),
  )
  if (!faults || others.length > 0) return [issue]
  return faults.flatMap((fault) => innermost({ ...fault, path: [...issue.path, ...fault.path] }))
}
