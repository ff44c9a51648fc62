import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { z } from 'zod'

export const OWN_SET = fileURLToPath(new URL('data', import.meta.url))

const text = z.string()
const texts = z.array(text)

const signal = z.enum(['correction', 'success', 'neither'])
const statement = z.object({ file: text, line: z.int() })

const SHAPES = {
  'stated-rules.jsonl': z.object({ text, rule: z.boolean(), teaches: z.boolean().optional() }),
  'signals.jsonl': z.object({ text, label: signal }),
  'sessions.jsonl': z.object({
    session: text,
    prompt: text,
    signal,
    rule: z.boolean(),
    streak: z.number(),
    single: z.boolean().optional(),
  }),
  'lessons.jsonl': z.object({
    id: text,
    category: text,
    rule_de: text,
    rule_en: text,
    mistake_de: text,
    mistake_en: text,
    correction_de: text,
    correction_en: text,
  }),
  'queries.jsonl': z.object({ text, relevant: texts }),
  'recall.json': z.object({
    learnings: z.array(z.object({ slug: text, rule: text, project: text })),
    tasks: z.array(z.object({ prompt: text, relevant: texts, project: text })),
  }),
  'guards.json': z.object({
    id: text,
    summary: text,
    problem: text,
    solution: text,
    message: text.optional(),
    triggers: z.record(text, z.unknown()),
    priority: z.number().optional(),
    confidence: z.number().optional(),
  }),
  'commands.jsonl': z.object({ command: text, fires: texts }),
  'errors.jsonl': z.object({ a: text, b: text, same: z.boolean(), type_a: text }),
  'failures.jsonl': z.object({
    calls: z.array(
      z.union([
        z.object({ command: text, ok: z.boolean(), output: text }),
        z.object({ edit: text }),
      ]),
    ),
    lesson: z.boolean(),
  }),
  'pairs.jsonl': z.object({ a: text, b: text, label: z.enum(['same', 'conflict', 'different']) }),
  'rules.jsonl': z.object({
    repo: text,
    files: texts,
    items: z.array(statement.extend({ kind: z.enum(['rule', 'fact']) })),
    actions: z.array(
      z.object({
        command: text.optional(),
        path: text.optional(),
        content: z.string().optional(),
        must: z.array(statement),
        may: z.array(statement),
      }),
    ),
  }),
  'outcomes.jsonl': z.object({
    id: text,
    lang: z.enum(['de', 'en']),
    rule: text,
    mistake: text,
    correction: text,
    triggers: z.record(text, z.unknown()),
    steps: z.array(
      z.union([
        z.object({ prompt: text }),
        z.object({ command: text }),
        z.object({ path: text, content: text }),
      ]),
    ),
    label: z.enum(['followed', 'repeated', 'unknown']),
  }),
}

export type SetFile = keyof typeof SHAPES
export type Row<File extends SetFile> = z.infer<(typeof SHAPES)[File]>

function parsed<Value>(place: string, parse: () => Value): Value {
  try {
    return parse()
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message
    throw new Error(`${place}: ${cause}`, { cause: error })
  }
}

/** The rows of one file of an evaluation set. A bad row is reported with its place. */
export function readRows<File extends SetFile>(folder: string, file: File): Row<File>[] {
  const content = readFileSync(join(folder, file), 'utf8').replace(/^\uFEFF/, '')
  const shape: z.ZodType = SHAPES[file]
  const rows = file.endsWith('.json')
    ? parsed(file, () => z.array(shape).parse([JSON.parse(content)].flat()))
    : content
        .split(/\r?\n/)
        .flatMap((line, index) =>
          line.trim()
            ? [parsed(`${file}, line ${index + 1}`, () => shape.parse(JSON.parse(line)))]
            : [],
        )
  if (rows.length === 0) throw new Error(`${file} has no rows.`)
  return rows as Row<File>[]
}
