'use client'

import { Checkbox } from '@/app/_components/field'
import { useLocale } from '@/app/_components/locale'
import { Notice } from '@/app/_components/notice'
import { BothLanguages } from '@/app/_learning/both-languages'
import { AttributeChanges } from '@/app/_learning/changes'
import { Rule } from '@/app/_learning/rule'
import { tidyingPageWords } from '@/lib/i18n/dashboard/tidying'
import type { Suggested } from '@/lib/server/translation/tidy'

interface Props {
  suggested: Suggested
  isTicked: boolean
  onTick(isTicked: boolean): void
}

export function SuggestionCard({ suggested, isTicked, onTick }: Props) {
  const locale = useLocale()
  const words = tidyingPageWords[locale]
  const { learning } = suggested
  if ('failed' in suggested) {
    return (
      <Notice tone="warn">
        <strong className="block font-medium">
          {words.noSuggestion}: <Rule content={learning.content} />
        </strong>
        {suggested.failed[locale]}
      </Notice>
    )
  }
  const { tidied } = suggested
  const isDropped = 'drop' in tidied
  return (
    <div className="space-y-2">
      <Checkbox
        label={
          <>
            {isDropped ? words.archive : words.rewrite}: <Rule content={learning.content} />
          </>
        }
        hint={isDropped ? tidied.drop : undefined}
        checked={isTicked}
        onChange={(event) => onTick(event.target.checked)}
      />
      {!isDropped && isTicked && (
        <div className="space-y-2 sm:pl-6.5">
          <BothLanguages content={tidied.content} before={learning.content} />
          <AttributeChanges before={learning} after={{ ...learning, ...tidied }} />
        </div>
      )}
    </div>
  )
}
