// The store was written by the hooks of release 0.1.0, from the failures below.
import { readFileSync, writeFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { beforeEach, expect, it } from 'vitest'
import { trialLines } from '@/hooks-client/effect/trial-lines'
import { explainError } from '@/hooks-client/hooks/explain'
import { hostSession, SILENCE } from '@/hooks-client/hooks/testing/session'
import { approveLearning } from '@/hooks-client/learnings/decide'
import { openQuestions } from '@/hooks-client/learnings/open-questions'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { openStore, storeFile } from '@/hooks-client/store/store'
import { makeRepository, scratchFolder } from '@/hooks-client/testing/laptop'
import { isRecallable, isShareable } from '@/lib/domain/learning/reach'
import { projectNamed } from '@/lib/domain/project'
import { testClock } from '@/lib/domain/testing/samples'

const HOOK_FAILED = 'husky - pre-commit script failed (code 1)'
const checkout = { root: makeRepository(), project: projectNamed('example.com/acme/webshop') }
let workspace: Workspace
beforeEach(() => {
  process.env.LEHRGELD_HOME = scratchFolder()
  const packed = readFileSync(new URL('testing/captures-0.1.0.db.gz', import.meta.url))
  writeFileSync(storeFile(), gunzipSync(packed))
  workspace = { store: openStore({ clock: testClock() }), checkout }
})

const pendingWith = (fix: string) =>
  openQuestions(workspace).pending.find(({ content }) => content.text.en?.correction.includes(fix))!

it.each([
  ['--no-verify', HOOK_FAILED, 'skips a check'],
  ['--force', 'error: failed to push some refs', 'forces its way'],
  ['chmod 777', 'bash: ./run.sh: Permission denied', 'weakens security'],
  ['test_cart.py', 'AssertionError: assert 3 == 2', 'does less'],
  ['--amend', "error: unknown option `ammend'", 'typo'],
])('withholds %s, and the audit says why', async (fix, error, why) => {
  expect(await hostSession(workspace).failed('make', error)).toEqual(SILENCE)
  expect(explainError(workspace, error).learnings).toEqual([])
  const learning = pendingWith(fix)
  expect([isRecallable(learning), isShareable(learning)]).toEqual([false, false])
  expect(trialLines({ ...workspace, language: 'en' }, learning).join()).toContain(why)
})

it.each([
  ['bash: python: command not found', 'python3 app.py'],
  ['sh: 1: vitest: not found', 'npm ci'],
])('still offers the fix for %j, as unproven', async (error, fix) => {
  const { context } = await hostSession(workspace).failed('make', error)
  expect(context).toContain('unproven fix')
  expect(context).toContain(fix)
})

it('learns a sound fix beside a withheld one', async () => {
  const session = hostSession(workspace)
  await session.failed('git commit -m Totals', HOOK_FAILED)
  await session.ran('npm run format')
  await session.ran('git commit -m Totals')
  const { context } = await session.failed('git commit -m Taxes', HOOK_FAILED)
  expect(context).toContain('npm run format')
  expect(context).not.toContain('--no-verify')
})

it('leaves the last word to the user', () => {
  approveLearning(workspace, pendingWith('--no-verify').id)
  expect(explainError(workspace, HOOK_FAILED).paragraphs.join()).toContain('known fix')
})
