'use client'

import { useState } from 'react'
import { Section } from '@/app/_components/card'
import { FormDialog } from '@/app/_components/dialog'
import { useWords } from '@/app/_components/locale'
import { Notice } from '@/app/_components/notice'
import { useToast } from '@/app/_components/toast'
import { Behaviour } from '@/app/_learning/behaviour'
import { BothLanguages } from '@/app/_learning/both-languages'
import { promotedWith, SwitchedOff, TypeChoice, type Choice } from '@/app/_learning/promotion'
import { projectWords } from '@/lib/i18n/dashboard/projects'
import { proposalWords } from '@/lib/i18n/dashboard/proposals'
import type { RecurringRule } from '@/lib/server/projects/views'
import { promote } from './actions'
import { Copies } from './copies'

/** The copies, the choice among them, and the rule that comes of it. */
export function PromoteDialog({ rule, onClose }: { rule: RecurringRule; onClose(): void }) {
  const words = useWords(projectWords).compare
  const { choose } = useWords(proposalWords)
  const toast = useToast()
  const [choice, setChoice] = useState<Choice>({})
  const { id, seen, copies, waiting } = rule
  const { learning, type, content, chosenBy } = promotedWith(copies, waiting, choice)
  return (
    <FormDialog
      wide
      title={words.title}
      text={words.choose}
      submit={words.promote}
      action={() => promote({ id, seen, keep: learning.id, type })}
      onDone={({ outcome }) =>
        toast({ text: outcome === 'applied' ? words.applied : choose.waits })
      }
      onClose={onClose}
    >
      {chosenBy && <Notice>{choose.chosenBy(chosenBy.name)}</Notice>}
      <Copies
        copies={copies}
        choice={{
          label: words.wording,
          keep: learning.id,
          onChoose: (keep) => setChoice({ ...choice, keep }),
        }}
      />
      <TypeChoice copies={copies} type={type} onChoose={(type) => setChoice({ ...choice, type })} />
      <Section title={words.result} heading="h3">
        <BothLanguages content={content} />
        <Behaviour wording={{ content, project: null }} />
      </Section>
      <SwitchedOff content={content} replaced={copies} />
    </FormDialog>
  )
}
