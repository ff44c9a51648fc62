'use client'

import { Section } from '@/app/_components/card'
import { LearningLinks } from '@/app/_learning/rule'
import { useWords } from '@/app/_components/locale'
import type { Skill } from '@/lib/domain/refinement/skill'
import { skillPageWords } from '@/lib/i18n/dashboard/skills'
import type { SkillDetail } from '@/lib/server/skills/views'
import { TextDiff } from './text-diff'

/** The proposal or the approved change, and the learnings behind it. */
export function Change({ detail: { skill, learnings, editedOut } }: { detail: SkillDetail }) {
  const words = useWords(skillPageWords)
  const edit = skill.proposal ?? skill.approved
  const offered = learnings.filter(({ id }) => edit?.graduating.includes(id))
  const staying = offered.filter(({ id }) => editedOut.includes(id))
  const graduating = offered.filter((learning) => !staying.includes(learning))
  const linked = learnings.filter((learning) => !offered.includes(learning))
  return (
    <>
      {edit && (
        <Section {...headingOf(skill, words.proposal)}>
          <TextDiff before={edit.base} after={edit.content} />
          {graduating.length > 0 && (
            <>
              <p className="text-sm">{words.proposal.graduates}</p>
              <LearningLinks learnings={graduating} />
            </>
          )}
          {staying.length > 0 && (
            <>
              <p className="text-sm">{words.proposal.editedOut}</p>
              <LearningLinks learnings={staying} />
            </>
          )}
        </Section>
      )}
      {linked.length > 0 && (
        <Section title={words.evidence.learnings}>
          <LearningLinks learnings={linked} />
        </Section>
      )}
    </>
  )
}

function headingOf({ proposal, approved }: Skill, words: typeof skillPageWords.en.proposal) {
  if (!proposal) {
    const title = approved?.restores ? words.rollbackTitle(approved.restores) : words.approvedTitle
    return { title, text: words.approvedBy(approved?.by ?? '') }
  }
  const name = proposal.author?.name ?? ''
  const by = {
    lehrgeld: words.byLehrgeld,
    agent: words.byAgent(name),
    person: words.byPerson(name),
  }
  return { title: words.title, text: by[proposal.drafter] }
}
