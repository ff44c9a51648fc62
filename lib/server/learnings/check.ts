// Live feedback for the editor. Nothing here writes.
import * as z from 'zod'
import { contentOf, type Content } from '@/lib/domain/content/content'
import { flawsOf } from '@/lib/domain/effect/flaws'
import { suggestedTriggers } from '@/lib/domain/instructions/derive-triggers'
import { admit, refusedAs } from '@/lib/domain/learning/admission'
import { createLearning } from '@/lib/domain/learning/create'
import {
  applyPatch,
  parseLearningInput,
  parsePatch,
  readTriggers,
  typedTriggersSchema,
} from '@/lib/domain/learning/input'
import type { Learning } from '@/lib/domain/learning/learning'
import { LIMITS } from '@/lib/domain/learning/schema'
import { problemsOf } from '@/lib/domain/learning/validation'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import { redactedPlaces } from '@/lib/domain/redaction/places'
import { isRefusal } from '@/lib/domain/refusal'
import { firesOn } from '@/lib/domain/triggers/check'
import type { Actor } from '@/lib/server/access/actor'
import { requireRole } from '@/lib/server/access/guards'
import { clockOf, type Context } from '@/lib/server/db/context'
import { itemsFor } from '@/lib/server/proposals/items'
import { findProposal, unknownProposal } from '@/lib/server/proposals/open-case'
import { candidatesFor } from '@/lib/server/storage/candidates'
import { findLearning } from '@/lib/server/storage/read'
import { visibleTo } from '@/lib/server/storage/readers'
import type { Check } from './views'

const SAMPLES_AT_ONCE = 20

const testSchema = z.object({
  triggers: typedTriggersSchema,
  samples: z.array(z.string().max(LIMITS.text)).max(SAMPLES_AT_ONCE),
})

/** `input` is a new learning, or a patch on the learning `ref` or on what a proposal would put in force. */
export async function checkLearning(
  ctx: Context,
  actor: Actor,
  { input, ...subject }: { ref?: string; proposalId?: string; input: unknown },
): Promise<Check> {
  requireRole(actor, 'member')
  const base = await baseOf(ctx, actor, subject)
  let typed: { content: Content; project?: string | null }
  try {
    typed = base ? patched(base, input) : parseLearningInput(input)
  } catch (error) {
    if (!isRefusal(error)) throw error
    const problems = [{ field: '', value: '', sentence: error.sentence }]
    return { problems, flaws: [], duplicate: null, mayForce: false, conflicts: [], redacted: [] }
  }
  const { content, project = base?.project ?? null } = typed
  const draft = createLearning({ content, project, source: 'browser' }, clockOf(ctx))
  const learning = base ? { ...draft, id: base.id, origin: base.origin } : draft
  const admission = admit(learning, visibleTo(actor, await candidatesFor(ctx, learning)))
  const problems = problemsOf(learning.content, base?.content)
  return {
    problems,
    flaws: flawsOf(learning.content).filter(
      ({ sample }) => !problems.some(({ value }) => value === sample),
    ),
    suggested: suggestedTriggers(learning.content),
    duplicate: admission.duplicate?.of ?? null,
    mayForce: admission.duplicate !== null && !refusedAs(admission, true),
    conflicts: admission.conflicts,
    redacted: redactedPlaces(learning.content),
  }
}

/** Tries commands, paths or written text with the code that the hooks run. */
export async function testTriggers(
  _ctx: Context,
  actor: Actor,
  input: { triggers: unknown; samples: string[] },
): Promise<{ sample: string; fires: boolean }[]> {
  requireRole(actor, 'member')
  const given = parseOrRefuse(testSchema, input)
  const { triggers } = contentOf({
    language: 'en',
    text: {},
    triggers: readTriggers(given.triggers),
  })
  return given.samples.map((sample) => ({ sample, fires: firesOn(triggers, sample) }))
}

async function baseOf(
  ctx: Context,
  actor: Actor,
  { ref, proposalId }: { ref?: string; proposalId?: string },
): Promise<Learning | null> {
  if (!proposalId) return ref ? findLearning(ctx, actor, ref) : null
  const [item] = await itemsFor(ctx, actor, [await findProposal(ctx, actor, proposalId)])
  if (!item) throw unknownProposal()
  return { ...item.learning, ...item.proposed }
}

function patched(base: Learning, input: unknown) {
  const patch = parsePatch(input)
  return { content: applyPatch(base.content, patch), project: patch.project }
}
