import { SelectField } from '@/app/_components/field'
import { Notice } from '@/app/_components/notice'
import { getWords, titleFrom } from '@/app/_page/preferences'
import { orRefusal, viewer } from '@/app/_page/viewer'
import { RefusedPage } from '@/app/_shell/refused-page'
import { LANGUAGES } from '@/lib/domain/content/content'
import { isRefusal } from '@/lib/domain/refusal'
import { adminWords } from '@/lib/i18n/dashboard/admin'
import { notificationPageWords } from '@/lib/i18n/dashboard/notifications'
import { listMailFailures } from '@/lib/server/notifications/mail/admin'
import { getWebhookStatus } from '@/lib/server/notifications/webhook/admin'
import { listSettings } from '@/lib/server/settings/settings'
import { AdminPage } from '../admin-page'
import { SettingsForm } from '../settings/settings-form'
import { MailSettings } from './mail'
import { WebhookSettings } from './webhook'

export const generateMetadata = titleFrom(adminWords, (words) => words.tabs.notifications)

export default async function NotificationsPage() {
  const { ctx, actor } = await viewer()
  const settings = await orRefusal(listSettings(ctx, actor))
  if (isRefusal(settings)) return <RefusedPage refusal={settings} />
  const { language, noPublicUrl } = await getWords(notificationPageWords)
  const { values, secretsSet } = settings
  const webhook = await getWebhookStatus(ctx, actor)
  return (
    <AdminPage>
      {!values.public_url && (webhook || values.smtp_host) && (
        <Notice tone="warn">{noPublicUrl}</Notice>
      )}
      <WebhookSettings values={values} status={webhook} />
      <MailSettings
        values={values}
        hasPassword={secretsSet.includes('smtp_password')}
        failures={await listMailFailures(ctx, actor)}
      />
      <SettingsForm words={language} shown={values}>
        <SelectField
          key={values.message_language}
          label={language.label}
          name="message_language"
          defaultValue={values.message_language}
          choices={LANGUAGES.map((value) => ({ value, label: language.choices[value] }))}
        />
      </SettingsForm>
    </AdminPage>
  )
}
