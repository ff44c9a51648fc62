import {
  loadSharing,
  loadSkill,
  saveSkill,
  updateSharing,
} from '@/hooks-client/store/skills/records'
import type { Store } from '@/hooks-client/store/store'
import { addNotice } from '@/hooks-client/store/sync/notices'
import { queuedCorrections } from '@/hooks-client/store/sync/queue'
import { latest } from '@/lib/domain/time'
import { skillNoticeWords } from '@/lib/i18n/skills/notices'
import type { RowOf } from '@/lib/protocol/rows'

/** The team's evidence and proposal replace the laptop's. What the user said stays with them. */
export function receiveSkill(store: Store, row: RowOf<'skill'>): void {
  const { db } = store
  const { project, name, proposal, approved, dismissed } = row
  const held = loadSkill(db, row)
  const own = new Map(held.corrections.map((correction) => [correction.id, correction]))
  const theirs = new Set(row.corrections.map(({ id }) => id))
  const sent = new Set(loadSharing(db, row).sentIds)
  const queued = queuedCorrections(store)
  const isOnItsWay = (id: string): boolean => !theirs.has(id) && (!sent.has(id) || queued.has(id))
  const corrections = [
    ...row.corrections.map((correction) => own.get(correction.id) ?? correction),
    ...held.corrections.filter(({ id }) => isOnItsWay(id)),
  ]
  const isSameRound = corrections.some(({ id }) => own.has(id))
  saveSkill(db, project, {
    ...held,
    corrections,
    learningIds: isSameRound ? held.learningIds : [],
    proposal: proposal && { ...proposal, author: null, learningIds: [] },
    approved: approved && { ...approved, graduating: [] },
    refinedAt: row.refinedAt ? latest(row.refinedAt, held.refinedAt) : held.refinedAt,
  })
  updateSharing(db, row, {
    teamText: row.text,
    claim: row.claim,
    teamEffect: row.effect,
    ...(!approved && { lastStep: null }),
    sentIds: [...new Set([...theirs, ...(isSameRound ? sent : [])])],
  })
  if (!dismissed) return
  addNotice(store, { key: `skill dismissed ${dismissed.id}` }, (_, language) =>
    skillNoticeWords[language].dismissed(name, dismissed.by, dismissed.reason),
  )
}
