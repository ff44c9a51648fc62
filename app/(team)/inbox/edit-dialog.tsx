'use client'

import { useRouter } from 'next/navigation'
import { useRef, useState } from 'react'
import { Cancel, Dialog } from '@/app/_components/dialog'
import { Submit } from '@/app/_components/form'
import { useWords } from '@/app/_components/locale'
import { Editor, type Version } from '@/app/_learning/editor/editor'
import type { Outcome } from '@/app/_page/outcome'
import { latestVersion } from '@/app/(team)/learnings/editable'
import { useSaved } from '@/app/(team)/learnings/use-saved'
import { needsSecondPerson } from '@/lib/domain/team/publishing'
import { editorWords } from '@/lib/i18n/dashboard/editor'
import { inboxWords } from '@/lib/i18n/dashboard/inbox'
import type { Saved } from '@/lib/server/learnings/views'
import type { InboxItem } from '@/lib/server/proposals/views'
import { approveEdited, readProposal } from './actions'
import { chosenOf } from './choices'
import { idOf } from './entry'
import { seenOf } from './use-decisions'
import type { Triage } from './use-triage'

interface Props {
  item: InboxItem
  triage: Triage
  mayTranslate: boolean
}

/** "Edit and approve". What was typed stays, whatever others do to the proposal meanwhile. */
export function EditDialog({ item: shown, triage, mayTranslate }: Props) {
  const { editing, rewording } = useWords(inboxWords)
  const { meanwhile } = useWords(editorWords)
  const router = useRouter()
  const saySaved = useSaved()
  const [{ item, choice, approves }] = useState({
    item: shown,
    choice: triage.choice,
    approves: triage.may('approve'),
  })
  const isListStale = useRef(false)

  function versionOf(now: InboxItem): Version<InboxItem | Saved> {
    const { learning, wording } = chosenOf(now, choice)
    return {
      start: wording,
      subject: learning === now.learning ? { proposalId: idOf(now) } : { ref: learning.id },
      seen: now.seen,
      save: (patch) => approveEdited({ ...seenOf(now), ...choice, patch }),
    }
  }

  /** Once another reviewer has approved the proposal, the edit goes to the learning itself. */
  async function reload(): Promise<Outcome<Version<InboxItem | Saved>>> {
    const read = await readProposal(idOf(item))
    if (!read.ok) return read
    const { proposal, learning, seen } = read.value
    isListStale.current = seen !== item.seen || proposal.state !== 'open'
    if (proposal.state !== 'approved' || learning.end)
      return { ok: true, value: versionOf(read.value) }
    const latest = await latestVersion(learning.id)
    const note = meanwhile.decided(proposal.closed?.by?.name ?? '')
    return latest.ok ? { ok: true, value: { ...latest.value, note } } : latest
  }

  function close() {
    triage.setDialog(null)
    if (isListStale.current) router.refresh()
  }

  const opened = versionOf(item)
  const { title, text, submit } = approves ? editing : rewording
  const takesTwo = approves && needsSecondPerson(opened.start)
  return (
    <Dialog wide title={title} text={takesTwo ? editing.takesTwo : text} onClose={close}>
      <Editor
        opened={opened}
        reload={reload}
        mayTranslate={mayTranslate}
        onSaved={(saved) => {
          triage.setDialog(null)
          if ('outcome' in saved) saySaved(saved)
          else triage.decisions.edited(saved)
        }}
        buttons={
          <>
            <Cancel onClose={close} />
            <Submit>{submit}</Submit>
          </>
        }
      />
    </Dialog>
  )
}
