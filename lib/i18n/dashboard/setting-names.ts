import type { Locale } from '../words'
import { limitWords } from './limits'
import { notificationPageWords } from './notifications'
import { settingsWords } from './settings'

/** The label under which the dashboard shows a setting. One without a form keeps its key. */
export function settingName(key: string, locale: Locale): string {
  const { publish, model, backups, address } = settingsWords[locale]
  const { labels, enabled } = limitWords[locale]
  const { language, webhook, secret, mail } = notificationPageWords[locale]
  const names: Record<string, string> = {
    ...labels,
    enable_learning: enabled,
    publish: publish.legend,
    public_url: address.title,
    backup_every_hours: backups.every,
    backup_keep: backups.keep,
    model_provider: model.provider,
    model_name: model.name,
    model_url: model.url,
    model_key: model.key,
    message_language: language.label,
    webhook_url: webhook.url,
    webhook_format: `${webhook.title}: ${webhook.format}`,
    webhook_secret: secret.title,
    smtp_host: mail.host,
    smtp_port: `SMTP: ${mail.port}`,
    smtp_security: `SMTP: ${mail.security}`,
    smtp_from: mail.from,
    smtp_user: `SMTP: ${mail.user}`,
    smtp_password: mail.password,
  }
  return Object.hasOwn(names, key) ? (names[key] ?? key) : key
}

/** A setting's stored value in the words of its form. */
export function settingValueName(key: string, value: string, locale: Locale): string {
  const { publish, model, values } = settingsWords[locale]
  const { language, webhook, mail } = notificationPageWords[locale]
  const choices: Record<string, Record<string, string>> = {
    publish: { review: publish.review.label, author: publish.author.label },
    model_provider: model.providers,
    message_language: language.choices,
    webhook_format: webhook.formats,
    smtp_security: mail.securities,
    enable_learning: { true: values.on, false: values.off },
  }
  return value === 'null' ? values.empty : (choices[key]?.[value] ?? value)
}
