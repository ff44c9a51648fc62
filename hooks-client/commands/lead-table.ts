import type { Lead } from '@/hooks-client/store/sessions/leads'
import { table } from '@/hooks-client/terminal/table'
import type { Language } from '@/lib/domain/content/content'
import { scanWords } from '@/lib/i18n/cli/scan'

export function leadTable(leads: Lead[], language: Language): string {
  const { columns, kinds } = scanWords[language]
  const rows = leads.map(({ times, at, kind, text }) => [
    `${times}×`,
    at.slice(0, 10),
    kinds[kind],
    text.replaceAll('\n', ' · '),
  ])
  return table(columns, rows)
}
