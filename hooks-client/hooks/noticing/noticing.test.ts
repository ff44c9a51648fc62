import { join } from 'node:path'
import { beforeEach, describe, expect, it } from 'vitest'
import { hostSession, RESET_GUARD, rule, SILENCE } from '@/hooks-client/hooks/testing/session'
import { saveSetting } from '@/hooks-client/machine/settings'
import { hookActivity, recentSessions } from '@/hooks-client/store/sessions/activity'
import { openLeads } from '@/hooks-client/store/sessions/leads'
import { makeLaptop, makeRepository, type Laptop } from '@/hooks-client/testing/laptop'

const root = makeRepository()
let laptop: Laptop
let session: ReturnType<typeof hostSession>

beforeEach(async () => {
  laptop = makeLaptop(root)
  session = hostSession(laptop)
  await session.start()
  await session.say('Please add the date-fns package to the shop')
  await session.ran('npm install date-fns')
})

const LESSON = 'No, use date-fns instead of moment'
const OPPOSITE = 'No, use moment instead of date-fns'

describe('a stated rule', () => {
  it.each([
    ['No, we use pnpm here', 'The user may have stated a rule'],
    ['No, use pnpm instead of npm', 'The user may have stated a rule'],
    ['Ab jetzt bitte immer die Tests vor dem Commit ausführen', 'vielleicht eine Regel genannt'],
  ])('is asked for at once, and only once: %s', async (prompt, request) => {
    expect((await session.say(prompt)).context).toMatch(new RegExp(`${request}:\\n> .*\\n.*save_`))
    expect(await session.say(prompt)).toEqual(SILENCE)
    expect(await session.say('perfect')).toEqual(SILENCE)
    expect(openLeads(laptop.store)).toMatchObject([{ times: 1 }])
  })

  it("counts in a session's first prompt too, which is quoted without its task", async () => {
    const fresh = hostSession(laptop)
    await fresh.start()
    const { context } = await fresh.say('Add a cart page. From now on, always write tests first.')
    expect(context).toContain('always write tests first')
    expect(context).not.toContain('cart page')
  })

  it('leaves a lead when it opens a session and is never saved', async () => {
    const said = 'No, we always use tabs here instead of spaces'
    const fresh = hostSession(laptop)
    await fresh.start()
    await fresh.say(said)
    await fresh.send('SessionEnd')
    expect(openLeads(laptop.store)).toMatchObject([{ text: said }])
  })
})

describe('a correction that teaches something', () => {
  it.each([
    ['praise', () => session.say('perfect')],
    ['a new task', () => session.say('Now add a page for the order history')],
    ['a short order', () => session.say('push it')],
    ['a commit', () => session.ran('git add -A && git -C . commit -m "Add date-fns"')],
  ])('is asked for once, after %s', async (_, end) => {
    expect(await session.say(LESSON)).toEqual(SILENCE)
    expect(await session.ran('pnpm add date-fns')).toEqual(SILENCE)
    expect((await end()).context).toContain(`seems to be over:\n> ${LESSON}\n`)
    expect(await session.ran('git commit -m again')).toEqual(SILENCE)
    expect(await session.say('perfect')).toEqual(SILENCE)
  })

  it('waits while the problem is open, and through what only looks like a commit', async () => {
    await session.say(LESSON)
    expect(await session.say('still broken')).toEqual(SILENCE)
    expect(await session.say('What does pnpm say?')).toEqual(SILENCE)
    expect(await session.ran('echo git commit')).toEqual(SILENCE)
    expect((await session.failed('git commit', 'nothing to commit')).context).toBe('')
    const byHelper = { tool_name: 'Bash', tool_input: { command: 'git commit' }, agent_id: 'a' }
    expect(await session.send('PostToolUse', byHelper)).toEqual(SILENCE)
    expect((await session.say('works now')).context).toContain(`> ${LESSON}`)
  })

  it('is one lead across sessions and languages, and its opposite is another', async () => {
    for (const said of [LESSON, 'Nein, nimm date-fns statt moment', OPPOSITE]) {
      const other = hostSession(laptop)
      await other.say(said)
      await other.say(said)
    }
    await session.say('Wrong, use date-fns, not moment')
    expect(openLeads(laptop.store)).toMatchObject([
      { text: LESSON, times: 3 },
      { text: OPPOSITE, times: 1 },
    ])
  })
})

describe('what teaches nothing', () => {
  it.each([
    "That didn't work, the page is still blank",
    'Der Button funktioniert immer noch nicht',
    "TypeError: Cannot read properties of undefined (reading 'id')",
  ])('gives no request and no lead: %s', async (report) => {
    expect(await session.say(report)).toEqual(SILENCE)
    expect(await session.say('perfect')).toEqual(SILENCE)
    expect(openLeads(laptop.store)).toEqual([])
  })

  it("asks nothing after praise alone, or for another session's correction", async () => {
    await hostSession(laptop).say(LESSON)
    expect(await session.say('perfect')).toEqual(SILENCE)
  })

  it('takes machine text, and a first prompt that reports a bug, for no correction', async () => {
    await session.say('<task-notification>No, that is wrong</task-notification>')
    await session.say('<lehrgeld>\nNo, that is wrong\n</lehrgeld>')
    const fresh = hostSession(laptop)
    await fresh.start()
    await fresh.say('The login is not working')
    expect(hookActivity(laptop.store).corrections).toBe(0)
  })

  it('takes new direction for a correction only after an interruption', async () => {
    await session.say('Write the changelog for the release')
    expect(hookActivity(laptop.store).corrections).toBe(0)
    await session.send('Interrupt', { reason: 'permission_denied' })
    await session.say('Update the pricing page')
    expect(hookActivity(laptop.store).corrections).toBe(1)
  })
})

async function advice(...prompts: string[]) {
  const agents = []
  for (const prompt of prompts)
    agents.push(/lehrgeld:([\w-]+)/.exec((await session.say(prompt)).context)?.[1] ?? '-')
  return agents.join(' ')
}

const BROKEN = 'still broken'

describe('escalation', () => {
  it('advises the rubber duck at three and the unsticker at five, once in a run', async () => {
    expect(await advice(...Array(7).fill(BROKEN))).toBe('- - rubber-duck - unsticker - -')
    expect(await advice('works', BROKEN, BROKEN, BROKEN)).toBe('- - - rubber-duck')
  })

  it('starts anew when the user moves on, but not for a question in between', async () => {
    expect(await advice(BROKEN, BROKEN, 'Add a page for the order history')).toBe('- - -')
    expect(await advice(BROKEN, BROKEN, 'What does that mean?', BROKEN)).toBe('- - - rubber-duck')
  })

  it('does not add up corrections about different things', async () => {
    const prompts = [
      'No, the header color is wrong',
      'Wrong, the invoice total is missing the tax',
      'No, the login redirect is broken',
    ]
    expect(await advice(...prompts)).toBe('- - -')
    expect(hookActivity(laptop.store).corrections).toBe(3)
  })
})

describe('the switches', () => {
  it('escalation leaves the requests to save on', async () => {
    saveSetting('escalation', false)
    expect(await advice(LESSON, BROKEN, BROKEN)).toBe('- - -')
    expect((await session.say('perfect')).context).toContain(`> ${LESSON}`)
  })

  it('noticing leaves the guards on', async () => {
    rule(laptop, RESET_GUARD)
    saveSetting('noticing', false)
    expect((await hostSession(laptop).start()).context).not.toContain('save_learning')
    for (const prompt of ['We always use pnpm here', LESSON, BROKEN, BROKEN, 'perfect'])
      expect(await session.say(prompt)).toEqual(SILENCE)
    expect(openLeads(laptop.store)).toEqual([])
    expect((await session.tries('git reset --hard')).decision).toBe('deny')
  })

  it('acknowledgement leaves the note', async () => {
    rule(laptop, { ...RESET_GUARD, type: 'hint' })
    expect((await session.tries('git reset --hard')).context).toContain('Acknowledge')
    saveSetting('acknowledgement', false)
    const { context } = await hostSession(laptop).tries('git reset --hard')
    expect(context).toMatch(/git stash -u\.\n<\/lehrgeld>$/)
  })
})

it('keeps an unsaved correction as one redacted lead, past compaction and the end', async () => {
  await session.say('No, use the vault instead of password=hunter2hunter2')
  await session.say('still broken')
  expect((await session.start('compact')).context).toContain('> No, use the vault')
  await session.send('SessionEnd')
  expect(openLeads(laptop.store)).toMatchObject([
    {
      task: 'Please add the date-fns package to the shop',
      text: expect.stringMatching(/^No, use the vault instead of \S+$/),
    },
  ])
  expect(JSON.stringify([openLeads(laptop.store), recentSessions(laptop.store, 1)])).not.toContain(
    'hunter2',
  )
})

it('records the session, and keeps only its counts once it is old', async () => {
  await session.say('No, we use pnpm here')
  await session.failed('pnpm test', 'AssertionError: expected 3, got 2')
  await session.edited(join(root, 'src', 'cart.js'))
  await session.ran('pnpm test')
  expect(await session.send('Stop', { stop_hook_active: true })).toEqual(SILENCE)
  await session.send('SessionEnd')
  expect(recentSessions(laptop.store, 5)).toMatchObject([
    {
      project: 'example.com/acme/webshop',
      endedAt: laptop.clock.now().toISOString(),
      filesModified: ['src/cart.js'],
      toolsUsed: { Bash: 3, Edit: 1 },
      summary:
        '2 prompts, 1 correction, 1 file changed, 1 of 1 errors resolved, 0 learnings captured.',
    },
  ])
  laptop.clock.advance({ days: 100 })
  await hostSession(laptop).start()
  expect(recentSessions(laptop.store, 5)).toHaveLength(1)
  expect(hookActivity(laptop.store)).toMatchObject({ sessions: 2, corrections: 1 })
})
