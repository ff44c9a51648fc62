'use client'

import { useState } from 'react'
import { Option, Options, TextField } from '@/app/_components/field'
import { useWords } from '@/app/_components/locale'
import { Notice } from '@/app/_components/notice'
import { useLiveAnswer } from '@/app/_components/use-live-answer'
import { SwitchedOff } from '@/app/_learning/promotion'
import { LearningFacts, Rule } from '@/app/_learning/rule'
import type { Learning } from '@/lib/domain/learning/learning'
import { inboxWords } from '@/lib/i18n/dashboard/inbox'
import type { InboxItem } from '@/lib/server/proposals/views'
import { findMergeTargets } from './actions'

/** The field `into`: one of the similar learnings, or any that the reviewer looks up. */
export function MergeTargets({ item, similar }: { item: InboxItem; similar: Learning[] }) {
  const words = useWords(inboxWords).merging
  const [query, setQuery] = useState('')
  const [picked, setPicked] = useState('')
  const isAsked = query.trim() !== ''
  const found = useLiveAnswer(findMergeTargets, isAsked ? { id: item.proposal.id, query } : null)
  // The last answer stays until the next arrives, and Enter must not take its first hit.
  const hits = found?.ok && found.value.query === query ? found.value.targets : null
  const targets = isAsked ? (hits ?? []) : similar
  const into = targets.find(({ id }) => id === picked) ?? targets[0]
  const whyNone = isAsked && !hits && found?.ok !== false ? words.searching : words.none
  return (
    <>
      <TextField
        label={words.search}
        value={query}
        onChange={(event) => setQuery(event.target.value)}
        problem={found?.ok === false ? found.message : undefined}
        autoComplete="off"
        ref={(input) => input?.setCustomValidity(into ? '' : whyNone)}
      />
      {targets.length === 0 ? (
        <Notice role="status">{whyNone}</Notice>
      ) : (
        <Options legend={words.into}>
          {targets.map((learning) => (
            <Option
              key={learning.id}
              name="into"
              value={learning.id}
              checked={learning === into}
              onChange={() => setPicked(learning.id)}
              label={<Rule content={learning.content} />}
              hint={<LearningFacts learning={learning} />}
            />
          ))}
        </Options>
      )}
      {into && <SwitchedOff content={into.content} replaced={[item.learning, ...item.others]} />}
    </>
  )
}
