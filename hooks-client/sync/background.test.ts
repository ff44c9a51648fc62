import { describe, expect, it } from 'vitest'
import { changeLearning } from '@/hooks-client/store/learnings/changes'
import { forgetFailures, takeNotices } from '@/hooks-client/store/sync/notices'
import { updateSyncState } from '@/hooks-client/store/sync/state'
import { happened } from '@/lib/domain/learning/happened'
import { enterAccount } from './account'
import { isSyncDue } from './background'
import { noteFailure } from './failures'
import { refusal } from './http'
import { linkProject } from './linking'
import { serverAddress } from './login'
import { addApproved, offlineLaptop } from './testing/team'

function justSynced() {
  const laptop = offlineLaptop()
  const { store, clock } = laptop
  enterAccount(store, {
    url: 'https://example.com',
    deviceId: 'd',
    personId: 'p',
    email: 'a@example.com',
  })
  linkProject(store, laptop.checkout.project)
  updateSyncState(store.db, { lastSync: clock.now().toISOString() })
  return laptop
}

const silence = () => refusal('unavailable', (words) => words.silent('https://example.com'))

describe('a background sync', () => {
  it('is never due without a login', () => {
    const laptop = offlineLaptop()
    addApproved(laptop, 'walnut bread')
    expect(isSyncDue(laptop.store, { flush: true })).toBe(false)
  })

  it.each([31_000, -31_000])('is due when the clock has moved by %i ms', (ms) => {
    const { store, clock } = justSynced()
    expect(isSyncDue(store)).toBe(false)
    clock.advance({ ms })
    expect(isSyncDue(store)).toBe(true)
  })

  it('is due at once for a learning, and for counts only when flushing', () => {
    const laptop = justSynced()
    const { store, clock } = laptop
    const { id } = addApproved(laptop, 'walnut bread')
    expect(isSyncDue(store)).toBe(true)
    store.db.run(`UPDATE outbox SET state = 'done'`)
    changeLearning(store, id, [happened('shown', clock)])
    expect([isSyncDue(store), isSyncDue(store, { flush: true })]).toEqual([false, true])
  })

  it('stays away for as long as the server asked', () => {
    const { store, clock } = justSynced()
    noteFailure(store, Object.assign(silence(), { retryAfterMs: 600_000 }))
    clock.advance({ ms: 599_000 })
    expect(isSyncDue(store)).toBe(false)
    clock.advance({ ms: 1000 })
    expect(isSyncDue(store)).toBe(true)
  })

  it('tells the user once when it has failed for a day, and afresh the next time', () => {
    const { store, clock } = justSynced()
    const failFor = (hours: number): string[] =>
      Array.from({ length: hours }).flatMap(() => {
        clock.advance({ ms: 3_600_000 })
        noteFailure(store, silence())
        return takeNotices(store, 'en')
      })
    expect(failFor(20)).toEqual([])
    expect(failFor(40)).toEqual([expect.stringMatching(/more than a day.*did not answer/)])
    forgetFailures(store)
    expect(failFor(30)).toHaveLength(1)
  })
})

it('reads an address as people paste it', () => {
  expect(serverAddress(' https://Team.example.com/devices?x=1 ')).toBe('https://team.example.com')
  expect(serverAddress('team.example.com')).toBe('https://team.example.com')
  expect(serverAddress('localhost:3000/')).toBe('http://localhost:3000')
  expect(() => serverAddress('ftp://example.com')).toThrow(/not a web address/)
})
