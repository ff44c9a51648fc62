import { Link } from '@/app/_components/link'
import { RelativeTime } from '@/app/_components/relative-time'
import { Cell, Row } from '@/app/_components/table'
import { learningPath, proposalPath } from '@/app/_learning/path'
import { nameOf } from '@/app/_page/names'
import { getLocale } from '@/app/_page/preferences'
import { skillPath } from '@/app/_skill/path'
import { auditWords } from '@/lib/i18n/dashboard/audit'
import { proposalWords } from '@/lib/i18n/dashboard/proposals'
import { roleWords } from '@/lib/i18n/dashboard/roles'
import { settingName, settingValueName } from '@/lib/i18n/dashboard/setting-names'
import type { Locale } from '@/lib/i18n/words'
import type { AuditEntry } from '@/lib/server/audit/list'

export async function EntryRow({ entry }: { entry: AuditEntry }) {
  const locale = await getLocale()
  const words = auditWords[locale]
  const { action, via, personName, at } = entry
  const href = pathOf(entry)
  const about = aboutOf(entry, locale)
  return (
    <Row>
      <Cell className="font-medium">{nameOf(action, words.actions)}</Cell>
      <Cell className="wrap-anywhere">
        {href ? (
          <Link href={href} className="link">
            {about}
          </Link>
        ) : (
          about
        )}
      </Cell>
      <Cell className="wrap-anywhere text-muted">
        {[personName, via !== 'browser' && words.via[via]].filter(Boolean).join(', ')}
      </Cell>
      <Cell className="text-muted">
        <RelativeTime at={at} />
      </Cell>
    </Row>
  )
}

function pathOf({ action, subjectId: id, slug }: AuditEntry): string | null {
  if (!id || !slug) return null
  if (action.startsWith('proposal.')) return proposalPath({ id })
  if (action.startsWith('skill.')) return skillPath({ id })
  return action.startsWith('learning.') ? learningPath({ id }) : null
}

/** A project's limits are stored as "min_corrections 5, cooldown_days 14". */
function settingsOf({ key, value, project, values }: AuditEntry['detail'], locale: Locale): string {
  const pairs = key
    ? [[key, value]]
    : String(values ?? '')
        .split(', ')
        .filter(Boolean)
        .map((pair) => pair.split(' '))
  const named = pairs.map(([key, value]) => {
    const name = settingName(String(key), locale)
    return value === undefined
      ? name
      : `${name}: ${settingValueName(String(key), String(value), locale)}`
  })
  return [project, ...named].filter(Boolean).join(' · ')
}

function aboutOf({ action, detail, slug }: AuditEntry, locale: Locale): string {
  if (action.startsWith('setting.')) return settingsOf(detail, locale)
  // The link stands for these two.
  const { learningId, seen, kind, from, role, ...rest } = detail
  const roles = [from, role].flatMap((name) =>
    name ? [nameOf(String(name), roleWords[locale])] : [],
  )
  const parts = [
    kind && nameOf(String(kind), proposalWords[locale].kinds),
    slug,
    ...Object.values(rest),
    roles.join(' → '),
  ]
  return parts.filter(Boolean).join(' · ')
}
