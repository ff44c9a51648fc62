import * as z from 'zod'
import { addLearning, type AddResult } from '@/hooks-client/learnings/add'
import { closeLead } from '@/hooks-client/learnings/leads'
import { redactionLines } from '@/hooks-client/learnings/whole-text'
import type { AgentCall } from '@/hooks-client/mcp/dialogs/agent-call'
import { afterSameCorrection } from '@/hooks-client/mcp/dialogs/corrected-again'
import { askVerdict, verdictReply } from '@/hooks-client/mcp/dialogs/questions'
import { linkLearning } from '@/hooks-client/skills/evidence'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { goesUnasked, isShared } from '@/hooks-client/store/learnings/sharing'
import { pastCalls } from '@/hooks-client/store/sessions/calls'
import { dismissLead } from '@/hooks-client/store/sessions/leads'
import { readSession, updateSession } from '@/hooks-client/store/sessions/session'
import {
  CATEGORIES,
  LANGUAGES,
  LEARNING_TYPES,
  otherLanguage,
  textFor,
} from '@/lib/domain/content/content'
import { TEXT_LENGTH } from '@/lib/domain/content/style'
import { withLiteralPatterns } from '@/lib/domain/effect/guard'
import { MAX_CAPTURES_PER_SESSION } from '@/lib/domain/learning/capture'
import { parseLearningInput, type LearningInput } from '@/lib/domain/learning/input'
import { statusOf, type Learning } from '@/lib/domain/learning/learning'
import { inBothLanguages, Refusal } from '@/lib/domain/refusal'
import { replyWords } from '@/lib/i18n/agent/replies'
import type { Tool } from './tool'

/** The command that a correction is about lies among so many of the latest calls. */
const CALLS_BACK = 200

const strings = (about: string) => z.array(z.string()).optional().describe(about)

export const sideInput = z.object({
  rule: z
    .string()
    .describe(`One sentence, ${TEXT_LENGTH.least} to ${TEXT_LENGTH.mostForRule} characters`),
  mistake: z
    .string()
    .optional()
    .describe('What went wrong, and why. Omit if nothing did; never invent one'),
  correction: z.string().optional().describe('The right way, ready to copy. Needed with a mistake'),
})

export const saveLearning: Tool = {
  name: 'save_learning',
  description:
    'Save a rule that the user stated, or the lesson of a correction, in German and English and in plain words. A convention needs only its rule. The user is then asked whether it becomes a fixed rule; do not ask them yourself. Not for misunderstood requirements, one-off decisions or passing preferences.',
  alwaysLoad: true,
  // This schema only tells the agent what to send. The input is parsed by the shared reader, which
  // accepts more.
  input: z.object({
    text: z.object({ de: sideInput, en: sideInput }),
    language: z.enum(LANGUAGES).describe("The user's language"),
    topic: z.string().describe('Such as Git, Auth or CSS'),
    taskWords: strings(
      'Words that a future task would use where this matters: tools, files, symptoms',
    ),
    appliesTo: strings(
      'Only if it holds for a part of the project: globs from its root, such as apps/web/**',
    ),
    triggers: z
      .object({
        commandPatterns: strings(
          'Regular expressions from the program on, such as \\bnpm install\\b',
        ),
        pathPatterns: strings('Globs on files being read or written'),
        contentPatterns: strings('Regular expressions on the text being written'),
        toolNames: strings('Alone, any use of these tools'),
      })
      .optional(),
    examples: z
      .object({ fires: strings('The wrong way'), passes: strings('The right way') })
      .optional()
      .describe('Commands or paths on which the triggers must, and must not, fire'),
    type: z
      .enum(LEARNING_TYPES)
      .optional()
      .describe('hint (default); guard denies the call; protocol and directive open every session'),
    hold: z.boolean().optional().describe("Holds a session's first matching call back"),
    priority: z
      .number()
      .optional()
      .describe('9-10 data loss or security, 7-8 frequent, 4-6 useful, 1-3 rare'),
    category: z.enum(CATEGORIES).optional(),
    project: z.null().optional().describe('null only if the user wants it in all projects'),
    lead: z.string().optional().describe('The id of the lead that this comes from'),
    force: z.boolean().optional().describe('Only after a reply that names a similar mistake'),
  }),
  async run(call, args) {
    const words = replyWords[call.language]
    const input = inputOf(call, args)
    const result = saveInSession(call, input, args)
    const isAgain = result.outcome === 'duplicate' && result.counted
    const again = isAgain && (await afterSameCorrection(call, result.learning, input.content))
    const learning = findLearning(call.store, result.learning.id)
    const { slug } = learning
    const { appliesTo } = learning.content
    const isProposed = goesUnasked(call.store.db, learning) && isShared(call.store.db, learning.id)
    const verdict =
      statusOf(learning) === 'pending' && !isProposed ? await askVerdict(call, learning) : null
    const conflicts = result.outcome === 'added' ? result.conflicts : []
    return [
      result.outcome === 'added'
        ? words.saved(slug)
        : words.known(slug, statusOf(learning), result.counted),
      result.outcome === 'duplicate' && appliesTo && words.narrower(appliesTo.join(', ')),
      again,
      ...(result.outcome === 'added' ? redactionLines(learning.content, call.language) : []),
      isProposed && words.proposedUnasked,
      verdict && verdictReply(call, slug, verdict),
      conflicts.length > 0 && words.conflicts(conflicts.map((other) => other.slug).join(', ')),
    ]
      .filter(Boolean)
      .join(' ')
  },
}

/** Ignores any confidence that the agent sends, and marks the translation as machine-made. */
function inputOf(
  call: AgentCall,
  { confidence: _, ...args }: Record<string, unknown>,
): LearningInput {
  const input = parseLearningInput(args)
  const spoken = readSession(call.store, call.sessionKey).language
  const language =
    !args.language && spoken && input.content.text[spoken] ? spoken : input.content.language
  const latest = pastCalls(
    call.store,
    (project) => project === call.checkout.project.name,
    CALLS_BACK,
  )
  const content = withLiteralPatterns(
    input.content,
    latest.flatMap(({ command }) => command ?? []),
  )
  return {
    ...input,
    content: { ...content, language, machineTranslated: otherLanguage(language) },
  }
}

function saveInSession(
  call: AgentCall,
  input: LearningInput,
  { lead, force }: Record<string, unknown>,
): AddResult {
  return call.store.db.write(() => {
    // An audit works through what many sessions left, and the user has asked for each.
    const fromAudit = typeof lead === 'string' && dismissLead(call.store, lead)
    if (
      !fromAudit &&
      readSession(call.store, call.sessionKey).saved.length >= MAX_CAPTURES_PER_SESSION
    ) {
      throw new Refusal('rate_limited', {
        en: `A session saves at most ${MAX_CAPTURES_PER_SESSION} learnings, and this one has. Further corrections wait for the next audit.`,
        de: `Eine Sitzung speichert höchstens ${MAX_CAPTURES_PER_SESSION} Learnings; das ist erreicht. Weitere Korrekturen warten auf das nächste Audit.`,
      })
    }
    const result = addLearning(call, input, 'agent', { force: force === true })
    // The refusal rolls this transaction back, so the correction stays open for a second call.
    if (result.outcome === 'duplicate' && result.mayForce) throw similarRefusal(result.learning)
    updateSession(call.store, call.sessionKey, (session) => {
      if (result.outcome === 'added') session.saved.push(result.learning.id)
      if (!fromAudit) closeLead(call.store, session, input.content)
      if (!fromAudit && session.correctedSkill)
        linkLearning(call, session.correctedSkill, result.learning.id)
      if (!session.skill && session.taught.length === 0) session.correctedSkill = null
    })
    return result
  })
}

function similarRefusal({ slug, content }: Learning): Refusal {
  const sentence = inBothLanguages((language) =>
    replyWords[language].similar(slug, textFor(content, language).rule),
  )
  return new Refusal('duplicate', sentence)
}
