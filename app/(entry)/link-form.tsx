import { Link2Off } from 'lucide-react'
import type { ReactNode } from 'react'
import { currentCall } from '@/app/_auth/session'
import { ButtonLink } from '@/app/_components/button'
import { EmptyState } from '@/app/_components/empty-state'
import { Checkbox } from '@/app/_components/field'
import { Form, type FormProps } from '@/app/_components/form'
import { getLocale } from '@/app/_page/preferences'
import { orRefusal } from '@/app/_page/viewer'
import { EmailField, NewPasswordField } from '@/app/_shell/account-fields'
import { isRefusal } from '@/lib/domain/refusal'
import { entryWords } from '@/lib/i18n/dashboard/entry'
import { openLink } from '@/lib/server/people/links'
import { Panel, WideSubmit } from './panel'

interface Props extends Pick<FormProps<void>, 'action'> {
  purpose: 'setup' | 'invite' | 'reset'
  token: string
  /** Fields besides the address and the new password. */
  children?: ReactNode
}

/** The form behind a one-time link, or why that link no longer works. */
export async function LinkForm({ purpose, token, action, children }: Props) {
  const { ctx } = await currentCall()
  const locale = await getLocale()
  const { deadLink, toSignIn, [purpose]: words } = entryWords[locale]
  const link = await orRefusal(openLink(ctx, { purpose, token }))
  if (isRefusal(link)) {
    return (
      <EmptyState icon={Link2Off} heading="h1" title={deadLink} text={link.sentence[locale]}>
        <ButtonLink href="/sign-in">{toSignIn}</ButtonLink>
      </EmptyState>
    )
  }
  return (
    <Panel title={words.title} text={words.text}>
      <Form action={action} unsaved={false}>
        <input type="hidden" name="token" value={token} />
        {children}
        {purpose === 'setup' ? <EmailField /> : <EmailField value={link.email} readOnly />}
        <NewPasswordField isFirst={purpose !== 'reset'} />
        {purpose === 'reset' && (
          <Checkbox name="disconnect" {...entryWords[locale].reset.disconnect} />
        )}
        <WideSubmit>{words.submit}</WideSubmit>
      </Form>
    </Panel>
  )
}
