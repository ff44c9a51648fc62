// The built package: its commands, its tools for the agent, and its library.
import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'
import { CLI_FILE, makeTerminal } from '@/hooks-client/testing/cli'
import { startMcp } from '@/hooks-client/testing/mcp'
import { skillText, withMoreWords } from '@/lib/domain/refinement/testing/samples'
import { putFile, putSkill } from './testing/skills'

it('refines from the terminal, and only with --yes', () => {
  const { cwd, run, json } = makeTerminal()
  const path = putSkill(cwd)
  const draft = (words: number) => putFile(cwd, 'draft.md', withMoreWords(skillText(), words))
  for (const type of ['rewrite', 'addition', 'removal'])
    json(['skills', 'correct', 'release', '--type', type])
  expect(json(['skills', 'list'])).toMatchObject([{ proposal: null, needsDraft: true }])
  expect(run(['skills', 'show', 'release']).stdout).toMatch(/3 of 3[^]*no draft.*\/suggest release/)
  expect(run(['skills', 'propose', 'release', '--file', draft(21)])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('max_change_percent'),
  })
  json(['skills', 'propose', 'release', '--file', draft(5)])
  expect(json(['skills', 'list'])).toMatchObject([
    { name: 'release', corrections: 3, proposal: { changePercent: 5 } },
  ])
  expect(run(['skills', 'apply', 'release']).status).toBe(1)
  expect(readFileSync(path, 'utf8')).toBe(skillText())
  json(['skills', 'apply', 'release', '--yes'])
  expect(readFileSync(path, 'utf8')).toBe(withMoreWords(skillText(), 5))
}, 60_000)

it("changes a skill for the agent only on the user's answer", async () => {
  const terminal = makeTerminal()
  const path = putSkill(terminal.cwd)
  const host = await startMcp(terminal)
  const say = (prompt: string) =>
    host.hook({ hook_event_name: 'UserPromptSubmit', session_id: 's', cwd: terminal.cwd, prompt })
  try {
    for (const prompt of ['/release', 'No, use pnpm instead of npm.', 'Redo it', 'Try again'])
      await say(prompt)
    const text = {
      rule: 'Install packages with pnpm here.',
      mistake: 'npm made a second lockfile.',
      correction: 'Run pnpm install instead.',
    }
    await host.call('save_learning', { language: 'en', topic: 'Node', text: { en: text } })
    expect((await host.call('skill_evidence')).text).toContain(
      '+- Install packages with pnpm here.',
    )
    const suggest = (words: string) =>
      host.call('suggest_refinement', { name: 'release', edits: [{ old: 'step10 ', new: words }] })
    expect(await suggest('far too many words '.repeat(9))).toMatchObject({ isError: true })
    expect((await suggest('pnpm ')).text).toContain('lehrgeld skills apply release --yes')
    expect(readFileSync(path, 'utf8')).toBe(skillText())
    host.answers.push({ decision: 'apply' })
    await host.call('suggest_refinement', { name: 'release' })
    expect(host.forms.at(-1)?.message).toMatch(/1% of at most 20%[^]*3 of 3[^]*\+pnpm step11/)
    expect(readFileSync(path, 'utf8')).toBe(skillText().replace('step10 ', 'pnpm '))
  } finally {
    await host.stop()
  }
}, 60_000)

const PROGRAM = `
const engine = new LearningEngine()
for (const session_id of ['a', 'b', 'c'])
  engine.recordCorrection({ skill_name: 'release', session_id, correction_type: 'addition', timestamp: '2026-03-02T09:00:00Z', note: 'Sign the tag.' })
const [proposal] = engine.getPendingProposals()
let refusal
try { engine.applyRefinement('release') } catch (error) { refusal = error.name }
engine.applyRefinement('release', { confirmed: true, proposal })
const { id, isNew } = record('git', 'tags', 'Sign every tag.', { confidence: 0.5 })
console.log(JSON.stringify({
  proposal, refusal, isNew, pending: engine.getPendingProposals(),
  confidences: [boost(id, { delta: 0.2 }), decay(id, { delta: 0.1 }), ...query(), ...search('tag')].map((it) => it.confidence),
  error: lookupError('bash: pnpm: command not found'), status: graduate(id, 'skill:release').status, statistics: statistics(),
}))`
const NAMES =
  '{ LearningEngine, record, query, search, lookupError, boost, decay, statistics, graduate }'

it.each([
  ['main.mjs', `import ${NAMES} from 'lehrgeld'`, dirname(CLI_FILE)],
  ['main.cjs', `const ${NAMES} = require('lehrgeld')`, join(CLI_FILE, '../../..')],
])(
  'serves a program in %s',
  (name, imports, installed) => {
    const { cwd, env } = makeTerminal()
    const path = putSkill(cwd)
    mkdirSync(join(cwd, 'node_modules'))
    symlinkSync(installed, join(cwd, 'node_modules/lehrgeld'), 'junction')
    const output = execFileSync(process.execPath, [putFile(cwd, name, imports + PROGRAM)], {
      cwd,
      env,
    })
    expect(JSON.parse(String(output))).toMatchObject({
      proposal: {
        skill_name: 'release',
        current_content: skillText(),
        proposed_content: readFileSync(path, 'utf8'),
        change_percent: 6,
        evidence: [{ session_id: 'a', timestamp: '2026-03-02T09:00:00.000Z' }, {}, {}],
      },
      refusal: 'Refusal',
      isNew: true,
      pending: [],
      confidences: [0.7, 0.6, 0.6, 0.6],
      error: { learnings: [] },
      status: 'graduated',
      statistics: { graduated: 1 },
    })
  },
  60_000,
)
