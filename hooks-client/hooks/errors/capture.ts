// A failure and what then worked become an `error` learning.
import type { Hook } from '@/hooks-client/hooks/context/hook'
import type { Call } from '@/hooks-client/hosts/event'
import { hasFixFor, ruleAgainst } from '@/hooks-client/learnings/withheld'
import { storeLearning } from '@/hooks-client/store/learnings/changes'
import { isPurged } from '@/hooks-client/store/learnings/purged'
import type { OpenFailure } from '@/hooks-client/store/sessions/session'
import {
  contentOf,
  type Content,
  type Language,
  type LearningText,
} from '@/lib/domain/content/content'
import { TEXT_LENGTH } from '@/lib/domain/content/style'
import { defaultFix } from '@/lib/domain/errors/fixes'
import { judgeFix } from '@/lib/domain/errors/judge'
import { MAX_CAPTURES_PER_SESSION } from '@/lib/domain/learning/capture'
import { createLearning, firstRevision } from '@/lib/domain/learning/create'
import { cut } from '@/lib/domain/text'
import { fixWords } from '@/lib/i18n/agent/fixes'

const HEADLINE_IN_RULE = 56
const STALE_TEXT =
  /not found in|not find an exact match|^no match found|not been read|modified since/i

type Words = (typeof fixWords)[Language]
type Remedy = (words: Words) => { brief: string; whole: string }

export function captureFix(hook: Hook, failure: OpenFailure, attempt: string, call: Call): void {
  if (call.kind !== 'write' && call.command === undefined) return
  const remedy =
    call.kind === 'write' ? editRemedy(failure, call) : commandRemedy(hook, failure, attempt)
  if (!remedy || !failure.headline) return
  const { store, checkout } = hook
  const content = contentFor(failure, call, remedy, hook.language)
  const learning = createLearning(
    { content, project: checkout.project.name, source: 'error' },
    store.clock,
  )
  hook.changeSession((session) => {
    if (session.fixesCaptured >= MAX_CAPTURES_PER_SESSION) return
    if (hasFixFor(hook, failure.signature) || isPurged(store, [learning.fingerprint])) return
    storeLearning(store, learning, { revisions: [firstRevision(learning)] }, checkout.project.name)
    session.fixesCaptured++
  })
}

function commandRemedy(hook: Hook, failure: OpenFailure, worked: string): Remedy | null {
  const judgement = judgeFix({ ...failure, failed: failure.attempt, worked })
  if ('objection' in judgement || ruleAgainst(hook, judgement.commands)) return null
  const commands = judgement.commands.map(asCode).join(', ')
  return (words) => ({ brief: words.run(commands), whole: words[judgement.use](commands) })
}

function editRemedy({ type, headline }: OpenFailure, { replacesAllBy }: Call): Remedy | null {
  if (type === 'multiple_matches')
    return (words) => (replacesAllBy ? words.replaceAll(replacesAllBy) : words.moreContext)
  return STALE_TEXT.test(headline) ? (words) => words.readAgain : null
}

function contentFor(failure: OpenFailure, call: Call, remedy: Remedy, language: Language): Content {
  const headline = visible(failure.headline)
  const side = (words: Words): LearningText => ({
    rule: withinRuleLength(words, headline, remedy(words).brief),
    mistake: words.mistake(call.kind === 'write' ? call.tool : asCode(failure.attempt), headline),
    correction: remedy(words).whole,
  })
  return contentOf({
    language,
    text: { de: side(fixWords.de), en: side(fixWords.en) },
    category: 'error',
    topic: failure.type,
    key: failure.signature,
    tags: [`tool:${call.tool.toLowerCase()}`],
    errorSignature: failure.signature,
    errorType: failure.type,
    ...defaultFix(failure.type),
  })
}

function withinRuleLength(words: Words, headline: string, brief: string): string {
  const error = cut(headline, HEADLINE_IN_RULE)
  const rule = words.rule(error, brief)
  return rule.length <= TEXT_LENGTH.mostForRule ? rule : words.rule(error, words.seeCorrection)
}

function asCode(command: string): string {
  return `\`${visible(command)}\``
}

/** No learning may hold hidden characters, and a tool's output is full of them. */
function visible(text: string): string {
  return text.replace(/(?!\n)[\p{Cc}\p{Cf}]/gu, ' ')
}
