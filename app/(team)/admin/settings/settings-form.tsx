import type { ReactNode } from 'react'
import { Form, FormEnd, Submit } from '@/app/_components/form'
import { Setting } from '@/app/_components/setting'
import { getWords } from '@/app/_page/preferences'
import { commonWords } from '@/lib/i18n/dashboard/common'
import { saveSettings } from './actions'

export async function SettingsForm({
  words,
  shown,
  actions,
  children,
}: {
  words: { title: string; text: string }
  shown: Record<string, unknown>
  /** Buttons beside "Save". */
  actions?: ReactNode
  children: ReactNode
}) {
  const common = await getWords(commonWords)
  return (
    <Setting title={words.title} text={words.text}>
      <Form
        className="group space-y-4"
        action={saveSettings.bind(null, shown)}
        reset
        done={common.saved}
      >
        {children}
        <FormEnd>
          <Submit variant="secondary">{common.save}</Submit>
          {actions}
        </FormEnd>
      </Form>
    </Setting>
  )
}
