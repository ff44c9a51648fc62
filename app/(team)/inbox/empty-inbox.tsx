'use client'

import { CheckCheck, SearchX } from 'lucide-react'
import { ButtonLink } from '@/app/_components/button'
import { EmptyState } from '@/app/_components/empty-state'
import { useWords } from '@/app/_components/locale'
import { commonWords } from '@/lib/i18n/dashboard/common'
import { inboxWords } from '@/lib/i18n/dashboard/inbox'
import type { InboxQuery } from '@/lib/server/inbox/views'

export function EmptyInbox({ query, isReviewer }: { query: InboxQuery; isReviewer: boolean }) {
  const words = useWords(inboxWords).empty
  const { clearFilters } = useWords(commonWords)
  if (query.kind || query.project || query.translation || query.page) {
    return (
      <EmptyState icon={SearchX} {...words.filtered}>
        <ButtonLink href="/inbox">{clearFilters}</ButtonLink>
      </EmptyState>
    )
  }
  if (query.decided) return <EmptyState icon={CheckCheck} {...words.decided} />
  return (
    <EmptyState icon={CheckCheck} {...(isReviewer ? words.done : words.member)}>
      <ButtonLink href="/devices" variant="primary">
        {words.connect}
      </ButtonLink>
      <ButtonLink href="/learnings/new">{words.write}</ButtonLink>
    </EmptyState>
  )
}
