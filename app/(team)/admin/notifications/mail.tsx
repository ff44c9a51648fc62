import { ActionButton } from '@/app/_components/action-button'
import { Section } from '@/app/_components/card'
import { Checkbox, SelectField, TextField } from '@/app/_components/field'
import { Notice } from '@/app/_components/notice'
import { RelativeTime } from '@/app/_components/relative-time'
import { Cell, Row, Table } from '@/app/_components/table'
import { getWords } from '@/app/_page/preferences'
import { notificationPageWords } from '@/lib/i18n/dashboard/notifications'
import { SMTP_SECURITIES, type SettingValues } from '@/lib/server/settings/definitions'
import { SettingsForm } from '../settings/settings-form'
import { testMail } from './actions'

interface Props {
  values: SettingValues
  hasPassword: boolean
  failures: { recipient: string; at: Date; cause: string }[]
}

export async function MailSettings({ values, hasPassword, failures }: Props) {
  const { mail: words, failures: failed, deliveries } = await getWords(notificationPageWords)
  const test = values.smtp_host && values.smtp_from && (
    <ActionButton action={testMail} done={words.tested}>
      {words.test}
    </ActionButton>
  )
  return (
    <>
      <SettingsForm words={words} shown={values} actions={test}>
        <TextField
          label={words.host}
          hint={words.hostHint}
          name="smtp_host"
          placeholder="smtp.example.com"
          defaultValue={values.smtp_host ?? ''}
        />
        <SelectField
          key={values.smtp_security}
          label={words.security}
          name="smtp_security"
          defaultValue={values.smtp_security}
          choices={SMTP_SECURITIES.map((value) => ({ value, label: words.securities[value] }))}
        />
        <TextField
          label={words.port}
          hint={words.portHint}
          name="smtp_port"
          inputMode="numeric"
          defaultValue={values.smtp_port ?? ''}
        />
        <TextField
          label={words.from}
          name="smtp_from"
          type="email"
          defaultValue={values.smtp_from ?? ''}
        />
        <TextField
          label={words.user}
          name="smtp_user"
          autoComplete="off"
          defaultValue={values.smtp_user ?? ''}
        />
        <TextField
          label={words.password}
          hint={hasPassword ? words.passwordSet : undefined}
          name="smtp_password"
          type="password"
          autoComplete="new-password"
        />
        {hasPassword && (
          <Checkbox label={words.removePassword} name="remove" value="smtp_password" />
        )}
        {values.smtp_host && !values.smtp_from && <Notice tone="warn">{words.incomplete}</Notice>}
      </SettingsForm>
      {failures.length > 0 && (
        <Section title={failed.title}>
          <Table label={failed.title} columns={[deliveries.time, failed.recipient, failed.cause]}>
            {failures.map(({ recipient, at, cause }) => (
              <Row key={recipient}>
                <Cell>
                  <RelativeTime at={at} />
                </Cell>
                <Cell className="wrap-anywhere">{recipient}</Cell>
                <Cell className="wrap-anywhere text-muted">{cause}</Cell>
              </Row>
            ))}
          </Table>
        </Section>
      )}
    </>
  )
}
