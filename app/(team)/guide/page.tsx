import { Inbox, Laptop, Pencil } from 'lucide-react'
import { Facts, Section } from '@/app/_components/card'
import { NextSteps } from '@/app/_components/next-steps'
import { Page } from '@/app/_components/page'
import { DISPLAY_TYPES } from '@/lib/domain/content/display-type'
import { getWords, titleFrom } from '@/app/_page/preferences'
import { viewer } from '@/app/_page/viewer'
import { Story } from '@/app/_shell/story'
import { guideWords } from '@/lib/i18n/dashboard/guide'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import { roleWords } from '@/lib/i18n/dashboard/roles'
import { reviews } from '@/lib/server/storage/readers'

export const generateMetadata = titleFrom(guideWords, (words) => words.title)

/** Where an invitation leads. */
export default async function GuidePage() {
  const { actor } = await viewer()
  const words = await getWords(guideWords)
  const { displayTypes, confidence, confidenceMeaning } = await getWords(learningWords)
  const role = (await getWords(roleWords))[actor.person.role]
  const steps = [
    ...(reviews(actor) ? [{ ...words.review, icon: Inbox, href: '/inbox' }] : []),
    { ...words.write, icon: Pencil, href: '/learnings/new' },
    { ...words.connect, icon: Laptop, href: '/devices' },
  ]
  return (
    <Page title={words.title} text={words.text}>
      <div className="grid gap-x-12 gap-y-7 xl:grid-cols-[25rem_minmax(0,1fr)]">
        <Story />
        <Section title={words.role(role.name)}>
          <NextSteps steps={steps} />
        </Section>
      </div>
      <Section title={words.glossary}>
        <Facts facts={[...Object.entries(words.terms), [confidence, confidenceMeaning]]} />
      </Section>
      <Section title={words.types}>
        <Facts
          facts={DISPLAY_TYPES.map((displayType) => [
            displayTypes[displayType].name,
            displayTypes[displayType].meaning,
          ])}
        />
      </Section>
    </Page>
  )
}
