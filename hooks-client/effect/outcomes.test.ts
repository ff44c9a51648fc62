import { expect, it, onTestFinished, vi } from 'vitest'
import { hostSession, note, rule } from '@/hooks-client/hooks/testing/session'
import { overrideGuard } from '@/hooks-client/learnings/override'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { addCall, HISTORY_KEPT, pastCalls } from '@/hooks-client/store/sessions/calls'
import { makeLaptop } from '@/hooks-client/testing/laptop'
import { presentRecord } from '@/lib/domain/effect/record'
import { USE_PNPM } from './testing/lessons'

function setUp(fields: object = {}, add = note) {
  const laptop = makeLaptop()
  add(laptop, { ...USE_PNPM, ...fields })
  const tally = () => findLearning(laptop.store, 'use-pnpm').tally
  const session = hostSession(laptop)
  const record = () => ({ ...presentRecord(tally()), points: tally().points })
  return {
    laptop,
    session,
    record,
    answers: () => session.send('PostToolBatch', { tool_calls: [] }),
  }
}

it('counts neither the call that brought a hint nor its siblings, and then one repeat', async () => {
  const { session, record, answers } = setUp()
  await answers()
  await session.tries('npm install zod')
  await session.tries('npm install dayjs')
  expect(record()).toMatchObject({ shown: 1, unknown: 1, points: 80 })
  await answers()
  for (const command of ['npm install ky', 'npm install ms', 'pnpm add ms'])
    await session.tries(command)
  expect(record()).toMatchObject({ shown: 1, repeated: 1, followed: 0, unknown: 0, points: 62 })
})

it("awaits a session's first batch only where the host sent it, and not from a script", async () => {
  const { laptop, record, answers } = setUp()
  const twoCalls = async () => {
    const session = hostSession(laptop)
    await session.tries('npm install zod')
    await session.tries('npm install dayjs')
  }
  onTestFinished(() => void vi.unstubAllEnvs())
  vi.stubEnv('CLAUDE_PLUGIN_ROOT', '/plugin')
  await answers()
  await twoCalls()
  expect(record()).toMatchObject({ shown: 1, repeated: 0 })
  vi.stubEnv('CLAUDE_PLUGIN_ROOT', '')
  await twoCalls()
  expect(record()).toMatchObject({ shown: 2, repeated: 1 })
})

it('never counts silence as success', async () => {
  const { session, record } = setUp()
  await session.tries('npm install zod')
  await session.tries('npm test')
  await session.say('Perfect, thanks!')
  await session.send('SessionEnd')
  expect(record()).toMatchObject({ shown: 1, unknown: 1, points: 80 })
})

it('moves the confidence once a session, and judges nothing that compaction took away', async () => {
  const { session, record } = setUp()
  for (const next of ['pnpm add zod', 'pnpm add ky', 'ls']) {
    await session.tries('npm install zod')
    await session.tries(next)
    await session.send('PreCompact')
  }
  await session.tries('pnpm add ms')
  expect(record()).toMatchObject({ shown: 3, followed: 2, unknown: 1, points: 92 })
})

it('judges only the agent and the session that got it', async () => {
  const { laptop, session, record } = setUp()
  await session.tries('npm install zod')
  await hostSession(laptop).tries('pnpm add zod')
  await hostSession(laptop, { session_id: session.id, agent_id: 'sub' }).tries('pnpm add zod')
  expect(record()).toMatchObject({ shown: 1, unknown: 1 })
})

it('counts a repeat when the trigger fires after a prompt or the start brought the learning', async () => {
  const recalled = setUp()
  expect((await recalled.session.say('Install the zod package with npm')).context).toContain(
    'use-pnpm',
  )
  await recalled.session.tries('npm install zod')
  expect(recalled.record()).toMatchObject({ shown: 1, repeated: 1 })

  const opening = setUp({ type: 'directive' })
  await opening.session.start()
  await opening.session.tries('npm install zod')
  expect(opening.record()).toMatchObject({ shown: 2, repeated: 1, unknown: 1 })
})

it('counts the same correction, but not the one that first brings the learning', async () => {
  const { session, record } = setUp({ triggers: {} })
  await session.ran('npm install zod')
  await session.say('No, use pnpm instead of npm here!')
  expect(record()).toMatchObject({ shown: 1, repeated: 0 })
  await session.say('No, the heading is wrong.')
  await session.say('No, I said use pnpm, not npm!')
  expect(record()).toMatchObject({ shown: 1, repeated: 1, points: 62 })
})

it.each([
  ['pnpm add zod', { followed: 1, points: 100 }],
  ['npm install zod', { repeated: 1, points: 100 }],
  ['ls', { blocked: 1, points: 100 }],
])('ends a hold that is answered with %s', async (next, expected) => {
  const { session, record } = setUp({ hold: true }, rule)
  expect((await session.tries('npm install zod')).decision).toBe('deny')
  await session.tries(next)
  await session.send('SessionEnd')
  expect(record()).toMatchObject({ shown: 1, known: 1, ...expected })
})

it('counts a guard as blocked, or else as overridden, and never as repeated', async () => {
  const { laptop, session, record } = setUp({ type: 'guard' }, rule)
  await session.say('Install the zod package with npm')
  await session.tries('npm install zod')
  await session.tries('npm install zod')
  overrideGuard(laptop, 'use-pnpm', 'A scratch folder.')
  await session.tries('npm install zod')
  await session.tries('pnpm add ky')
  expect(record()).toMatchObject({
    shown: 3,
    blocked: 1,
    overridden: 1,
    unknown: 1,
    known: 2,
    points: 100,
  })
})

it("counts a fix's outcomes, and leaves its confidence to error memory", async () => {
  const laptop = makeLaptop()
  const fails = (session: ReturnType<typeof hostSession>) =>
    session.failed('python app.py', "ModuleNotFoundError: No module named 'yaml'")
  const first = hostSession(laptop)
  await fails(first)
  await first.ran('pip install pyyaml')
  await first.ran('python app.py')
  const later = hostSession(laptop)
  await fails(later)
  await fails(later)
  await later.tries('pip install pyyaml')
  await later.ran('pip install pyyaml')
  await later.ran('python app.py')
  const { id } = laptop.store.db.get<{ id: string }>('SELECT id FROM learnings')!
  const { tally } = findLearning(laptop.store, id)
  expect(tally).toMatchObject({
    points: 55 - 18 + 12,
    effect: { shown: 2, repeated: 1, followed: 1 },
  })
})

it('keeps a redacted history without text, bounded by number and age', async () => {
  const { laptop, session } = setUp()
  const { store } = laptop
  await session.ran('psql postgres://app:hunter2secret@db/app', 'some output')
  await session.ran("cat > a.py <<'END'\nprint(1)\nEND")
  await session.edited(`${laptop.checkout.root}/src/a.ts`)
  const [edit, written, secret] = pastCalls(store, () => true)
  expect([edit?.path, written?.command]).toEqual(['src/a.ts', "cat > a.py <<'END'"])
  expect(secret?.command).toMatch(/^psql (?!.*hunter2)/)

  const stored = () => store.db.get<{ count: number }>('SELECT count(*) AS count FROM calls')!.count
  store.db.write(() => {
    for (let done = 0; done < HISTORY_KEPT.calls + 250; done++)
      addCall(store, 'other', { tool: 'Task' })
  })
  expect(stored()).toBeLessThanOrEqual(HISTORY_KEPT.calls)
  laptop.clock.advance({ days: HISTORY_KEPT.days + 1 })
  await session.start()
  expect(stored()).toBe(0)
})
