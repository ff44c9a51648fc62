import { appendFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { addLearning } from '@/hooks-client/learnings/add'
import { demoteLearning, mergeLearnings, promoteLearning } from '@/hooks-client/learnings/combine'
import {
  approveLearning,
  archiveLearning,
  graduateLearning,
  rateLearning,
  rejectLearning,
  restoreLearning,
} from '@/hooks-client/learnings/decide'
import { editLearning } from '@/hooks-client/learnings/edit'
import { listLearnings } from '@/hooks-client/store/learnings/list'
import { makeLaptop, makeRepository, scratchFolder } from '@/hooks-client/testing/laptop'
import { parseLearningInput } from '@/lib/domain/learning/input'
import { STATUSES } from '@/lib/domain/learning/learning'
import { nextUpkeep } from '@/lib/domain/learning/upkeep'
import { isRefusal } from '@/lib/domain/refusal'
import { exportText } from './export'
import { importSources } from './import'
import { readSources } from './sources'

const RULES = [
  'Store every timestamp in UTC.',
  'Use pnpm instead of npm here.',
  'Never use pnpm instead of npm here.',
  'Beträge immer in ganzen Cent speichern.',
]
const PROJECTS = ['example.com/acme/webshop', 'example.com/acme/billing', 'notes', null]

const all = ({ store }) => listLearnings(store, { statuses: STATUSES }, 'firstStored')
const add = (laptop, fields) => addLearning(laptop, parseLearningInput(fields), 'cli').learning
const exported = (laptop, format, more = {}) =>
  [
    ...exportText(laptop, {
      format,
      filter: { statuses: STATUSES },
      language: 'en',
      sharedBy: () => null,
      ...more,
    }),
  ].join('')
function saved(content, name = 'file') {
  const path = join(scratchFolder(), name)
  writeFileSync(path, content)
  return path
}
const read = (laptop, path) => readSources(path, laptop.checkout, laptop.clock.now())
const bring = (laptop, content, run = {}) =>
  importSources(laptop, read(laptop, saved(content)), run)
const outcomes = (report) => report.rows.map(({ outcome }) => outcome)

const ACTIONS = [
  (laptop, { id }) => approveLearning(laptop, id),
  (laptop, { id }) => rejectLearning(laptop, id, 'Only mine'),
  (laptop, { id }) => archiveLearning(laptop, id, 'Outdated'),
  (laptop, { id }) => graduateLearning(laptop, id, 'release'),
  (laptop, { id }) => restoreLearning(laptop, id),
  (laptop, { id }) => rateLearning(laptop, id, 'failed'),
  (laptop, { id }, { content }) =>
    editLearning(laptop, id, { summary: content.text[content.language].rule }),
  (laptop, { id }, { project }) => editLearning(laptop, id, { project, appliesTo: 'apps/**' }),
  (laptop, { id }) => editLearning(laptop, id, { type: 'guard', trigger: 'npm ci' }),
  ({ store }, { id }, other) => mergeLearnings(store, id, [other.id]),
  ({ store }, { id }) => promoteLearning(store, id, []),
  ({ store }, { id }, other) => promoteLearning(store, id, [other.id]),
  ({ store }, { id }) => demoteLearning(store, id),
]

it('gives any store back from its export', () => {
  const root = makeRepository()
  const drafts = fc.array(
    fc.record({ summary: fc.constantFrom(...RULES), project: fc.constantFrom(...PROJECTS) }),
    { minLength: 3, maxLength: 8 },
  )
  const actions = fc.array(fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(), fc.nat()), {
    maxLength: 25,
    size: 'max',
  })
  // A guard from a file waits for approval on the new machine.
  const whole = (laptop) =>
    JSON.parse(exported(laptop, 'lehrgeld')).learnings.map(({ awaitsApproval, ...rest }) => rest)
  fc.assert(
    fc.property(drafts, actions, (drafts, actions) => {
      const [source, target] = [makeLaptop(root), makeLaptop(root)]
      for (const draft of drafts) add(source, draft)
      for (const [act, ...picks] of actions) {
        const learnings = all(source)
        source.clock.advance({ days: 1 })
        try {
          act(source, ...picks.map((pick) => learnings[pick % learnings.length]))
        } catch (error) {
          if (!isRefusal(error)) throw error
        }
      }
      bring(target, exported(source, 'lehrgeld'))
      expect(whole(target)).toEqual(whole(source))
      expect(new Set(outcomes(bring(target, exported(source, 'lehrgeld'))))).toEqual(
        new Set(['known']),
      )
    }),
    { numRuns: 25 },
  )
})

it.each(['lehrgeld', 'csv'])('keeps a promoted rule beside its archived copies (%s)', (format) => {
  const [source, target] = [makeLaptop(), makeLaptop()]
  const [copy] = PROJECTS.slice(0, 2).map((project) => add(source, { summary: RULES[0], project }))
  const { global } = promoteLearning(source.store, copy.id, [])
  expect(outcomes(bring(target, exported(source, format)))).toEqual(['new', 'new', 'new'])
  expect(listLearnings(target.store, {})).toMatchObject([{ id: global.id, project: null }])
})

it('reads an export of its own past the size limit, unless it is cut off', () => {
  const [source, target] = [makeLaptop(), makeLaptop()]
  add(source, { summary: RULES[3] })
  const [opening, line, closing] = exported(source, 'lehrgeld').split('\n')
  const path = saved(`${opening}\n`)
  const padded = Buffer.from(`${line}${' '.repeat(2 ** 20)},\n`)
  for (let megabytes = 0; megabytes <= 100; megabytes++) appendFileSync(path, padded)
  appendFileSync(path, `${line}\n${closing}\n`)
  const [{ rows }] = read(target, path)
  expect(rows).toHaveLength(102)
  for (const row of [rows[0], rows[101]]) expect(row.read().content).toEqual(all(source)[0].content)
  truncateSync(path, 5 * 2 ** 20)
  expect(() => read(target, path)).toThrow(/truncated/)
})

describe('an exported spreadsheet', () => {
  function edited(fields = {}) {
    const laptop = makeLaptop()
    const { id } = add(laptop, { summary: RULES[0], topic: 'Dates', tags: ['a, b'], ...fields })
    editLearning(laptop, id, { priority: 8 })
    approveLearning(laptop, id)
    return { laptop, id, sheet: exported(laptop, 'csv') }
  }

  it('brings its edits back, also to earlier values, and says what changed', () => {
    const { laptop, sheet } = edited()
    const changed = sheet
      .replace(',Dates,', ',Time,')
      .replace(',1.00,', ',0.80,')
      .replace(',8,', ',5,')
    expect(bring(laptop, changed).rows[0].edits).toEqual([
      { field: 'topic', before: 'Dates', after: 'Time' },
      { field: 'priority', before: '8', after: '5' },
      { field: 'confidence', before: '1.00', after: '0.80' },
    ])
    expect(all(laptop)).toMatchObject([
      { content: { topic: 'Time', priority: 5 }, tally: { points: 80, failed: 0 } },
    ])
    expect(outcomes(bring(laptop, changed))).toEqual(['known'])
  })

  it('undoes nothing that has happened since', () => {
    const { laptop, id, sheet } = edited()
    rateLearning(laptop, id, 'failed')
    editLearning(laptop, id, { topic: 'Time' })
    expect(outcomes(bring(laptop, sheet))).toEqual(['known'])
    expect(all(laptop)).toMatchObject([{ content: { topic: 'Time' }, tally: { points: 82 } }])
  })

  it('empties what was emptied', () => {
    const { laptop, sheet } = edited()
    bring(laptop, sheet.replace(',Dates,', ',,'))
    expect(all(laptop)[0].content.topic).toBeNull()
  })

  it('weakens a guard only with approval', () => {
    const { laptop, sheet } = edited({ type: 'guard', trigger: 'npm ci' })
    const weakened = sheet.replace(',1.00,', ',0.20,')
    expect(bring(laptop, weakened).rows[0].cause.en).toMatch(/--approve/)
    expect(outcomes(bring(laptop, weakened, { approve: true }))).toEqual(['changed'])
  })
})

it('lets time work on an old row only from its import on', () => {
  const laptop = makeLaptop()
  bring(
    laptop,
    `rule,confidence,Erstellt am\n${RULES[0]},0.8,20.03.2019\n${RULES[1]},0.2,20.03.2019\n`,
  )
  laptop.clock.advance({ days: 80 })
  expect(all(laptop).map((each) => nextUpkeep(each) > laptop.clock.now().toISOString())).toEqual([
    true,
    true,
  ])
})

it.each(['de', 'en'])('does not take its own Markdown for new rules (%s)', (language) => {
  const laptop = makeLaptop()
  add(laptop, { summary: RULES[1], solution: 'Always run pnpm add, never npm install.' })
  expect(() => bring(laptop, exported(laptop, 'markdown', { language }))).toThrow(/Markdown export/)
})

it("says in a rule file where each rule belongs, unless all are this project's", () => {
  const laptop = makeLaptop()
  add(laptop, { summary: RULES[0] })
  add(laptop, { summary: RULES[3], project: null })
  expect(exported(laptop, 'agents')).not.toContain('Only in')
  add(laptop, { summary: RULES[1], project: PROJECTS[1] })
  expect(exported(laptop, 'agents').match(/^- .*/gm).sort()).toEqual([
    `- ${RULES[3]}`,
    `- Only in the project \`${PROJECTS[1]}\`: ${RULES[1]}`,
    `- Only in the project \`${PROJECTS[0]}\`: ${RULES[0]}`,
  ])
})

it('does not replace a rule file by another format', () => {
  const path = saved('- Be brief.\n', 'AGENTS.md')
  expect(() => exported(makeLaptop(), 'markdown', { path })).toThrow(/--format agents/)
})

it.each([
  ['a log', 'INFO request served\n', /text without learnings/],
  ['other JSON', '[{"id":1,"text":"Hello"},', /JSON without learnings/],
])('refuses %s of 90 MB by its beginning', (_, piece, cause) => {
  const path = saved(piece.repeat(20_000))
  truncateSync(path, 90 * 2 ** 20)
  expect(() => read(makeLaptop(), path)).toThrow(cause)
})
