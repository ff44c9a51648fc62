import { beforeEach, expect, it } from 'vitest'
import { hostSession, note, numbered, rule, SILENCE } from '@/hooks-client/hooks/testing/session'
import { approveLearning, archiveLearning } from '@/hooks-client/learnings/decide'
import { saveSetting } from '@/hooks-client/machine/settings'
import { listLearnings } from '@/hooks-client/store/learnings/list'
import { makeLaptop, makeRepository, type Laptop } from '@/hooks-client/testing/laptop'
import { legacySignature } from '@/lib/domain/errors/legacy-signature'
import { problemsOf } from '@/lib/domain/learning/validation'

const NO_PYTHON = 'bash: line 1: python: command not found'
const NO_MODULE = "ModuleNotFoundError: No module named 'requests'"
const root = makeRepository()
let laptop: Laptop
let session: ReturnType<typeof hostSession>
beforeEach(() => void (session = hostSession((laptop = makeLaptop(root)))))

const learnings = () => listLearnings(laptop.store, {})

async function failThenFix(): Promise<string> {
  const fresh = hostSession(laptop)
  const { context } = await fresh.failed('python app.py', NO_PYTHON)
  await fresh.ran('ls')
  await fresh.ran('python3 app.py')
  return context
}

it('makes one valid, pending learning of a failure and its working variant', async () => {
  expect(await failThenFix()).toBe('')
  expect(learnings()).toMatchObject([
    {
      verdict: 'pending',
      origin: { source: 'error' },
      tally: { points: 55 },
      content: {
        category: 'error',
        errorType: 'missing_file',
        text: { en: { correction: 'This worked instead: `python3 app.py`' } },
      },
    },
  ])
  expect(problemsOf(learnings()[0]!.content)).toEqual([])
  archiveLearning(laptop, learnings()[0]!.id, 'Noise')
  expect(await failThenFix()).toBe('')
  expect(learnings()).toEqual([])
})

it('offers a fix as unproven until it is approved, whatever it earns: 0.67, 0.79, 0.61, 0.73', async () => {
  await failThenFix()
  const points = () => learnings().map(({ tally }) => tally.points)
  expect(await failThenFix()).toMatch(/unproven fix[^]*python3 app\.py[^]*advice only/)
  expect(points()).toEqual([67])
  await failThenFix()
  expect(points()).toEqual([79])
  expect((await session.failed('python app.py', NO_PYTHON)).context).toContain('unproven fix')
  await session.failed('python app.py', NO_PYTHON)
  expect(points()).toEqual([61])
  await session.ran('python3 app.py')
  expect(points()).toEqual([73])
  expect((await session.say('python app.py says python: command not found')).context).not.toContain(
    'python3',
  )
  approveLearning(laptop, learnings()[0]!.id)
  expect(await failThenFix()).toContain('known fix')
})

it('learns the step that made the same command work, redacted, and sees through a pipe', async () => {
  await session.ran('python3 app.py 2>&1 | tail', NO_MODULE)
  await session.ran('PIP_TOKEN=hunter2hunter2 pip install requests')
  await session.ran('python3 app.py 2>&1 | tail', 'ok')
  expect(learnings()[0]?.content.text.en?.correction).toMatch(
    /after running: .*pip install requests/,
  )
  expect(JSON.stringify(learnings())).not.toContain('hunter2')
  expect(await session.ran('cat app.log | tail', NO_MODULE)).toEqual(SILENCE)
  expect(await session.failed('python3 app.py', NO_MODULE.replace('requests', 'numpy'))).toEqual(
    SILENCE,
  )
})

it("learns nothing from a flake, a code change, a silent failure or another agent's success", async () => {
  await session.failed('npm test', 'Error: connect ECONNREFUSED')
  await session.ran('npm test')
  await session.failed('npm test', 'AssertionError: expected 3, got 2')
  await session.edited('cart.js')
  await session.ran('npm test -- --run')
  await session.failed('make check', '')
  await session.ran('make check -j2')
  await session.failed('python app.py', NO_PYTHON)
  await hostSession(laptop, { session_id: session.id, agent_id: 'a1' }).ran('python3 app.py')
  expect(learnings()).toEqual([])
})

it('finds a failed edit in the batch, and keeps no source code', async () => {
  const tool_response =
    '<tool_use_error>String to replace not found in file.\nString: throw new Error("secretSauce")</tool_use_error>'
  const batch = {
    tool_calls: [{ tool_name: 'Edit', tool_input: { file_path: 'cart.js' }, tool_response }],
  }
  await session.send('PostToolBatch', batch)
  await session.edited('cart.js')
  expect(JSON.stringify(learnings())).not.toContain('secretSauce')
  expect((await session.send('PostToolBatch', batch)).context).toContain(
    'Read the file as it is now',
  )
})

it("brings a fix that is filed under the toolkit's signature", async () => {
  note(laptop, numbered(1, { errorSignature: legacySignature(NO_MODULE) }))
  expect((await session.failed('python3 app.py', NO_MODULE)).context).toContain('number-1')
})

it('neither learns nor offers a fix while error memory is off', async () => {
  saveSetting('errorMemory', false)
  await failThenFix()
  expect(learnings()).toEqual([])
  saveSetting('errorMemory', true)
  await failThenFix()
  saveSetting('errorMemory', false)
  expect(await failThenFix()).toBe('')
  expect(learnings()).toMatchObject([{ tally: { points: 55 } }])
})

it.each([
  ['pattern', numbered(1, { triggers: { commandPatterns: ['^python3\\b'] } })],
  ['words', numbered(1, { summary: 'Never call python3 directly.' })],
])('neither learns nor offers a fix against the %s of an approved rule', async (_, input) => {
  const { id } = note(laptop, input)
  await failThenFix()
  expect(await failThenFix()).toContain('unproven fix')
  approveLearning(laptop, id)
  expect(await failThenFix()).toBe('')

  rule((laptop = makeLaptop(root)), input)
  await failThenFix()
  expect(learnings()).toHaveLength(1)
})

it('sees a flag behind a long commit message', async () => {
  const commit = `git commit -m "${'Explain the change. '.repeat(40)}"`
  await session.failed(commit, 'sh: 1: lint-staged: not found')
  await session.ran('npm ci')
  await session.ran(`${commit} --no-verify`)
  expect(learnings()).toEqual([])
})
