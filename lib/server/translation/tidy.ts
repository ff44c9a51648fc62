// The admin's model tidies imported learnings. Nothing changes until a person has confirmed it.
import * as z from 'zod'
import { LANGUAGES, type Language } from '@/lib/domain/content/content'
import type { Learning } from '@/lib/domain/learning/learning'
import {
  asPatch,
  MAX_TIDYING_BATCH,
  suggestionSchema,
  tidied,
  TIDYING_INSTRUCTIONS,
  tidyingTask,
  type Suggestion,
  type Tidied,
} from '@/lib/domain/learning/tidying'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import { isRefusal, Refusal, type Sentence } from '@/lib/domain/refusal'
import { HOUR_MS } from '@/lib/domain/time'
import type { Actor } from '@/lib/server/access/actor'
import { requireRole } from '@/lib/server/access/guards'
import { countAttempt } from '@/lib/server/access/rate-limit'
import { inTransaction, type Context } from '@/lib/server/db/context'
import { editLearning } from '@/lib/server/learnings/edit'
import { archiveLearning } from '@/lib/server/learnings/lifecycle'
import type { ChangeOutcome } from '@/lib/server/learnings/views'
import { findLearning } from '@/lib/server/storage/read'
import { askModel, UNUSABLE } from './model'

/** A batch is split, so that each answer comes within the model's time limit. */
const PER_QUESTION = 4
const MAX_TOKENS = 8000
/** For each person, since every batch may cost money. */
const BATCHES = { name: 'tidy', attempts: 60, windowMs: HOUR_MS }

const batchOf = <Item extends z.ZodType>(item: Item) => z.array(item).max(MAX_TIDYING_BATCH)
const askedSchema = z.object({ ids: batchOf(z.string()), language: z.enum(LANGUAGES) })
const confirmedSchema = batchOf(z.object({ revisionId: z.string(), suggestion: suggestionSchema }))

export type Suggested = { learning: Learning } & (
  { suggestion: Suggestion; tidied: Tidied } | { failed: Sentence }
)

/** Saves nothing. A suggestion that is refused goes back to the model once, with the cause. */
export async function suggestTidying(
  ctx: Context,
  actor: Actor,
  input: { ids: string[]; language: Language },
): Promise<Suggested[]> {
  const person = requireRole(actor, 'member')
  const { ids, language } = parseOrRefuse(askedSchema, input)
  const learnings: Learning[] = []
  for (const id of ids) learnings.push(await findLearning(ctx, actor, id))
  await countAttempt(ctx, BATCHES, person.id)

  const first = await ask(
    ctx,
    learnings.map((learning) => ({ learning })),
    language,
  )
  const again = await ask(
    ctx,
    first.filter((each) => 'failed' in each),
    language,
  ).catch((error: unknown) => (isRefusal(error) ? [] : Promise.reject(error)))
  return first.map((each) => again.find(({ learning }) => learning === each.learning) ?? each)
}

/** All or nothing. Each change takes effect at once or becomes a proposal, like any other. */
export async function applyTidying(
  ctx: Context,
  actor: Actor,
  input: { items: { revisionId: string; suggestion: Suggestion }[] },
): Promise<ChangeOutcome[]> {
  requireRole(actor, 'member')
  const items = parseOrRefuse(confirmedSchema, input.items)
  return inTransaction(ctx, async (ctx) => {
    const outcomes: ChangeOutcome[] = []
    for (const { revisionId: baseRevisionId, suggestion } of items) {
      const learning = await findLearning(ctx, actor, suggestion.id)
      if (learning.revisionId !== baseRevisionId) {
        throw new Refusal('stale', {
          de: `„${learning.slug}“ hat sich inzwischen geändert; es wurde nichts übernommen. Wähle es ab und versuche es noch einmal.`,
          en: `"${learning.slug}" has changed meanwhile, so nothing was applied. Untick it and try again.`,
        })
      }
      const [ref, result] = [learning.id, tidied(learning, suggestion)]
      const saved = await ('drop' in result
        ? archiveLearning(ctx, actor, { ref, reason: result.drop })
        : editLearning(ctx, actor, { ref, baseRevisionId, patch: asPatch(result.content) }))
      outcomes.push(saved.outcome)
    }
    return outcomes
  })
}

async function ask(
  ctx: Context,
  asked: { learning: Learning; failed?: Sentence }[],
  language: Language,
): Promise<Suggested[]> {
  const instructions = [
    TIDYING_INSTRUCTIONS,
    `Write the reason in "drop" in ${language === 'de' ? 'German' : 'English'}. "refused" says what was wrong with your earlier suggestion.`,
    'Answer with only a JSON array of the suggestions.',
  ].join('\n\n')
  const questions = Array.from({ length: Math.ceil(asked.length / PER_QUESTION) }, (_, index) =>
    asked.slice(index * PER_QUESTION, (index + 1) * PER_QUESTION),
  )
  const answers = questions.map(async (part) => {
    const tasks = part.map(({ learning, failed }) => ({
      ...tidyingTask(learning),
      refused: failed?.en,
    }))
    const text = JSON.stringify(tasks)
    const said = listIn(await askModel(ctx, { instructions, text, mostTokens: MAX_TOKENS }))
    return part.map(({ learning }) => judged(learning, said))
  })
  return (await Promise.all(answers)).flat()
}

function judged(learning: Learning, said: { id?: unknown }[]): Suggested {
  const given = said.find(({ id }) => id === learning.slug)
  if (!given) return { learning, failed: UNUSABLE }
  try {
    const suggestion = { ...parseOrRefuse(suggestionSchema, given), id: learning.id }
    return { learning, suggestion, tidied: tidied(learning, suggestion) }
  } catch (error) {
    if (isRefusal(error)) return { learning, failed: error.sentence }
    throw error
  }
}

/** Models like to wrap their JSON in a code fence or a sentence, and to write null for "none". */
function listIn(said: string): { id?: unknown }[] {
  try {
    const json = said.slice(said.indexOf('['), said.lastIndexOf(']') + 1)
    return z
      .array(z.looseObject({}))
      .parse(JSON.parse(json, (_, value: unknown) => value ?? undefined))
  } catch {
    return []
  }
}
