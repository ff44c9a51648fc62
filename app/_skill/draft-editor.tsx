'use client'

import { Sparkles } from 'lucide-react'
import { useState } from 'react'
import { Button } from '@/app/_components/button'
import { FormDialog } from '@/app/_components/dialog'
import { TextArea } from '@/app/_components/field'
import { Fold } from '@/app/_components/fold'
import { useLocale } from '@/app/_components/locale'
import { Notice } from '@/app/_components/notice'
import { useLiveAnswer } from '@/app/_components/use-live-answer'
import { useModel } from '@/app/_components/use-model'
import type { Outcome } from '@/app/_page/outcome'
import { commonWords } from '@/lib/i18n/dashboard/common'
import { editorWords } from '@/lib/i18n/dashboard/editor'
import { skillPageWords } from '@/lib/i18n/dashboard/skills'
import { skillWords } from '@/lib/i18n/skills/skills'
import type { SkillDetail, SkillSummary } from '@/lib/server/skills/views'
import { measure, rebaseDraft, saveDraft } from './actions'
import { seenOfSkill } from './seen'
import { TextDiff } from './text-diff'

interface Props {
  detail: SkillDetail
  onSaved?(skill: SkillSummary): void
  onClose(): void
}

/** The server measures the text while it is typed. */
export function DraftEditor({ detail, onSaved, onClose }: Props) {
  const locale = useLocale()
  const words = skillPageWords[locale].editor
  const names = skillWords[locale]
  const [common, merging] = [commonWords[locale], editorWords[locale].meanwhile]
  const { proposal, text } = detail.skill
  // The draft is based on the proposal that was opened, even if the page is rendered afresh.
  const [{ seen, start }, setBase] = useState({
    seen: seenOfSkill(detail),
    start: (proposal?.base === text ? proposal.content : text) ?? '',
  })
  const [content, setContent] = useState(start)
  const [meanwhile, setMeanwhile] = useState<{ before: string; clashes: string[] } | null>(null)
  const model = useModel('draft-skill', (draft) => {
    if (content === start || confirm(common.replaceTyped)) setContent(draft)
  })

  /** If someone else has saved meanwhile, their changes are merged into the text and shown. */
  async function save(form: FormData): Promise<Outcome<SkillDetail>> {
    const saved = await saveDraft(seen, form)
    if (saved.ok || saved.kind !== 'stale') return saved
    const rebased = await rebaseDraft({ id: seen.id, start, content })
    if (!rebased.ok) return rebased
    const { value, clashes, latest } = rebased.value
    setBase({ seen: { ...seen, seen: rebased.value.seen }, start: latest })
    setContent(value)
    setMeanwhile({ before: start, clashes })
    return { ...saved, message: merging.saveAgain }
  }

  const measured = useLiveAnswer(measure, { id: seen.id, content })
  const problems = measured?.ok
    ? measured.value.breaches.map(({ sentence }) => sentence[locale]).join('\n')
    : measured?.message
  return (
    <FormDialog
      wide
      title={seen.seen ? words.title : words.write}
      text={words.text}
      submit={words.submit}
      done={words.done}
      action={save}
      unsaved={content !== start}
      onDone={onSaved}
      onClose={onClose}
    >
      {meanwhile && (
        <>
          <Notice tone="warn">
            {meanwhile.clashes.length > 0
              ? [words.clashes, ...meanwhile.clashes].join('\n')
              : words.merged}
          </Notice>
          <Fold summary={merging.changes} open>
            <TextDiff before={meanwhile.before} after={start} />
          </Fold>
        </>
      )}
      <TextArea
        code
        label={words.label}
        name="content"
        value={content}
        onChange={(event) => setContent(event.target.value)}
      />
      <div className="flex min-h-8 flex-wrap items-center justify-between gap-2">
        <p role="status" className="text-sm font-medium tabular-nums">
          {names.change}: {measured?.ok ? names.percent(measured.value.changePercent) : '…'}
        </p>
        {detail.may.askModel && (
          <Button
            aria-busy={model.pending}
            onClick={() => (model.pending ? model.stop() : model.ask({ id: seen.id }))}
          >
            <Sparkles />
            {model.pending ? common.stopWaiting : words.askModel}
          </Button>
        )}
      </div>
      {model.refusal && (
        <Notice tone="danger" role="alert">
          {model.refusal}
        </Notice>
      )}
      {problems && <Notice tone="warn">{problems}</Notice>}
    </FormDialog>
  )
}
