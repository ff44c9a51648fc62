import { Pencil } from 'lucide-react'
import { ButtonLink } from '@/app/_components/button'
import { Section } from '@/app/_components/card'
import { Page } from '@/app/_components/page'
import { EffectPanel } from '@/app/_effect/effect-panel'
import { AgentText } from '@/app/_learning/agent-text'
import { Behaviour } from '@/app/_learning/behaviour'
import { BothLanguages } from '@/app/_learning/both-languages'
import { learningPath } from '@/app/_learning/path'
import { LearningFacts, LearningLinks, Rule } from '@/app/_learning/rule'
import { TriggerTester } from '@/app/_learning/trigger-tester'
import type { PageProps } from '@/app/_page/fields'
import { getLocale, getWords } from '@/app/_page/preferences'
import { viewer } from '@/app/_page/viewer'
import { hasTriggers, textFor } from '@/lib/domain/content/content'
import type { Learning } from '@/lib/domain/learning/learning'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import { learningPageWords } from '@/lib/i18n/dashboard/learning-page'
import { learningsWords } from '@/lib/i18n/dashboard/learnings'
import { listSkills } from '@/lib/server/skills/read'
import { translationAvailable } from '@/lib/server/translation/translate'
import { About } from './about'
import { Lifecycle } from './lifecycle'
import { loadLearning } from './load'
import { Notices } from './notices'
import { Revisions } from './revisions'
import { Timeline } from './timeline'
import { TranslationRemedies } from './translation-remedies'

type Props = PageProps<{ ref: string }>

export async function generateMetadata({ params }: Props) {
  const { learning } = await loadLearning((await params).ref)
  return { title: textFor(learning.content, await getLocale()).rule }
}

export default async function LearningPage({ params }: Props) {
  const { ctx, actor } = await viewer()
  const detail = await loadLearning((await params).ref)
  const { learning, may, supersededBy } = detail
  const words = await getWords(learningPageWords)
  const isEmbeddable = may.end && learning.audience === 'team'
  const project = learning.project ?? undefined
  const skills = isEmbeddable ? await listSkills(ctx, actor, { project }) : []
  const back = { href: '/learnings', label: (await getWords(learningsWords)).title }
  const edit = may.edit && (
    <ButtonLink href={`${learningPath(learning)}/edit`}>
      <Pencil />
      {words.edit}
    </ButtonLink>
  )
  const remedies = may.edit && (
    <TranslationRemedies
      learning={learning}
      mayTranslate={await translationAvailable(ctx, actor)}
    />
  )
  return (
    <Page
      title={<Rule content={learning.content} />}
      text={<LearningFacts learning={learning} />}
      back={back}
      actions={edit}
    >
      <div className="grid gap-x-10 gap-y-8 xl:grid-cols-[minmax(0,1fr)_17rem]">
        <div className="min-w-0 space-y-8">
          <div className="space-y-3">
            <Notices detail={detail} />
            <BothLanguages content={learning.content} remedies={remedies} />
          </div>
          <Related title={words.conflicts} learnings={detail.conflicts} />
          <Related title={words.replacedBy} learnings={supersededBy ? [supersededBy] : []} />
          <EffectPanel tally={learning.tally} />
          <Section title={(await getWords(learningWords)).behaviour}>
            <Behaviour wording={learning} />
            {hasTriggers(learning.content) && (
              <TriggerTester triggers={learning.content.triggers} />
            )}
          </Section>
          <AgentText learning={learning} />
          <Timeline learning={learning} steps={detail.steps} />
          <Revisions
            learning={learning}
            revisions={detail.revisions}
            mayRestore={may.edit !== null}
          />
          <Related title={words.replaces} learnings={detail.supersedes} />
        </div>
        <div className="min-w-0 space-y-8">
          <About learning={learning} />
          <Lifecycle id={learning.id} may={may} skills={skills} />
        </div>
      </div>
    </Page>
  )
}

function Related({ title, learnings }: { title: string; learnings: Learning[] }) {
  return (
    learnings.length > 0 && (
      <Section title={title}>
        <LearningLinks learnings={learnings} />
      </Section>
    )
  )
}
