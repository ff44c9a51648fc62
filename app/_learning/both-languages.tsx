'use client'

import { Check, Languages, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { Badge } from '@/app/_components/badge'
import { cx } from '@/app/_components/cx'
import { useWords } from '@/app/_components/locale'
import { Prose } from '@/app/_components/prose'
import { WordDiff } from '@/app/_components/word-diff'
import { TEXT_FIELDS, type Content, type Language } from '@/lib/domain/content/content'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import { useLanguages } from './use-languages'

const FIELD_MARKS = {
  rule: null,
  mistake: <X className="size-3.5 text-danger" />,
  correction: <Check className="size-3.5 text-accent" />,
}

interface Props {
  content: Content
  /** Shows what changed since this. */
  before?: Content
  /** Buttons for a side that is missing, outdated or unchecked. */
  remedies?: ReactNode
}

/** German and English side by side, aligned field by field. */
export function BothLanguages(props: Props) {
  return (
    <div className="@container">
      <div className="grid overflow-hidden rounded-xl border shadow-card @xl:grid-cols-2 @xl:divide-x">
        {useLanguages().map((language) => (
          <Side key={language} language={language} {...props} />
        ))}
      </div>
    </div>
  )
}

function Side({ language, content, before, remedies }: Props & { language: Language }) {
  const words = useWords(learningWords)
  const text = content.text[language]
  const old = before?.text[language]
  // A convention has only its rule.
  const sides = [content, before].flatMap((each) => Object.values(each?.text ?? {}))
  const fields = TEXT_FIELDS.filter((field) => sides.some((side) => side[field]))
  const flaw = flawOf(content, language)
  const help = flaw && (
    <>
      <p className="text-sm text-muted">{words.translationHelp[flaw]}</p>
      {remedies && <div className="flex flex-wrap justify-center gap-2">{remedies}</div>}
    </>
  )
  return (
    <div
      role="group"
      aria-label={words.languages[language]}
      className={cx(
        'row-span-5 grid min-w-0 grid-rows-subgrid *:min-w-0',
        flaw === 'missing' && '@max-xl:order-last',
      )}
    >
      <div className="-mt-px flex h-9 items-center gap-2 border-y bg-sunken px-4 text-sm font-medium">
        {words.languages[language]}
        {content.language === language && <Badge>{words.original}</Badge>}
        {flaw && <Badge tone="warn">{words.translations[flaw]}</Badge>}
      </div>
      {text || old ? (
        <>
          {fields.map((field) => (
            <div key={field} className="px-4 pt-3.5">
              <p className="mb-0.5 flex items-center gap-1 text-xs font-medium text-muted">
                {FIELD_MARKS[field]}
                {words.fields[field]}
              </p>
              <p lang={language} className={field === 'rule' ? 'font-medium' : undefined}>
                <Field now={text?.[field] ?? ''} old={before && (old?.[field] ?? '')} />
              </p>
            </div>
          ))}
          <div className="row-start-5 flex flex-col items-start gap-2 px-4 pb-4 not-empty:pt-4">
            {help}
          </div>
        </>
      ) : (
        <div className="row-span-4 flex flex-col items-center justify-center gap-3 p-6 text-center">
          <Languages className="size-5 text-muted" />
          {help}
        </div>
      )}
    </div>
  )
}

function Field({ now, old = now }: { now: string; old?: string }) {
  return old === now ? <Prose text={now || '–'} /> : <WordDiff before={old} after={now} />
}

function flawOf(content: Content, language: Language) {
  if (!content.text[language]) return 'missing'
  if (content.outdated === language) return 'outdated'
  return content.machineTranslated === language ? 'machine' : null
}
