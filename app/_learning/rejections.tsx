'use client'

import { useWords } from '@/app/_components/locale'
import { Notice } from '@/app/_components/notice'
import { RelativeTime } from '@/app/_components/relative-time'
import type { Closed } from '@/lib/domain/proposals/proposal'
import { proposalWords } from '@/lib/i18n/dashboard/proposals'

/** Why reviewers said no before. It stays in sight when the learning is proposed again. */
export function Rejections({ rejections }: { rejections: Closed[] }) {
  const words = useWords(proposalWords)
  return rejections.map(({ at, by, reason }, index) => (
    <Notice key={index}>
      {words.rejectedBy(by?.name ?? '')}, <RelativeTime at={at} />
      {`\n${words.reason(reason ?? '')}`}
    </Notice>
  ))
}
