'use client'

import { cx } from '@/app/_components/cx'
import { Fold } from '@/app/_components/fold'
import { useLocale, useWords } from '@/app/_components/locale'
import { Prose } from '@/app/_components/prose'
import { Confidence, ProjectName, TypeBadge } from '@/app/_learning/badges'
import { Behaviour } from '@/app/_learning/behaviour'
import { isForceful, otherLanguage, TEXT_FIELDS } from '@/lib/domain/content/content'
import type { Learning } from '@/lib/domain/learning/learning'
import { learningWords } from '@/lib/i18n/dashboard/learning'

interface Picking {
  label: string
  keep: string
  onChoose(id: string): void
}

/** Each project's wording, in both languages, since approving binds both. With `choice` one can be picked. */
export function Copies({ copies, choice }: { copies: Learning[]; choice?: Picking }) {
  const { behaviour } = useWords(learningWords)
  const Title = choice ? 'label' : 'p'
  return (
    <div
      role={choice && 'radiogroup'}
      aria-label={choice?.label}
      className={cx('grid gap-3 sm:grid-cols-2', copies.length % 3 === 0 && 'lg:grid-cols-3')}
    >
      {copies.map((copy) => (
        <div
          key={copy.id}
          className="relative min-w-0 space-y-3 rounded-xl border border-line-strong p-4 text-sm has-checked:border-accent has-checked:ring-1 has-checked:ring-accent"
        >
          <Title
            className={cx(
              'flex items-center gap-2 font-semibold',
              choice && 'cursor-pointer after:absolute after:inset-0',
            )}
          >
            {choice && (
              <input
                type="radio"
                name="keep"
                value={copy.id}
                checked={copy.id === choice.keep}
                onChange={() => choice.onChoose(copy.id)}
                className="size-4 shrink-0 accent-accent"
              />
            )}
            <ProjectName project={copy.project} />
          </Title>
          <p className="flex gap-3 text-xs text-muted">
            <TypeBadge content={copy.content} />
            <Confidence points={copy.tally.points} />
          </p>
          <Texts copy={copy} />
          <div className="relative">
            <Fold summary={behaviour} open={isForceful(copy.content)}>
              <Behaviour wording={copy} />
            </Fold>
          </div>
        </div>
      ))}
    </div>
  )
}

function Texts({ copy: { content } }: { copy: Learning }) {
  const locale = useLocale()
  const { fields } = learningWords[locale]
  const languages = [locale, otherLanguage(locale)]
  return (
    <dl className="space-y-3">
      {TEXT_FIELDS.map((field) => {
        const sides = languages.filter((language) => content.text[language]?.[field])
        if (sides.length === 0) return null
        return (
          <div key={field} className="space-y-0.5">
            <dt className="text-xs font-medium text-muted">{fields[field]}</dt>
            {sides.map((language, index) => (
              <dd
                key={language}
                lang={language}
                className={index > 0 ? 'text-xs text-muted' : undefined}
              >
                <Prose text={content.text[language]?.[field] ?? ''} />
              </dd>
            ))}
          </div>
        )
      })}
    </dl>
  )
}
