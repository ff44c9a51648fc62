import { Link } from '@/app/_components/link'
import { Notice } from '@/app/_components/notice'
import { endText } from '@/app/_learning/end-text'
import { proposalPath } from '@/app/_learning/path'
import { Rejections } from '@/app/_learning/rejections'
import { getLocale } from '@/app/_page/preferences'
import { needsTidying } from '@/lib/domain/content/style'
import { standingRejections } from '@/lib/domain/proposals/proposal'
import { learningPageWords } from '@/lib/i18n/dashboard/learning-page'
import { proposalWords } from '@/lib/i18n/dashboard/proposals'
import type { LearningDetail } from '@/lib/server/learnings/views'

/** What a reader should know before the text. */
export async function Notices({ detail: { learning, proposals } }: { detail: LearningDetail }) {
  const locale = await getLocale()
  const words = learningPageWords[locale]
  return (
    <>
      {learning.end && (
        <Notice tone="warn">
          {words.ended} {endText(learning.end, locale)}
        </Notice>
      )}
      {proposals
        .filter(({ state }) => state === 'open')
        .map(({ id, leadId, kind }) => (
          <Notice key={id}>
            {words.waiting}{' '}
            <Link href={proposalPath({ id: leadId ?? id })} className="link">
              {proposalWords[locale].kinds[kind].question}
            </Link>
          </Notice>
        ))}
      <Rejections rejections={standingRejections(proposals)} />
      {needsTidying(learning.content) && <Notice tone="warn">{words.untidy}</Notice>}
    </>
  )
}
