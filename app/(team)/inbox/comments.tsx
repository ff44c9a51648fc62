'use client'

import { useState } from 'react'
import { Avatar } from '@/app/_components/avatar'
import { Section } from '@/app/_components/card'
import { TextArea } from '@/app/_components/field'
import { Form, FormEnd, Submit } from '@/app/_components/form'
import { useWords } from '@/app/_components/locale'
import { Prose } from '@/app/_components/prose'
import { RelativeTime } from '@/app/_components/relative-time'
import { inboxWords } from '@/lib/i18n/dashboard/inbox'
import type { Comment } from '@/lib/server/inbox/views'
import { comment } from './actions'
import { COMMENT_FIELD } from './use-triage'

export const COMMENTS = 'comments'

/** By proposal, so that an unsent comment is still there after a look at another one. */
const unsent = new Map<string, string>()

// Leaving the field gives the keys back to the list.
const leave = () => document.getElementById(COMMENT_FIELD)?.blur()

export function Comments({ id, comments }: { id: string; comments: Comment[] }) {
  const words = useWords(inboxWords).comments
  const [typed, setTyped] = useState(unsent.get(id) ?? '')
  function type(text: string) {
    unsent.set(id, text)
    setTyped(text)
  }
  function finish() {
    type('')
    leave()
  }
  return (
    <Section id={COMMENTS} title={words.title} heading="h3">
      {comments.map(({ id, author, at, text }) => (
        <div key={id} className="flex gap-3">
          <Avatar name={author} />
          <div className="min-w-0">
            <p className="text-sm text-muted">
              <span className="font-medium text-ink">{author}</span> · <RelativeTime at={at} />
            </p>
            <Prose text={text} />
          </div>
        </div>
      ))}
      <Form
        action={(form) => comment(id, form)}
        onDone={finish}
        unsaved={typed !== ''}
        className="space-y-2"
      >
        <TextArea
          id={COMMENT_FIELD}
          name="text"
          label={words.label}
          placeholder={words.placeholder}
          hideLabel
          required
          value={typed}
          onChange={(event) => type(event.target.value)}
          onKeyDown={({ key }) => key === 'Escape' && leave()}
        />
        <FormEnd>
          <Submit variant="secondary">{words.send}</Submit>
        </FormEnd>
      </Form>
    </Section>
  )
}
