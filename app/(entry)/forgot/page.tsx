import { redirect } from 'next/navigation'
import { currentCall } from '@/app/_auth/session'
import { ButtonLink } from '@/app/_components/button'
import { Form } from '@/app/_components/form'
import { Notice } from '@/app/_components/notice'
import { paramOf, type PageProps } from '@/app/_page/fields'
import { getWords, titleFrom } from '@/app/_page/preferences'
import { EmailField } from '@/app/_shell/account-fields'
import { entryWords } from '@/lib/i18n/dashboard/entry'
import { resetByMailIsOn } from '@/lib/server/notifications/mail/links'
import { Panel, WideSubmit } from '../panel'
import { sendResetLink } from './actions'

export const generateMetadata = titleFrom(entryWords, (words) => words.forgot.title)

export default async function ForgotPage({ searchParams }: PageProps) {
  const { ctx } = await currentCall()
  if (!(await resetByMailIsOn(ctx))) redirect('/sign-in')
  const { forgot: words, toSignIn } = await getWords(entryWords)
  return (
    <Panel title={words.title} text={words.text}>
      {paramOf(await searchParams, 'sent') ? (
        <Notice tone="accent" role="status">
          {words.sent}
        </Notice>
      ) : (
        <Form action={sendResetLink} unsaved={false}>
          <EmailField autoFocus />
          <WideSubmit>{words.submit}</WideSubmit>
        </Form>
      )}
      <ButtonLink href="/sign-in">{toSignIn}</ButtonLink>
    </Panel>
  )
}
