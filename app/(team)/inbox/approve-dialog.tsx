'use client'

import { useState } from 'react'
import { FormDialog } from '@/app/_components/dialog'
import { Option, Options } from '@/app/_components/field'
import { useWords } from '@/app/_components/locale'
import { Notice } from '@/app/_components/notice'
import { canBlock } from '@/lib/domain/content/content'
import { bulkWords } from '@/lib/i18n/dashboard/bulk'
import { inboxWords } from '@/lib/i18n/dashboard/inbox'
import { mergesLookAlikes } from './choices'
import type { Triage } from './use-triage'

/** For a selection that is large, or that holds look-alikes. */
export function ApproveDialog({ triage, onClose }: { triage: Triage; onClose(): void }) {
  const { approving: words, approve, several } = useWords(inboxWords)
  const { blocking } = useWords(bulkWords).approve
  const { selected, select, decisions } = triage
  const [keepsAll, setKeepsAll] = useState(true)
  const groups = selected.filter(mergesLookAlikes).length
  const blockers = selected.filter(
    ({ proposal, proposed }) => proposal.kind === 'publish' && canBlock(proposed.content),
  ).length
  return (
    <FormDialog
      title={words.title(several(selected.length))}
      text={words.text}
      submit={approve}
      action={() => decisions.sendDecisions(selected, { decision: 'approve', keepsAll })}
      onDone={(results) => {
        decisions.madeSeveral('approved', selected, results)
        select([])
      }}
      onClose={onClose}
    >
      {groups > 0 && (
        <Options legend={words.lookAlikes(groups)}>
          {[true, false].map((keeps) => (
            <Option
              key={String(keeps)}
              name="lookAlikes"
              checked={keeps === keepsAll}
              onChange={() => setKeepsAll(keeps)}
              {...(keeps ? words.keep : words.merge)}
            />
          ))}
        </Options>
      )}
      {blockers > 0 && <Notice tone="warn">{blocking(blockers)}</Notice>}
    </FormDialog>
  )
}
