import { ActionButton } from '@/app/_components/action-button'
import { Badge } from '@/app/_components/badge'
import { Section } from '@/app/_components/card'
import { CopyLine } from '@/app/_components/copy-line'
import { DialogButton } from '@/app/_components/dialog'
import { Checkbox, SelectField, TextField } from '@/app/_components/field'
import { Notice } from '@/app/_components/notice'
import { RelativeTime } from '@/app/_components/relative-time'
import { Setting } from '@/app/_components/setting'
import { Cell, Row, Table } from '@/app/_components/table'
import { getLocale, getWords } from '@/app/_page/preferences'
import { notificationPageWords } from '@/lib/i18n/dashboard/notifications'
import type { Delivery, WebhookStatus } from '@/lib/server/notifications/webhook/admin'
import { WEBHOOK_FORMATS, type SettingValues } from '@/lib/server/settings/definitions'
import { SettingsForm } from '../settings/settings-form'
import { renewSecret, retryDeliveries, testWebhook } from './actions'

interface Props {
  values: SettingValues
  status: WebhookStatus | null
}

export async function WebhookSettings({ values, status }: Props) {
  const { webhook: words, secret } = await getWords(notificationPageWords)
  const test = status && (
    <ActionButton action={testWebhook} done={words.tested}>
      {words.test}
    </ActionButton>
  )
  return (
    <>
      <SettingsForm words={words} shown={values} actions={test}>
        <TextField
          label={words.url}
          hint={status ? words.urlSet(status.host, words.formats[status.format]) : words.urlUnset}
          name="webhook_url"
          type="url"
          autoComplete="off"
        />
        <SelectField
          key={values.webhook_format}
          label={words.format}
          name="webhook_format"
          defaultValue={values.webhook_format}
          choices={WEBHOOK_FORMATS.map((value) => ({ value, label: words.formats[value] }))}
        />
        {status && <Checkbox label={words.remove} name="remove" value="webhook_url" />}
      </SettingsForm>
      {status?.format === 'json' && (
        <Setting title={secret.title} text={secret.text}>
          <div className="space-y-4">
            <CopyLine text={status.secret} />
            <DialogButton
              label={secret.renew}
              title={secret.renew}
              text={secret.renewText}
              submit={secret.renew}
              action={renewSecret}
            />
          </div>
        </Setting>
      )}
      {status && <Deliveries deliveries={status.deliveries} />}
    </>
  )
}

async function Deliveries({ deliveries }: { deliveries: Delivery[] }) {
  const locale = await getLocale()
  const words = notificationPageWords[locale].deliveries
  const retry = deliveries.some(({ cause }) => cause) && (
    <ActionButton action={retryDeliveries} done={words.retried}>
      {words.retry}
    </ActionButton>
  )
  const tones = {
    pending: 'warn',
    delivered: 'accent',
    failed: 'danger',
    unneeded: 'neutral',
  } as const
  return (
    <Section title={words.title} actions={retry}>
      {deliveries.length === 0 ? (
        <Notice>{words.none}</Notice>
      ) : (
        <Table label={words.title} columns={[words.time, words.content, words.result]}>
          {deliveries.map(({ id, createdAt, count, state, attempts, dueAt, cause }) => (
            <Row key={id}>
              <Cell>
                <RelativeTime at={createdAt} />
              </Cell>
              <Cell>{words.proposals(count)}</Cell>
              <Cell>
                <Badge tone={tones[state]}>{words.states[state]}</Badge>
                {cause && (
                  <p className="mt-1 text-muted">
                    {cause[locale]} {words.attempts(attempts)}{' '}
                    {dueAt && (
                      <>
                        {words.next} <RelativeTime at={dueAt} />
                      </>
                    )}
                  </p>
                )}
              </Cell>
            </Row>
          ))}
        </Table>
      )}
    </Section>
  )
}
