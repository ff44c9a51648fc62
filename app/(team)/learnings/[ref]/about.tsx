import { Facts, Section } from '@/app/_components/card'
import { Link } from '@/app/_components/link'
import { RelativeTime } from '@/app/_components/relative-time'
import { nameOf } from '@/app/_page/names'
import { getWords } from '@/app/_page/preferences'
import { isImported, type Learning } from '@/lib/domain/learning/learning'
import { shortName } from '@/lib/domain/project'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import { learningPageWords } from '@/lib/i18n/dashboard/learning-page'
import type { Facet } from '@/lib/server/storage/facet-names'

export async function About({ learning }: { learning: Learning }) {
  const { about, facts, sources, times } = await getWords(learningPageWords)
  const { attributes, categories } = await getWords(learningWords)
  const { content, origin, ruleFile, tally } = learning
  const source = isImported(learning) ? sources.import : nameOf(origin.source, sources)
  return (
    <Section title={about}>
      <Facts
        facts={[
          [
            facts.name,
            <code key="slug" className="text-xs">
              {learning.slug}
            </code>,
          ],
          [attributes.project, alike('project', [learning.project])],
          [attributes.topic, alike('topic', [content.topic])],
          [attributes.tags, alike('tag', content.tags)],
          [attributes.category, categories[content.category]],
          [facts.author, origin.author],
          [
            facts.source,
            [source, ruleFile ? `${ruleFile.file}:${ruleFile.line}` : origin.detail]
              .filter(Boolean)
              .join(': '),
          ],
          [facts.created, <RelativeTime key="created" at={learning.createdAt} />],
          [facts.lastSeen, <RelativeTime key="seen" at={tally.lastSeen} />],
          [facts.observed, times(tally.observations)],
          [facts.applied, times(tally.applied)],
          [facts.helped, tally.helped > 0 && times(tally.helped)],
          [facts.failed, tally.failed > 0 && times(tally.failed)],
        ]}
      />
    </Section>
  )
}

/** Links to the other learnings with that value. */
function alike(facet: Facet, values: (string | null)[]) {
  const links = values
    .filter((value) => value !== null)
    .map((value) => (
      <Link
        key={value}
        title={value}
        href={`/learnings?${new URLSearchParams({ [facet]: value })}`}
        className="-my-0.5 min-w-0 py-0.5 link"
      >
        {facet === 'project' ? shortName(value) : value}
      </Link>
    ))
  return links.length > 0 && <span className="flex flex-wrap gap-x-3 gap-y-1">{links}</span>
}
