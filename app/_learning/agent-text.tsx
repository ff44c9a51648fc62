'use client'

import { useState } from 'react'
import { Section } from '@/app/_components/card'
import { useLocale } from '@/app/_components/locale'
import { Segment, Segments } from '@/app/_components/segments'
import { LANGUAGES, type Language } from '@/lib/domain/content/content'
import { agentText, type Deliverable } from '@/lib/domain/delivery/text'
import { learningWords } from '@/lib/i18n/dashboard/learning'

/** Made by the very function that the hooks use. */
export function AgentText({ learning, heading }: { learning: Deliverable; heading?: 'h3' }) {
  const locale = useLocale()
  const words = learningWords[locale]
  const [chosen, choose] = useState<Language>()
  const shown = chosen ?? locale
  const languages = (
    <Segments label={words.agent.title}>
      {LANGUAGES.map((language) => (
        <Segment
          key={language}
          type="button"
          aria-pressed={language === shown}
          onClick={() => choose(language)}
        >
          {words.languages[language]}
        </Segment>
      ))}
    </Segments>
  )
  return (
    <Section {...words.agent} heading={heading} actions={languages}>
      <pre
        lang={shown}
        className="rounded-xl border bg-sunken p-4 text-xs leading-5 wrap-anywhere whitespace-pre-wrap"
      >
        {agentText(learning, shown, learning.content.examples.fires[0])}
      </pre>
    </Section>
  )
}
