import * as z from 'zod'
import { reasonSchema } from '@/lib/domain/learning/schema'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'

const givenReason = z.object({ reason: reasonSchema.trim().min(1) })

/** Rejecting, archiving and overriding each keep why it was done. */
export function requireReason(reason: string): string {
  return parseOrRefuse(givenReason, { reason }).reason
}
