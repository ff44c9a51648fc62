import { Checkbox, Option, Options, SelectField, TextField } from '@/app/_components/field'
import { Notice } from '@/app/_components/notice'
import { getWords, titleFrom } from '@/app/_page/preferences'
import { orRefusal, viewer } from '@/app/_page/viewer'
import { RefusedPage } from '@/app/_shell/refused-page'
import { isRefusal } from '@/lib/domain/refusal'
import { PUBLISH_POLICIES } from '@/lib/domain/team/publishing'
import { adminWords } from '@/lib/i18n/dashboard/admin'
import { settingsWords } from '@/lib/i18n/dashboard/settings'
import {
  MAX_BACKUP_HOURS,
  MAX_BACKUPS_KEPT,
  MODEL_PROVIDERS,
} from '@/lib/server/settings/definitions'
import { listSettings } from '@/lib/server/settings/settings'
import { translationAvailable } from '@/lib/server/translation/translate'
import { AdminPage } from '../admin-page'
import { LastBackup } from './last-backup'
import { SettingsForm } from './settings-form'

export const generateMetadata = titleFrom(adminWords, (words) => words.tabs.settings)

export default async function SettingsPage() {
  const { ctx, actor } = await viewer()
  const settings = await orRefusal(listSettings(ctx, actor))
  if (isRefusal(settings)) return <RefusedPage refusal={settings} />
  const { publish, model, backups, address } = await getWords(settingsWords)
  const { values, secretsSet } = settings
  const hasKey = secretsSet.includes('model_key')
  const isIncomplete = values.model_provider !== 'off' && !(await translationAvailable(ctx, actor))
  return (
    <AdminPage>
      <SettingsForm words={publish} shown={values}>
        <Options key={values.publish} legend={publish.legend}>
          {PUBLISH_POLICIES.map((policy) => (
            <Option
              key={policy}
              name="publish"
              value={policy}
              defaultChecked={policy === values.publish}
              {...publish[policy]}
            />
          ))}
        </Options>
      </SettingsForm>
      <SettingsForm words={model} shown={values}>
        <SelectField
          key={values.model_provider}
          label={model.provider}
          name="model_provider"
          defaultValue={values.model_provider}
          choices={MODEL_PROVIDERS.map((value) => ({ value, label: model.providers[value] }))}
        />
        {/* An invalid field stays in sight, since it keeps the form from being saved. */}
        <div className="space-y-4 group-has-[[value=off]:checked]:not-has-invalid:hidden">
          <TextField label={model.name} name="model_name" defaultValue={values.model_name ?? ''} />
          <TextField
            label={model.url}
            hint={model.urlHint}
            name="model_url"
            type="url"
            defaultValue={values.model_url ?? ''}
          />
          <TextField
            className="group-has-[[name=remove]:checked]:hidden"
            label={model.key}
            hint={hasKey ? model.keySet : model.keyUnset}
            name="model_key"
            type="password"
            autoComplete="new-password"
          />
        </div>
        {hasKey && <Checkbox label={model.removeKey} name="remove" value="model_key" />}
        {isIncomplete && <Notice tone="warn">{model.incomplete}</Notice>}
      </SettingsForm>
      <SettingsForm words={address} shown={values}>
        <TextField
          label={address.label}
          hint={address.hint}
          name="public_url"
          type="url"
          placeholder="https://lehrgeld.example.com"
          defaultValue={values.public_url ?? ''}
        />
      </SettingsForm>
      <SettingsForm words={backups} shown={values}>
        <LastBackup />
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField
            label={backups.every}
            hint={backups.everyHint}
            name="backup_every_hours"
            type="number"
            min={0}
            max={MAX_BACKUP_HOURS}
            required
            defaultValue={values.backup_every_hours}
          />
          <TextField
            label={backups.keep}
            hint={backups.keepHint}
            name="backup_keep"
            type="number"
            min={1}
            max={MAX_BACKUPS_KEPT}
            required
            defaultValue={values.backup_keep}
          />
        </div>
      </SettingsForm>
    </AdminPage>
  )
}
