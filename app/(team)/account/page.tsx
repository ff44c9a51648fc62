import { Checkbox, TextField } from '@/app/_components/field'
import { Form, FormEnd, Submit } from '@/app/_components/form'
import { Notice } from '@/app/_components/notice'
import { Page } from '@/app/_components/page'
import { Setting } from '@/app/_components/setting'
import { getWords, titleFrom } from '@/app/_page/preferences'
import { viewer } from '@/app/_page/viewer'
import { NameField, NewPasswordField } from '@/app/_shell/account-fields'
import { LanguageSwitch, ThemeSwitch } from '@/app/_shell/switches'
import { accountWords } from '@/lib/i18n/dashboard/account'
import { commonWords } from '@/lib/i18n/dashboard/common'
import { roleWords } from '@/lib/i18n/dashboard/roles'
import { wantsDigest } from '@/lib/server/notifications/mail/reader'
import { hasPassword } from '@/lib/server/people/passwords'
import { saveDigest, saveName, savePassword } from './actions'

export const generateMetadata = titleFrom(accountWords, (words) => words.title)

export default async function AccountPage() {
  const { ctx, actor } = await viewer()
  const words = await getWords(accountWords)
  const common = await getWords(commonWords)
  const role = (await getWords(roleWords))[actor.person.role]
  const digest = await wantsDigest(ctx, actor)
  return (
    <Page title={words.title} text={`${actor.person.email} · ${role.name}`}>
      <Setting {...words.profile}>
        <Form action={saveName} done={common.saved}>
          <NameField defaultValue={actor.person.name} />
          <FormEnd>
            <Submit variant="secondary">{common.save}</Submit>
          </FormEnd>
        </Form>
      </Setting>
      <Setting {...words.look}>
        <div className="flex flex-wrap gap-3">
          <LanguageSwitch spelledOut />
          <ThemeSwitch spelledOut />
        </div>
      </Setting>
      {digest !== null && (
        <Setting {...words.digest}>
          <Form action={saveDigest} done={common.saved}>
            <Checkbox label={words.wantsDigest} name="digest" defaultChecked={digest} />
            <FormEnd>
              <Submit variant="secondary">{common.save}</Submit>
            </FormEnd>
          </Form>
        </Setting>
      )}
      <Setting {...words.password}>
        {(await hasPassword(ctx, actor)) ? (
          <Form action={savePassword} done={words.passwordChanged} reset>
            <input hidden readOnly autoComplete="username" value={actor.person.email} />
            <TextField
              label={words.currentPassword}
              name="current"
              type="password"
              autoComplete="current-password"
              required
            />
            <NewPasswordField />
            <FormEnd>
              <Submit variant="secondary">{words.changePassword}</Submit>
            </FormEnd>
          </Form>
        ) : (
          <Notice>{words.noPassword}</Notice>
        )}
      </Setting>
    </Page>
  )
}
