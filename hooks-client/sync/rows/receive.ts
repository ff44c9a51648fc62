import { receiveLimits } from '@/hooks-client/skills/limits'
import { receiveSkill } from '@/hooks-client/skills/receive'
import { storedById } from '@/hooks-client/store/learnings/rows'
import { updateRow } from '@/hooks-client/store/learnings/write'
import { receivePurged } from '@/hooks-client/store/repair/purge'
import type { Store } from '@/hooks-client/store/store'
import { addNotice, APPROVAL_KEY, NOTICE_DAYS } from '@/hooks-client/store/sync/notices'
import { unsentChanges } from '@/hooks-client/store/sync/queue'
import { receiveReplay } from '@/hooks-client/store/sync/replay-requests'
import { applyChanges } from '@/lib/domain/learning/changes'
import { addDays } from '@/lib/domain/time'
import { approvalWords } from '@/lib/i18n/sync/approvals'
import { rowSchema, type Row, type RowOf } from '@/lib/protocol/rows'
import { receiveLearning } from './learning'
import { receiveWithheld } from './withheld'

/** `now` is by the server's clock. */
type Receive<Kind extends Row> = (store: Store, row: Kind, now: string) => void

const HANDLERS: { [Kind in Row['kind']]: Receive<RowOf<Kind>> } = {
  learning: receiveLearning,
  counts: receiveCounts,
  withheld: receiveWithheld,
  purged: receivePurged,
  rejection: receiveRejection,
  approval: receiveApproval,
  skill: receiveSkill,
  limits: receiveLimits,
  replay: receiveReplay,
}

export function receive(store: Store, given: unknown, now: string): void {
  const row = rowSchema.safeParse(given).data
  if (row) (HANDLERS[row.kind] as Receive<Row>)(store, row, now)
  else addNotice(store, { key: 'unreadable' }, (words) => words.unreadable)
}

export function receiveCounts({ db }: Store, row: RowOf<'counts'>): void {
  const held = storedById(db, row.id)
  if (!held?.shared) return
  const { tally } = applyChanges({ ...held.learning, tally: row.tally }, unsentChanges(db, row.id))
  updateRow(db, held, { ...held.learning, tally })
}

export function receiveRejection(store: Store, row: RowOf<'rejection'>, now: string): void {
  // A first sync reads the whole feed, old news included.
  if (row.at < addDays(now, -NOTICE_DAYS)) return
  const sentence =
    row.proposalKind === 'conflict'
      ? 'overruled'
      : row.proposalKind === 'publish'
        ? 'rejected'
        : 'changeRejected'
  addNotice(store, { key: `rejection ${row.id} ${row.at}`, learningId: row.learningId }, (words) =>
    words[sentence](row.slug, row.by, row.reason),
  )
}

function receiveApproval(store: Store, row: RowOf<'approval'>, now: string): void {
  if (row.at < addDays(now, -NOTICE_DAYS)) return
  addNotice(store, { key: APPROVAL_KEY + row.id, learningId: row.learningId }, (_, language) =>
    approvalWords[language][row.approval](row.slug, row.by),
  )
}
