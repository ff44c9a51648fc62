'use client'

import { Keyboard } from 'lucide-react'
import { IconButton } from '@/app/_components/button'
import { FilterChip, SortChip } from '@/app/_components/filters'
import { useWords } from '@/app/_components/locale'
import { Tabs } from '@/app/_components/tabs'
import { facetChoices } from '@/app/_learning/facet-choices'
import { inboxWords } from '@/lib/i18n/dashboard/inbox'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import { proposalWords } from '@/lib/i18n/dashboard/proposals'
import { INBOX_SORTS, type Inbox, type InboxQuery } from '@/lib/server/inbox/views'
import { GLOBAL } from '@/lib/server/storage/facet-names'

interface Props {
  inbox: Inbox
  query: InboxQuery
  total: number
  onHelp(): void
}

export function QueueHeader({ inbox: { facets, total: counted }, query, total, onHelp }: Props) {
  const words = useWords(inboxWords)
  const names = useWords(learningWords)
  const { kinds } = useWords(proposalWords)
  const tabs = [
    { href: '/inbox', label: words.views.open, current: !query.decided },
    { href: '/inbox?view=decided', label: words.views.decided, current: Boolean(query.decided) },
  ]
  return (
    <div>
      <div className="flex items-center gap-2 pt-3 pr-2 pl-4">
        <h1 className="text-xl font-semibold">{words.title}</h1>
        <span className="grow pt-0.5 text-muted tabular-nums">
          {total > 0 && `${total}${counted.capped ? '+' : ''}`}
        </span>
        <IconButton
          icon={Keyboard}
          label={words.keys.title}
          aria-keyshortcuts="?"
          onClick={onHelp}
          className="max-lg:hidden"
        />
      </div>
      <div className="*:px-4">
        <Tabs label={words.title} tabs={tabs} />
      </div>
      {!query.decided && (
        <div className="flex flex-wrap gap-1.5 border-b px-4 py-2.5 empty:hidden">
          <FilterChip
            name="kind"
            label={words.filters.kind}
            choices={facetChoices(facets.kind, kinds)}
          />
          <FilterChip
            name="project"
            label={names.attributes.project}
            choices={facetChoices(facets.project, { [GLOBAL]: names.everywhere })}
          />
          <FilterChip
            name="translation"
            label={words.filters.translation}
            choices={facetChoices(facets.translation, names.translations)}
          />
          {total > 1 && (
            <SortChip orders={INBOX_SORTS.map((value) => ({ value, label: words.sorts[value] }))} />
          )}
        </div>
      )}
    </div>
  )
}
