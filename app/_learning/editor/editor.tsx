'use client'

import { useState, type ReactNode } from 'react'
import { Checkbox } from '@/app/_components/field'
import { Fold } from '@/app/_components/fold'
import { Form, FormEnd } from '@/app/_components/form'
import { useLocale } from '@/app/_components/locale'
import { useLiveAnswer } from '@/app/_components/use-live-answer'
import { checkDraft } from '@/app/_learning/actions'
import { nameOf } from '@/app/_page/names'
import type { Outcome, Refused } from '@/app/_page/outcome'
import { hasTriggers, LANGUAGES } from '@/lib/domain/content/content'
import type { Problem } from '@/lib/domain/content/style'
import type { Patch } from '@/lib/domain/learning/input'
import { editorWords } from '@/lib/i18n/dashboard/editor'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import type { Locale } from '@/lib/i18n/words'
import type { Wording } from '@/lib/server/proposals/kinds/kind'
import { draftOf, hasText, patchOf, triggersOf } from './draft'
import { Findings } from './findings'
import { MoreFields, PlaceFields } from './more-fields'
import type { PartProps } from './part'
import { SteeringFields } from './steering-fields'
import { TextFields } from './text-fields'

interface Props<Value> {
  /** Must stay the same while the editor is open. */
  start: Wording
  /** What is being edited; nothing for a new learning. */
  subject?: { ref: string } | { proposalId: string }
  projects?: string[]
  mayTranslate: boolean
  save(patch: Patch): Promise<Outcome<Value>>
  onSaved(value: Value): void
  onRefused?(refused: Refused): void
  buttons: ReactNode
}

/** Checks as you type, with the server's own rules. */
export function Editor<Value>({
  start,
  subject,
  projects,
  mayTranslate,
  save,
  onSaved,
  onRefused,
  buttons,
}: Props<Value>) {
  const locale = useLocale()
  const words = editorWords[locale]
  const [draft, setDraft] = useState(() => draftOf(start))
  const [triedToSave, setTriedToSave] = useState(false)
  const patch = { ...(!subject && { project: start.project }), ...patchOf(draft, start) }
  const sides = LANGUAGES.filter((language) => hasText(draft.text[language]))
  const question = { ...subject, input: patch }
  const answer = useLiveAnswer(checkDraft, sides.length > 0 ? question : null)
  const check = answer?.ok ? answer.value : null
  // Show no errors for fields that the user has not reached yet.
  const problems = (check?.problems ?? []).filter(
    ({ field, value }) => triedToSave || value || field === 'triggers',
  )

  const part: PartProps = {
    draft,
    change: (update) =>
      setDraft((now) => ({ ...now, ...(typeof update === 'function' ? update(now) : update) })),
    problemAt: (path) =>
      problems
        .filter(({ field }) => field === path)
        .map(({ sentence }) => sentence[locale])
        .join(' ') || undefined,
  }

  async function submit(): Promise<Outcome<Value>> {
    setTriedToSave(true)
    const checked = await checkDraft(question)
    if (!checked.ok || checked.value.problems.length === 0) return save(patch)
    const causes = new Set(checked.value.problems.map((problem) => causeOf(problem, locale)))
    return { ok: false, kind: 'invalid', message: [words.hasProblems, ...causes].join('\n') }
  }

  return (
    <Form action={submit} onDone={onSaved} onRefused={onRefused} className="space-y-6">
      <TextFields
        {...part}
        first={start.content.text[locale] || !subject ? locale : start.content.language}
        mayTranslate={mayTranslate}
      />
      {sides.length === 2 && (subject || draft.machine) && (
        <Checkbox
          label={words.inStep}
          hint={words.inStepHint}
          checked={draft.inStep}
          onChange={(event) => part.change({ inStep: event.target.checked })}
        />
      )}
      {check && <Findings check={check} />}
      <PlaceFields {...part} projects={projects} isNew={!subject} />
      <SteeringFields
        {...part}
        suggested={check?.suggested}
        triggers={triggersOf(draft, start)}
        unfolded={
          hasTriggers(start.content) ||
          draft.displayType === 'guard' ||
          draft.displayType === 'hold'
        }
      />
      <Fold summary={words.more}>
        <MoreFields {...part} />
      </Fold>
      <div className="sticky bottom-0 border-t bg-surface py-3 in-[dialog]:-bottom-6 in-[dialog]:-mb-6">
        <FormEnd>{buttons}</FormEnd>
      </div>
    </Form>
  )
}

/** Away from its field, a problem with a text says which field that is. */
function causeOf({ field, sentence }: Problem, locale: Locale): string {
  const [part, language = '', name = ''] = field.split('.')
  if (part !== 'text' || !name) return sentence[locale]
  const { fields, languages } = learningWords[locale]
  return `${nameOf(name, fields)} (${nameOf(language, languages)}): ${sentence[locale]}`
}
