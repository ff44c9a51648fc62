import { Archive, Ban, Equal, Minus, Pencil, Plus } from 'lucide-react'
import { Badge } from '@/app/_components/badge'
import { getWords } from '@/app/_page/preferences'
import { importWords } from '@/lib/i18n/dashboard/import'
import type { RowOutcome } from '@/lib/server/import-export/views'

const LOOKS = {
  new: { icon: Plus, tone: 'accent' },
  changed: { icon: Pencil, tone: 'warn' },
  known: { icon: Equal, tone: 'neutral' },
  refused: { icon: Ban, tone: 'danger' },
  removed: { icon: Archive, tone: 'warn' },
  skipped: { icon: Minus, tone: 'neutral' },
} as const

export async function OutcomeBadge({ outcome }: { outcome: RowOutcome }) {
  const { icon: Icon, tone } = LOOKS[outcome]
  return (
    <Badge tone={tone} className="min-w-max">
      <Icon />
      {(await getWords(importWords)).outcomes[outcome].name}
    </Badge>
  )
}
