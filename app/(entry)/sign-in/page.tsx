import { redirect } from 'next/navigation'
import { currentCall } from '@/app/_auth/session'
import { singleSignOnProviders } from '@/app/_auth/sign-in'
import { ButtonForm } from '@/app/_components/action-button'
import { Button } from '@/app/_components/button'
import { TextField } from '@/app/_components/field'
import { Form } from '@/app/_components/form'
import { Link } from '@/app/_components/link'
import { Notice } from '@/app/_components/notice'
import { Prose } from '@/app/_components/prose'
import { paramOf, type PageProps } from '@/app/_page/fields'
import { getWords, titleFrom } from '@/app/_page/preferences'
import { returnPath } from '@/app/_page/return-path'
import { EmailField } from '@/app/_shell/account-fields'
import { entryWords } from '@/lib/i18n/dashboard/entry'
import { resetByMailIsOn } from '@/lib/server/notifications/mail/links'
import { needsSetup } from '@/lib/server/people/joining'
import { signIn, signInElsewhere } from '../actions'
import { Panel, WideSubmit } from '../panel'
import { DemoAccounts } from './demo-accounts'

export const generateMetadata = titleFrom(entryWords, (words) => words.signIn.title)

export default async function SignInPage({ searchParams }: PageProps) {
  const params = await searchParams
  const { ctx, actor } = await currentCall()
  const next = returnPath(paramOf(params, 'next'))
  if (actor.kind === 'browser') redirect(next)
  const words = (await getWords(entryWords)).signIn
  const error = paramOf(params, 'error')
  const providers = singleSignOnProviders()
  return (
    <Panel title={words.title} text={words.text}>
      {(await needsSetup(ctx)) && (
        <Notice>
          <Prose text={words.noAdminYet} />
        </Notice>
      )}
      {paramOf(params, 'password') === 'saved' && (
        <Notice tone="accent" role="status">
          {words.passwordSaved}
        </Notice>
      )}
      {error && (
        <Notice tone="danger" role="alert">
          {error === 'AccessDenied' ? words.notOnTheTeam : words.providerFailed}
        </Notice>
      )}
      <DemoAccounts next={next} />
      {providers.length > 0 && (
        <ButtonForm action={signInElsewhere} className="grid gap-2">
          <input type="hidden" name="next" value={next} />
          {providers.map(({ id, name }) => (
            <Button key={id} type="submit" name="provider" value={id} size="large">
              {words.withProvider(name)}
            </Button>
          ))}
          <p className="mt-3 flex items-center gap-3 text-xs text-muted before:grow before:border-t after:grow after:border-t">
            {words.or}
          </p>
        </ButtonForm>
      )}
      <Form action={signIn} unsaved={false}>
        <input type="hidden" name="next" value={next} />
        <EmailField autoFocus />
        <TextField
          label={words.password}
          name="password"
          type="password"
          autoComplete="current-password"
          required
        />
        <WideSubmit>{words.title}</WideSubmit>
      </Form>
      <p className="text-sm text-muted">
        {(await resetByMailIsOn(ctx)) ? (
          <Link href="/forgot" className="underline">
            {words.forgot}
          </Link>
        ) : (
          words.help
        )}
      </p>
    </Panel>
  )
}
