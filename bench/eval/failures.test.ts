import { expect, it } from 'vitest'
import { hostSession } from '@/hooks-client/hooks/testing/session'
import { listLearnings } from '@/hooks-client/store/learnings/list'
import { makeLaptop, makeRepository } from '@/hooks-client/testing/laptop'
import { playEpisode } from './failures'
import { OWN_SET, readRows } from './rows'

it('captures most lessons, and nothing else', { timeout: 60_000 }, async () => {
  const root = makeRepository()
  const episodes = readRows(OWN_SET, 'failures.jsonl')
  const captured = []
  for (const episode of episodes) {
    const laptop = makeLaptop(root)
    await playEpisode(hostSession(laptop), episode)
    if (listLearnings(laptop.store, {}).length > 0) captured.push(episode)
  }
  expect(captured.filter(({ lesson }) => !lesson)).toEqual([])
  expect(captured.length / episodes.filter(({ lesson }) => lesson).length).toBeGreaterThanOrEqual(
    0.85,
  )
})
