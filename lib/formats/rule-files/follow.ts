// What a rule in its file does to the learning that it became.
import {
  canBlock,
  DERIVED_TAG,
  hasTriggers,
  otherLanguage,
  type Content,
} from '@/lib/domain/content/content'
import type { Clock } from '@/lib/domain/ids'
import type { Change } from '@/lib/domain/learning/changes'
import { BY_IMPORT, locate, restore, revise } from '@/lib/domain/learning/decisions'
import { fingerprintsOf, type Learning } from '@/lib/domain/learning/learning'
import { DECISION_REASONS } from '@/lib/domain/learning/reasons'
import { wordingsOf, type KnownRule } from './pair'
import { wordingOf } from './wording'

/** A person's edit stays until the file's own words change. What a person archived stays archived. */
export function followRule(incoming: Learning, rule: KnownRule, clock: Clock): Change[] {
  const { learning: known } = rule
  // Without the pairing, this is a copy of a rule that stands elsewhere too.
  if (incoming.id !== known.id) return []
  const located = locate(known, incoming.ruleFile ?? null)
  const hadLeft =
    known.end?.status === 'archived' && known.end.reason === DECISION_REASONS.leftItsFile.en
  if (known.end && !hadLeft) return located

  const [wanted, present] = [incoming.fingerprint, wordingOf(known.content)]
  const isUnedited = fingerprintsOf(known).includes(present)
  const wasProposed = rule.past.some(
    ({ parentId, content }) => parentId === known.revisionId && wordingOf(content) === wanted,
  )
  const isNews =
    wanted !== present && !wasProposed && (isUnedited || !wordingsOf(rule).includes(wanted))
  // Release 0.1.0 imported rules without their place and without triggers.
  const isOutdated = !known.ruleFile && wanted === present
  const isInStep = isNews || wanted === present
  return [
    ...(hadLeft ? [restore(clock)] : []),
    ...located,
    ...(isNews || isOutdated
      ? revise(known, withWordsOf(incoming.content, rule), BY_IMPORT, clock)
      : []),
    ...(isInStep && !fingerprintsOf(known).includes(wanted)
      ? [{ kind: 'alias', fingerprints: [wanted] } satisfies Change]
      : []),
  ]
}

/** Triggers and folders that a person has set are kept. */
function withWordsOf(given: Content, { learning: { content }, past }: KnownRule): Content {
  const second = otherLanguage(given.language)
  const isDerived = content.tags.includes(DERIVED_TAG) || !hasTriggers(content)
  const lastImported = past.findLast(({ author, parentId }) => author === BY_IMPORT || !parentId)
  const hasMoved = String(given.appliesTo) !== String((lastImported?.content ?? content).appliesTo)
  const hasSameWords = wordingOf({ ...content, appliesTo: given.appliesTo }) === wordingOf(given)
  return {
    ...content,
    ...(!hasSameWords && {
      language: given.language,
      text: { ...content.text, ...given.text },
      outdated: content.text[second] ? second : null,
    }),
    appliesTo: hasMoved ? given.appliesTo : content.appliesTo,
    ...(isDerived &&
      !canBlock(content) && {
        triggers: { ...given.triggers, sessionStart: content.triggers.sessionStart },
        tags: [...content.tags.filter((tag) => tag !== DERIVED_TAG), ...given.tags],
      }),
  }
}
