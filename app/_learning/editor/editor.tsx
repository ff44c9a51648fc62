'use client'

import { useState, type ReactNode } from 'react'
import { Checkbox } from '@/app/_components/field'
import { Fold } from '@/app/_components/fold'
import { Form, FormEnd, Submit } from '@/app/_components/form'
import { useLocale } from '@/app/_components/locale'
import { useLiveAnswer } from '@/app/_components/use-live-answer'
import { checkDraft } from '@/app/_learning/actions'
import { fieldLabel } from '@/app/_learning/field-label'
import type { Outcome } from '@/app/_page/outcome'
import { hasTriggers, LANGUAGES } from '@/lib/domain/content/content'
import type { Problem } from '@/lib/domain/content/style'
import type { Patch } from '@/lib/domain/learning/input'
import { isEqual } from '@/lib/domain/merge-fields'
import { editorWords } from '@/lib/i18n/dashboard/editor'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import type { Locale } from '@/lib/i18n/words'
import type { Wording } from '@/lib/server/proposals/kinds/kind'
import { draftOf, hasText, patchOf, rebaseDraft, triggersOf, type Draft } from './draft'
import { Findings } from './findings'
import { MeanwhileNotice, type Meanwhile } from './meanwhile'
import { MoreFields, PlaceFields } from './more-fields'
import type { PartProps } from './part'
import { SteeringFields } from './steering-fields'
import { TextFields } from './text-fields'

/** A text as it is stored, and the way to save an edit of it. */
export interface Version<Value> {
  start: Wording
  /** What is being edited; nothing for a new learning. */
  subject?: { ref: string } | { proposalId: string }
  /** Saving approves the whole text, so the reviewer must see any change to what this stands for. */
  seen?: string
  /** Why saving now does something else than when the editor opened. */
  note?: string
  /** `force` saves a new learning although another describes a similar mistake. */
  save(patch: Patch, force: boolean): Promise<Outcome<Value>>
}

interface Props<Value> {
  opened: Version<Value>
  /** Reads what is stored now, since someone else may have saved meanwhile. */
  reload?(): Promise<Outcome<Version<Value>>>
  projects?: string[]
  mayTranslate: boolean
  onSaved(value: Value): void
  buttons: ReactNode
}

/** Checks as you type, with the server's own rules. Saving merges what others have saved meanwhile. */
export function Editor<Value>({
  opened,
  reload,
  projects,
  mayTranslate,
  onSaved,
  buttons,
}: Props<Value>) {
  const locale = useLocale()
  const words = editorWords[locale]
  const [version, setVersion] = useState(opened)
  const { start, subject } = version
  const [draft, setDraft] = useState(() => draftOf(start))
  const [meanwhile, setMeanwhile] = useState<Meanwhile | null>(null)
  const [triedToSave, setTriedToSave] = useState(false)
  const sides = LANGUAGES.filter((language) => hasText(draft.text[language]))
  const answer = useLiveAnswer(checkDraft, sides.length > 0 ? questionOf(draft, version) : null)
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

  async function submit(form: FormData): Promise<Outcome<Value>> {
    setTriedToSave(true)
    const loaded = (await reload?.()) ?? { ok: true, value: version }
    if (!loaded.ok) return loaded
    const latest = loaded.value
    const { value: merged, clashes } = rebaseDraft(draft, start, latest.start)
    setVersion(latest)
    setDraft((typed) => rebaseDraft(typed, start, latest.start).value)
    if (clashes.length > 0 || latest.seen !== version.seen) {
      setMeanwhile({ before: start, after: latest.start, clashes })
      return { ok: false, kind: 'stale', message: latest.note ?? words.meanwhile.saveAgain }
    }
    const question = questionOf(merged, latest)
    const checked = await checkDraft(question)
    if (!checked.ok || checked.value.problems.length === 0)
      return latest.save(question.input, form.has('force'))
    const causes = new Set(checked.value.problems.map((problem) => causeOf(problem, locale)))
    return { ok: false, kind: 'invalid', message: [words.hasProblems, ...causes].join('\n') }
  }

  return (
    <Form
      action={submit}
      onDone={onSaved}
      unsaved={!isEqual(draft, draftOf(start))}
      className="space-y-6"
    >
      {meanwhile && <MeanwhileNotice {...part} meanwhile={meanwhile} />}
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
      {check && <Findings check={check} isNew={!subject} />}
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
        <FormEnd>
          {buttons}
          {!subject && check?.mayForce && (
            <Submit name="force" variant="secondary">
              {words.saveAnyway}
            </Submit>
          )}
        </FormEnd>
      </div>
    </Form>
  )
}

function questionOf(draft: Draft, { start, subject }: Version<unknown>) {
  return {
    ...subject,
    input: { ...(!subject && { project: start.project }), ...patchOf(draft, start) },
  }
}

/** Away from its field, a problem with a text says which field that is. */
function causeOf({ field, sentence }: Problem, locale: Locale): string {
  if (!field.startsWith('text.')) return sentence[locale]
  return `${fieldLabel(field, learningWords[locale])}: ${sentence[locale]}`
}
