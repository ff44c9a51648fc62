import { expect, it } from 'vitest'
import { contentHash } from '@/lib/domain/content/identity'
import { createLearning, firstRevision } from '@/lib/domain/learning/create'
import { applyPatch, parseLearningInput } from '@/lib/domain/learning/input'
import { safetyProblems } from '@/lib/domain/learning/validation'
import { testClock } from '@/lib/domain/testing/samples'
import { managedBlockLines } from './agent-rules'
import {
  formatTeamFile,
  newTeamFile,
  parseTeamFile,
  readTeamFile,
  withdrawnIn,
} from './cortex/team-file'
import { ownCsv } from './lehrgeld/csv-export'
import { readCsv } from './lehrgeld/csv-import'
import { ownJson, readOwnJson } from './lehrgeld/json'

const clock = testClock()
const options = { now: clock.now().toISOString() }
const appliesTo = ['apps/web/**', '*.{ts,tsx}']
const origin = { file: 'apps/web/AGENTS.md', line: 12, endLine: 13 }
const learningOf = (given: object) =>
  createLearning({ ...parseLearningInput(given), project: null, source: 'cli' }, clock)
const scoped = learningOf({ summary: 'Install packages with pnpm.', appliesTo, origin })
const plain = learningOf({ summary: 'Keep prices as whole cents.' })
const joined = (pieces: Iterable<string>) => [...pieces].join('')

it('keeps appliesTo and origin through every export that can be imported', () => {
  const history = { learning: scoped, revisions: [firstRevision(scoped)], steps: [] }
  for (const reading of [
    readOwnJson(JSON.parse(joined(ownJson([history]))), options),
    readCsv(joined(ownCsv([scoped], 'de')).slice(1), options),
    readTeamFile(JSON.parse(joined(newTeamFile([scoped])))),
  ]) {
    expect(reading?.rows[0]?.read()).toMatchObject({ content: { appliesTo }, ruleFile: origin })
  }
})

it('hides scoped entries of a team file from programs that do not know appliesTo', () => {
  const text = joined(newTeamFile([scoped, plain]))
  expect(JSON.parse(text)).toMatchObject({
    learnings: [{ fingerprint: plain.fingerprint }],
    withdrawn: [scoped.fingerprint],
  })
  const file = parseTeamFile(text)
  expect([file.learnings.length, withdrawnIn(file)]).toEqual([2, []])
  expect(formatTeamFile(file)).toBe(text)
})

it('names the folders in the block for agents', () => {
  expect([...managedBlockLines([scoped], 'en')]).toContain(
    '- Only in `apps/web/**`, `*.{ts,tsx}`: Install packages with pnpm.',
  )
})

it.each([[[]], [null], [' ']])('gives %j as appliesTo the hash of content without it', (none) => {
  const narrowed = applyPatch(plain.content, { appliesTo: 'apps/web/**' })
  expect(contentHash(narrowed)).not.toBe(contentHash(plain.content))
  expect(contentHash(applyPatch(narrowed, { appliesTo: none }))).toBe(contentHash(plain.content))
})

it.each(['../shop/**', '~/shop', 'C:\\shop'])('refuses %s as appliesTo', (glob) => {
  expect(safetyProblems({ ...plain.content, appliesTo: [glob] })).toMatchObject([
    { field: 'appliesTo' },
  ])
})
