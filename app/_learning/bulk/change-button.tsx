'use client'

import { DialogButton } from '@/app/_components/dialog'
import { SelectField, TextArea, TextField } from '@/app/_components/field'
import { useWords } from '@/app/_components/locale'
import { Notice } from '@/app/_components/notice'
import { useToast } from '@/app/_components/toast'
import { textOf } from '@/app/_page/fields'
import { canBlock } from '@/lib/domain/content/content'
import type { Learning } from '@/lib/domain/learning/learning'
import { bulkWords } from '@/lib/i18n/dashboard/bulk'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import type { BulkChange, BulkResult } from '@/lib/server/inbox/views'
import { GLOBAL } from '@/lib/server/storage/facet-names'
import { changeSeveral } from './actions'
import { useBulk } from './use-bulk'

interface Props {
  kind: BulkChange['kind']
  learnings: Learning[]
  projects: string[]
  onDone(): void
}

/** Asks what the change needs, makes it to all these learnings, and says what became of them. */
export function ChangeButton({ kind, learnings, projects, onDone }: Props) {
  const words = useWords(bulkWords)
  const toast = useToast()
  const { sendInParts, causesOf } = useBulk()
  const { label, title, text, done } = words[kind]
  const seen = learnings.map(({ id, revisionId }) => ({ id, revisionId }))

  function report(results: BulkResult[]) {
    const line = (say: (count: number) => string, counts: (result: BulkResult) => unknown) => {
      const count = results.filter(counts).length
      return count > 0 ? [say(count)] : []
    }
    const lines = [
      ...line(done, ({ outcome }) => outcome === 'applied'),
      ...line(words.proposed, ({ outcome }) => outcome === 'proposed' || outcome === 'conflict'),
      ...line(words.unchanged, ({ outcome, refused }) => outcome === 'ignored' && !refused),
      ...line(words.refused, ({ refused }) => refused),
      ...causesOf(results),
    ]
    toast({ text: lines.join('\n'), failed: results.some(({ refused }) => refused) })
    onDone()
  }

  return (
    <DialogButton
      label={label}
      look={{ variant: kind === 'approve' ? 'primary' : 'secondary' }}
      title={title(learnings.length)}
      text={text}
      submit={label}
      action={(form) =>
        sendInParts(seen, (items) => changeSeveral({ items, change: changeOf(kind, form) }))
      }
      onDone={report}
    >
      <Fields {...{ kind, learnings, projects }} />
    </DialogButton>
  )
}

function Fields({ kind, learnings, projects }: Omit<Props, 'onDone'>) {
  const words = useWords(bulkWords)
  const names = useWords(learningWords)
  switch (kind) {
    case 'approve': {
      const blocking = learnings.filter(({ content }) => canBlock(content)).length
      return blocking > 0 && <Notice tone="warn">{words.approve.blocking(blocking)}</Notice>
    }
    case 'archive':
      return <TextField label={words.archive.reason} name="reason" autoComplete="off" required />
    case 'restore':
      return null
    case 'move':
      return (
        <SelectField
          label={words.move.project}
          name="project"
          choices={[
            { value: '', label: words.move.choose },
            { value: GLOBAL, label: names.everywhere },
            ...projects.map((value) => ({ value, label: value })),
          ]}
          required
        />
      )
    case 'rescope':
      return (
        <TextArea code label={names.attributes.appliesTo} hint={words.rescope.hint} name="globs" />
      )
  }
}

function changeOf(kind: BulkChange['kind'], form: FormData): BulkChange {
  if (kind === 'archive') return { kind, reason: textOf(form, 'reason') }
  if (kind === 'rescope') return { kind, appliesTo: textOf(form, 'globs').split('\n') }
  if (kind !== 'move') return { kind }
  const project = textOf(form, 'project')
  return { kind, project: project === GLOBAL ? null : project }
}
