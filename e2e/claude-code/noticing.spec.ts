// What a user teaches in passing, with no word of praise, reaches a teammate's agent.
import { open, signIn } from '../harness/browser'
import { bash, lehrgeld, runClaude } from './driver'
import { expect, test, workstationIn } from './test'

const CONVENTION = {
  language: 'en',
  topic: 'Database',
  taskWords: ['migration', 'schema'],
  text: {
    en: { rule: 'Give every database migration a down step.' },
    de: { rule: 'Gib jeder Datenbankmigration einen Rückweg.' },
  },
}
const LESSON = {
  language: 'en',
  topic: 'Files',
  text: {
    en: {
      rule: 'Make scratch folders with mktemp, not inside the checkout.',
      mistake: 'A scratch folder in the checkout was committed.',
      correction: 'Run mktemp -d and work in that folder.',
    },
    de: {
      rule: 'Lege Arbeitsordner mit mktemp an, nicht im Checkout.',
      mistake: 'Ein Arbeitsordner im Checkout wurde eingecheckt.',
      correction: 'Führe mktemp -d aus und arbeite in diesem Ordner.',
    },
  },
  triggers: { commandPatterns: ['\\bmkdir scratch'] },
}
const APPROVES = { answers: [{ decision: 'approve' }] }

test("a stated rule and an unpraised correction reach a teammate's agent", async ({
  newServer,
  newHome,
  newSession,
  page,
}) => {
  test.slow()
  const server = await newServer()
  const reviewer = await server.addUser('reviewer@example.com', 'reviewer')
  const laptopOf = async (email: string) => {
    await server.addUser(email, 'member')
    const token = await server.addToken(email)
    const home = newHome()
    const workstation = workstationIn(home)
    await home.ok(['login', server.url, '--token', token], workstation)
    await home.ok(['setup'], workstation)
    return { workstation, run: (...args: string[]) => home.ok(args, workstation) }
  }
  const author = await laptopOf('author@example.com')
  const teammate = await laptopOf('teammate@example.com')

  const session = await newSession(author.workstation)
  const stated = await session.say(
    'From now on, always give each migration a down step.',
    [lehrgeld('save_learning', CONVENTION)],
    APPROVES,
  )
  expect(stated.requests[0]).toContain('The user may have stated a rule')
  await session.say('Unpack the sample data', [bash('mkdir scratch')])
  const corrected = await session.say('No, use mktemp instead of a scratch folder', [
    bash('rmdir scratch'),
  ])
  expect(corrected.sent).not.toContain('seems to be over')
  const movedOn = await session.say(
    'Now add a page for the order history',
    [lehrgeld('save_learning', LESSON)],
    APPROVES,
  )
  expect(movedOn.requests[0]).toContain('seems to be over:\n> No, use mktemp')
  await session.end()
  expect(JSON.parse(await author.run('audit', '--json')).leads).toEqual([])
  await author.run('sync')

  await signIn(page, server, reviewer)
  for (let left = 2; left > 0; left--) {
    await open(page, `${server.url}/inbox`)
    await page.getByRole('button', { name: /^Approve/ }).click()
    await expect(page.getByText(/^Approved: /)).toBeVisible()
  }

  await teammate.run('sync')
  const { sent } = await runClaude(
    teammate.workstation,
    ['-p', 'Write a database migration for the orders schema', '--allowedTools', 'Bash'],
    [bash('mkdir scratch')],
  )
  expect(sent).toContain(`]: ${CONVENTION.text.en.rule}\n\n`)
  expect(sent).toContain(LESSON.text.en.correction)
})
