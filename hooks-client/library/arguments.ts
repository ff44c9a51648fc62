// A program may pass anything, whatever the types say. Each refusal names the argument.
import * as z from 'zod'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import type { Options } from './api'

const optionsSchema = z.object({
  cwd: z.string().default(() => process.cwd()),
  home: z.string().optional(),
  claudeHome: z.string().optional(),
} satisfies Record<keyof Options, z.ZodType>)

export function readOptions(options: unknown): z.infer<typeof optionsSchema> {
  return parseOrRefuse(z.object({ options: optionsSchema }), { options }).options
}

export function requireTexts(given: Record<string, unknown>): void {
  parseOrRefuse(z.record(z.string(), z.string()), given)
}
