'use client'

import { Button } from '@/app/_components/button'
import { Link } from '@/app/_components/link'
import { useLocale, useWords } from '@/app/_components/locale'
import { Notice } from '@/app/_components/notice'
import { useAction } from '@/app/_components/use-action'
import { learningPath } from '@/app/_learning/path'
import { skillPath } from '@/app/_skill/path'
import { decisionSentence } from '@/lib/i18n/dashboard/decision-sentence'
import { proposalWords } from '@/lib/i18n/dashboard/proposals'
import type { Notice as Told } from '@/lib/server/proposals/views'
import { markRead } from './actions'

const pathOf = ({ learningId, skillId = '' }: Told) =>
  learningId ? learningPath({ id: learningId }) : skillPath({ id: skillId })

/** Tells an author on any page what reviewers have decided, until they have read it. */
export function UnreadNotices({ notices }: { notices: Told[] }) {
  const words = useWords(proposalWords).told
  const locale = useLocale()
  const { run, pending } = useAction()
  if (notices.length === 0) return null
  return (
    <section aria-label={words.title} className="border-b p-3">
      <Notice tone={notices.every(({ approval }) => approval) ? 'accent' : 'warn'}>
        <p className="mb-1 font-medium">
          {words.title}: {notices.length}
        </p>
        <ul className="mb-2 max-h-32 space-y-1 overflow-y-auto wrap-anywhere">
          {notices.map((notice) => (
            <li key={notice.id}>
              <Link href={pathOf(notice)} className="hover:underline">
                {decisionSentence(notice, locale)}
              </Link>
            </li>
          ))}
        </ul>
        <Button
          size="small"
          className="text-ink"
          aria-busy={pending}
          onClick={() => run(() => markRead(notices.map(({ id }) => id)))}
        >
          {words.read}
        </Button>
      </Notice>
    </section>
  )
}
