// An ignored hint becomes a proposal, then a guard that blocks on another laptop.
import type { Locator } from '@playwright/test'
import { bash } from './claude-code/driver'
import { expect, test, workstationIn } from './claude-code/test'
import { open, signIn } from './harness/browser'

const HINT = {
  slug: 'stash-untracked',
  summary: 'Stash untracked files too.',
  problem: 'A plain `git stash` left the new files behind.',
  solution: 'Put everything aside with `git stash -u`.',
  triggers: { commandPatterns: ['\\bgit stash(?!.*-u)'] },
}

async function expectCounts(period: Locator, verdict: string, counts: Record<string, number>) {
  await expect(period.getByText(verdict, { exact: true })).toBeVisible()
  const all = { Followed: 0, Blocked: 0, Repeated: 0, Overridden: 0, Unknown: 0, ...counts }
  await expect(period.locator('dl > div')).toHaveText(
    Object.entries(all).map((pair) => pair.join('')),
  )
}

test('an ignored hint becomes a guard for the team', async ({
  newServer,
  newHome,
  newSession,
  page,
}) => {
  test.slow()
  const server = await newServer()
  const reviewer = await server.addUser('reviewer@example.com', 'reviewer')

  async function laptopOf(email: string) {
    await server.addUser(email, 'member')
    const token = await server.addToken(email)
    const home = newHome()
    const workstation = workstationIn(home)
    const run = (...args: string[]) => home.ok(args, workstation)
    await run('login', server.url, '--token', token)
    await run('setup')
    /** Without the host, which is slow to start: what it would send for these commands. */
    async function session(id: string, commands: string[]) {
      for (const command of commands) {
        for (const hook_event_name of ['PreToolUse', 'PostToolUse', 'PostToolBatch']) {
          const payload = {
            hook_event_name,
            session_id: id,
            cwd: workstation.cwd,
            tool_name: 'Bash',
            tool_input: { command },
          }
          await home.ok(['hook'], { ...workstation, input: JSON.stringify(payload) })
        }
      }
    }
    return { workstation, run, session }
  }
  const [first, second] = await Promise.all([
    laptopOf('first@example.com'),
    laptopOf('second@example.com'),
  ])
  const syncBoth = () => Promise.all([first.run('sync'), second.run('sync')])
  const showLearning = () => open(page, `${server.url}/learnings/${HINT.slug}`)
  const period = (name = 'Does it work?') => page.getByRole('group', { name })
  async function approve() {
    await page.keyboard.press('a')
    await expect(page.getByRole('status').filter({ hasText: 'Approved' })).toBeVisible()
    await syncBoth()
  }

  await test.step('the hint is flagged, mended, tried on both laptops, and published', async () => {
    await Promise.all([
      first.session('before', ['git stash']),
      second.session('before', ['git status']),
    ])
    await first.run(
      'add',
      JSON.stringify({ ...HINT, triggers: { commandPatterns: ['git stash'] } }),
    )
    await first.run('approve', HINT.slug)
    expect(await first.run('explain', '--learning', HINT.slug)).toMatch(
      /once in 1 command[^]*git stash/,
    )
    await first.run('sync')
    await second.run('sync')
    await signIn(page, server, reviewer)
    await expect(
      page.getByText('The triggers also fire on the right way: git stash -u'),
    ).toBeVisible()
    await first.run('edit', HINT.slug, '--patch', JSON.stringify({ triggers: HINT.triggers }))
    await first.run('sync')
    await second.run('sync')
    await open(page, `${server.url}/inbox`)
    await expect(page.getByText('also fire on the right way')).toBeHidden()
    await expect(page.getByText('Would have fired once in 2 commands on 2 machines.')).toBeVisible()
    await approve()
  })

  await test.step('one repeat in Claude Code is too early to tell', async () => {
    const claude = await newSession(first.workstation)
    await claude.say('Carry on.', [bash('git stash'), bash('git stash')])
    await claude.end()
    await first.run('sync')
    await showLearning()
    await expectCounts(period(), 'Too early to tell', { Repeated: 1 })
  })

  await test.step('more repeats raise a proposal', async () => {
    await Promise.all([
      first.session('followed', ['git stash', 'git stash -u']),
      first.session('silent', ['git stash']),
      ...['a', 'b', 'c'].map((id) => second.session(id, ['git stash', 'git stash'])),
    ])
    await syncBoth()
    await syncBoth()
    await open(page, `${server.url}/inbox`)
    await expect(page.getByText('The mistake came again in 4 of 5 known cases.')).toBeVisible()
    await expectCounts(period(), 'Mistake repeats', { Followed: 1, Repeated: 4, Unknown: 1 })
    await expect(
      page.getByText(/^Would have fired \d+ times in \d+ commands on 2 machines\.$/),
    ).toBeVisible()
    await approve()
  })

  await test.step('the guard blocks on the other laptop', async () => {
    const claude = await newSession(second.workstation)
    const turn = await claude.say('Carry on.', [bash('git stash')])
    expect(turn.sent).toContain(HINT.solution)
    expect(turn.permissions).toEqual([])
    await claude.end()
    await second.run('sync')
    await showLearning()
    await expectCounts(period('Since its type or triggers last changed'), 'Too early to tell', {
      Blocked: 1,
    })
    await expectCounts(period('Before that change'), 'Mistake repeats', {
      Followed: 1,
      Repeated: 4,
      Unknown: 1,
    })
    await first.run('sync')
    const { effect } = JSON.parse(await first.run('show', HINT.slug, '--json'))
    expect(effect).toEqual({ shown: 7, followed: 1, repeated: 4, blocked: 1, overridden: 0 })
  })
})
