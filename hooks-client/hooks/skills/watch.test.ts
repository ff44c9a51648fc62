import { rmSync, writeFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { answerPayload } from '@/hooks-client/hooks/handle'
import { recentFaults } from '@/hooks-client/machine/fault-log'
import { showSkill } from '@/hooks-client/skills/overview'
import { dismissProposal } from '@/hooks-client/skills/refine'
import { putFile, putLimits, putSkill } from '@/hooks-client/skills/testing/skills'
import { git, makeLaptop } from '@/hooks-client/testing/laptop'

const CODE = 'const total = price + tax\nprint(total)\n'

function session() {
  const laptop = makeLaptop()
  const { root } = laptop.checkout
  putSkill(root)
  let calls = 0
  const send = async (hook_event_name: string, fields: object = {}) => {
    const payload = { hook_event_name, session_id: 'one', cwd: root, ...fields }
    const answer = await answerPayload(payload, () => laptop.store)
    expect(recentFaults(1)).toEqual([])
    return answer
  }
  const use = async (tool_name: string, tool_input: object, session_id = 'one') => {
    const call = { tool_name, tool_input, tool_use_id: `call${calls++}`, session_id }
    for (const event of ['PreToolUse', 'PostToolUse']) await send(event, call)
  }
  const say = (prompt: string) => send('UserPromptSubmit', { prompt })
  return {
    ...{ laptop, root, send, use, say },
    skill: () => showSkill(laptop, 'release').skill,
    types: () => showSkill(laptop, 'release').skill.corrections.map(({ type }) => type),
    /** The skill runs, and the agent writes a file. */
    async work() {
      await say('/release 1.2')
      const path = putFile(root, 'total.js', CODE)
      await use('Write', { file_path: path, content: CODE })
      await send('Stop')
      return path
    },
  }
}

it('counts outright corrections and a redo, shows the count, and drafts by itself', async () => {
  const { use, say, skill, types } = session()
  await use('Skill', { skill: 'release' })
  expect(await say('No, you forgot to sign the tag.')).toContain('1 of 3')
  await say('No, you forgot to sign the tag.')
  expect(await say('Redo it')).toContain('2 of 3')
  expect(await say("That's wrong, remove the emojis.")).toMatch(/3 of 3.*proposal is ready/)
  expect(types()).toEqual(['addition', 'rewrite', 'removal'])
  expect(skill().uses).toBe(1)
})

it('asks the agent for a draft once, and again only after a decision', async () => {
  const { laptop, say } = session()
  const asked = async () => {
    const answers = []
    await say('/release')
    for (const thing of ['sign the tag', 'date the notes', 'bump the version', 'push the tag'])
      answers.push(await say(`No, you forgot to ${thing}.`))
    return answers.map((answer) => /additionalContext.*suggest_refinement/.test(answer))
  }
  expect(await asked()).toEqual([false, false, true, false])
  dismissProposal(laptop, 'release')
  expect(await asked()).toEqual([false, false, true, false])
})

it('neither drafts nor asks while the corrections say nothing', async () => {
  const { say, skill } = session()
  for (const prompt of ['/release', 'Redo it', 'Try again']) await say(prompt)
  const answer = await say('Start over')
  expect(answer).toMatch(/3 of 3. \/suggest shows the corrections/)
  expect(answer).not.toContain('suggest_refinement')
  expect(skill().proposal).toBeNull()
  expect(await say('No, you forgot to sign the tag.')).toContain('suggest_refinement')
})

it.each([
  ['Now write the documentation for the basket page.', 0],
  ['Perfect, that works!', 0],
  ['/other:skill', 0],
  ['staging first', 1],
  ['/lehrgeld:learn', 1],
])('after %j, a correction counts %i times', async (between, count) => {
  const { work, say, types } = session()
  await work()
  await say(between)
  await say('No, use pnpm instead of npm.')
  expect(types()).toHaveLength(count)
})

it('counts the same words again when the skill has run again', async () => {
  const { work, say, types } = session()
  for (let run = 0; run < 2; run++) await work().then(() => say('No, use pnpm instead of npm.'))
  expect(types()).toHaveLength(2)
})

it('counts nothing hours later, or when it is switched off', async () => {
  const { laptop, root, work, say, types } = session()
  await work()
  laptop.clock.advance({ days: 0.2 })
  await say('No, use pnpm instead of npm.')
  putLimits(root, { enable_learning: false })
  await work()
  await say('No, use pnpm instead of npm.')
  expect(types()).toEqual([])
})

it.each([
  [['addition'], `${CODE}save(total)\n`],
  [['rewrite'], CODE.replace('tax', 'fee')],
  [['removal'], null],
  [[], 'const total =\n  price + tax;\nprint(total);\n'],
])('takes an edit by the user as %j', async (expected, text) => {
  const { work, say, types } = session()
  const path = await work()
  if (text === null) rmSync(path)
  else writeFileSync(path, text)
  await say('go on')
  await say('and on')
  expect(types()).toEqual(expected)
})

it('counts an edit and the words about it once', async () => {
  const { work, say, types } = session()
  writeFileSync(await work(), `${CODE}save(total)\n`)
  await say('No, that was wrong, the total must be saved.')
  expect(types()).toEqual(['addition'])
})

it('counts an edit between sessions, even a committed one', async () => {
  const { root, work, send, types } = session()
  const path = await work()
  await send('SessionEnd')
  writeFileSync(path, 'print(price)\n')
  git(root, 'add', '.')
  git(root, 'commit', '-m', 'Fix')
  await send('SessionStart', { session_id: 'two' })
  expect(types()).toEqual(['removal'])
})

it("takes neither git's, nor a command's, nor another agent's change for the user's", async () => {
  const { root, work, use, send, say, types } = session()
  putFile(root, 'total.js', 'older\n')
  git(root, 'add', '.')
  git(root, 'commit', '-m', 'Start')
  await work()
  git(root, 'stash')
  await say('go on')

  await work()
  git(root, 'switch', '--discard-changes', '-c', 'other', 'HEAD')
  await say('go on')

  const path = await work()
  writeFileSync(path, 'generated\n')
  await use('Bash', { command: 'make generate' })
  await send('Stop')
  await say('go on')

  writeFileSync(path, 'parallel\n')
  await use('Write', { file_path: path, content: 'parallel\n' }, 'two')
  await say('and on')
  expect(types()).toEqual([])
})
