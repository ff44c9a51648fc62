'use client'

import { Bot } from 'lucide-react'
import { useState } from 'react'
import { Badge } from '@/app/_components/badge'
import { Button } from '@/app/_components/button'
import { TextArea } from '@/app/_components/field'
import { useWords } from '@/app/_components/locale'
import { useModel } from '@/app/_components/use-model'
import { useLanguages } from '@/app/_learning/use-languages'
import {
  otherLanguage,
  TEXT_FIELDS,
  type Language,
  type TextField,
} from '@/lib/domain/content/content'
import { isRequired, TEXT_LENGTH } from '@/lib/domain/content/style'
import { isEqual } from '@/lib/domain/merge-fields'
import { commonWords } from '@/lib/i18n/dashboard/common'
import { editorWords } from '@/lib/i18n/dashboard/editor'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import { hasText } from './draft'
import type { PartProps } from './part'

interface Props extends PartProps {
  /** Gets the focus, and must be filled if neither side is. */
  first: Language
  mayTranslate: boolean
}

export function TextFields(props: Props) {
  return (
    <div className="grid gap-x-6 gap-y-3 md:grid-cols-2">
      {useLanguages().map((language) => (
        <Side key={language} language={language} {...props} />
      ))}
    </div>
  )
}

function Side({
  language,
  first,
  mayTranslate,
  draft,
  change,
  problemAt,
}: Props & { language: Language }) {
  const words = useWords(editorWords)
  const names = useWords(learningWords)
  const common = useWords(commonWords)
  const [typingIn, setTypingIn] = useState<TextField | null>(null)
  const from = otherLanguage(language)
  const text = draft.text[language]
  const isNeeded = hasText(text) || (language === first && !hasText(draft.text[from]))

  const [askedAt, setAskedAt] = useState(text)
  const model = useModel('translate-text', (translated) => {
    if (!isEqual(text, askedAt) && !confirm(common.replaceTyped)) return
    change({ text: { ...draft.text, [language]: translated }, machine: language, inStep: false })
  })

  function translate() {
    setAskedAt(text)
    model.ask({ from, text: draft.text[from] })
  }

  /** Every sentence is too short at first, which is no fault while it is being typed. */
  function noteOn(field: TextField) {
    const note = problemAt(`text.${language}.${field}`)
    const isUnfinished = field === typingIn && text[field].length < TEXT_LENGTH.least
    return isUnfinished ? { hint: note } : { problem: note }
  }

  function type(field: TextField, value: string) {
    change({
      text: { ...draft.text, [language]: { ...text, [field]: value } },
      machine: draft.machine === language ? null : draft.machine,
    })
  }

  return (
    <div
      role="group"
      aria-label={names.languages[language]}
      className="row-span-4 grid min-w-0 grid-rows-subgrid"
    >
      <div className="flex min-h-9 flex-wrap items-center gap-x-2 border-b font-semibold">
        {names.languages[language]}
        {!isNeeded && <span className="text-sm font-normal text-muted">({common.optional})</span>}
        {draft.machine === language && <Badge tone="warn">{names.translations.machine}</Badge>}
        {mayTranslate && hasText(draft.text[from]) && draft.machine === null && (
          <Button
            variant="quiet"
            size="small"
            className="ml-auto"
            aria-busy={model.pending}
            onClick={model.pending ? model.stop : translate}
          >
            <Bot />
            {model.pending ? common.stopWaiting : words.translate}
          </Button>
        )}
        {model.refusal && (
          <p role="alert" className="w-full pb-2 text-sm font-normal text-danger">
            {model.refusal}
          </p>
        )}
      </div>
      {TEXT_FIELDS.map((field) => (
        <TextArea
          key={field}
          name={`${language}.${field}`}
          lang={language}
          label={names.fields[field]}
          optional={!isRequired(text, field)}
          placeholder={editorWords[language].hints[field]}
          value={text[field]}
          onChange={(event) => type(field, event.target.value)}
          onFocus={() => setTypingIn(field)}
          onBlur={() => setTypingIn(null)}
          {...noteOn(field)}
          required={isNeeded && field === 'rule'}
          data-autofocus={(language === first && field === 'rule') || undefined}
        />
      ))}
    </div>
  )
}
