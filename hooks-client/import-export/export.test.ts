import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { addLearning } from '@/hooks-client/learnings/add'
import {
  approveLearning,
  archiveLearning,
  graduateLearning,
  rateLearning,
  rejectLearning,
} from '@/hooks-client/learnings/decide'
import { editLearning } from '@/hooks-client/learnings/edit'
import { recordLearning } from '@/hooks-client/learnings/record'
import { changeLearning } from '@/hooks-client/store/learnings/changes'
import { listLearnings } from '@/hooks-client/store/learnings/list'
import { makeTerminal } from '@/hooks-client/testing/cli'
import { makeLaptop, scratchFolder } from '@/hooks-client/testing/laptop'
import { happened } from '@/lib/domain/learning/happened'
import { STATUSES } from '@/lib/domain/learning/learning'
import { PNPM_TEXT, sampleContent, sampleLearning } from '@/lib/domain/testing/samples'
import { readSourceFile } from '@/lib/formats/import/recognise'
import { MAX_MEGABYTES } from '@/lib/formats/input/refusals'
import { ownCsv } from '@/lib/formats/lehrgeld/csv-export'
import { fixturePath } from '@/lib/formats/testing/files'
import { exportText, watchingSize } from './export'
import { importSources } from './import'
import { readSources } from './sources'

const text = (laptop, format, more = {}) =>
  [
    ...exportText(laptop, {
      format,
      filter: { statuses: STATUSES },
      language: 'en',
      sharedBy: () => 'dev-x',
      ...more,
    }),
  ].join('')
function saved(content, name = 'file') {
  const path = join(scratchFolder(), name)
  writeFileSync(path, content)
  return path
}
const bring = (laptop, content) =>
  importSources(
    laptop,
    readSources(saved(content), laptop.checkout, laptop.clock.now()),
    {},
  ).rows.map(({ outcome }) => outcome)

function busyLaptop() {
  const laptop = makeLaptop()
  const content = sampleContent({
    language: 'en',
    tags: ['tool:pnpm'],
    triggers: { commandPatterns: ['^npm (i|install)\\b'] },
  })
  const { id } = approveLearning(laptop, addLearning(laptop, { content }, 'agent').learning.id)
  laptop.clock.advance({ days: 3 })
  editLearning(laptop, id, { solution: 'From now on, use "pnpm add";\nnothing else.' })
  rateLearning(laptop, id, 'failed')
  const note = (key) =>
    recordLearning(laptop, { topic: 'notes', key, value: `=${key} is a note` }).learning.id
  archiveLearning(laptop, rejectLearning(laptop, note('first'), 'Just mine').id, 'Outdated')
  graduateLearning(laptop, note('second'), 'skill:release')
  rejectLearning(laptop, note('third'), 'Just mine')
  laptop.clock.advance({ days: 3 })
  return laptop
}

describe('export', () => {
  it('round-trips every field of our own format, revisions and timeline included', () => {
    const [source, target] = [busyLaptop(), makeLaptop()]
    const exported = text(source, 'lehrgeld')
    expect(bring(target, exported)).toEqual(['new', 'new', 'new', 'new'])
    expect(text(target, 'lehrgeld')).toBe(exported)
    expect(listLearnings(target.store, { statuses: STATUSES })).toEqual(
      listLearnings(source.store, { statuses: STATUSES }),
    )
    expect(JSON.parse(exported).learnings[0]).toMatchObject({
      revisions: { length: 2 },
      timeline: { length: 2 },
    })
  })

  it('round-trips which outcomes came before a change of triggers', () => {
    const [source, target] = [makeLaptop(), makeLaptop()]
    const { id } = addLearning(source, { content: sampleContent() }, 'cli').learning
    changeLearning(source.store, id, [happened('repeated', source.clock)])
    editLearning(source, id, { trigger: 'npm ci' })
    bring(target, text(source, 'lehrgeld'))
    expect(listLearnings(target.store, {})[0].tally.baseline).toMatchObject({ repeated: 1 })
  })

  it('comes back without softening a guard that the team holds', () => {
    const laptop = makeLaptop()
    const content = sampleContent({ type: 'guard', triggers: { commandPatterns: ['^npm i'] } })
    approveLearning(laptop, addLearning(laptop, { content }, 'cli').learning.id)
    laptop.store.db.run('UPDATE learnings SET shared = 1')
    const softened = text(laptop, 'lehrgeld').replace('"type":"guard"', '"type":"hint"')
    expect(bring(laptop, softened)).toEqual(['known'])
    expect(listLearnings(laptop.store, {})[0].content.type).toBe('guard')
  })

  it.each(['lehrgeld', 'csv', 'team'])('knows its own %s again', (format) => {
    const laptop = busyLaptop()
    expect(new Set(bring(laptop, text(laptop, format)))).toEqual(new Set(['known']))
  })

  it("writes the team file with Cortex's keys, and keeps what Cortex has no key for", () => {
    const [source, target] = [busyLaptop(), makeLaptop()]
    const { learnings } = JSON.parse(text(source, 'team'))
    expect(learnings).toMatchObject([
      { category: 'Node', rule: PNPM_TEXT.en.rule, project: 'webshop', shared_by: 'dev-x' },
    ])
    expect(Object.keys(learnings[0]).join(' ')).toBe(
      'fingerprint category rule rule_en mistake mistake_en correction correction_en confidence project shared_by shared_at times_applied lehrgeld',
    )
    bring(target, text(source, 'team'))
    expect(listLearnings(target.store, {})[0].content).toEqual(
      listLearnings(source.store, {})[0].content,
    )
  })

  it('writes CSV for either Excel, in which no cell is a formula', () => {
    const laptop = busyLaptop()
    expect(text(laptop, 'csv', { language: 'de' })).toMatch(
      /^\ufeffslug;project;confidence;.*\r\n[\w-]+;[\w./]+;"0,82";/,
    )
    expect(text(laptop, 'csv')).toContain(",'=first is a note,")
    expect(text(laptop, 'csv')).not.toMatch(/(^|,)"?[=+@]/m)
  })

  it('gets any text back out of a CSV cell', () => {
    const pieces = fc.array(
      fc.constantFrom('=', '-', "'", '"', ',', ';', '\n', ' ', 'ü', '1', 'e', '@'),
      { minLength: 1 },
    )
    fc.assert(
      fc.property(
        pieces.map((all) => all.join('').trim()).filter(Boolean),
        fc.constantFrom('de', 'en'),
        (rule, language) => {
          const learning = {
            ...sampleLearning(),
            content: sampleContent({ text: { de: { ...PNPM_TEXT.de, rule } } }),
          }
          const bytes = Buffer.from([...ownCsv([learning], language)].join(''))
          const [row] = readSourceFile({ name: 'x', bytes }, { now: learning.createdAt }).rows
          expect(row.read().content).toEqual(learning.content)
        },
      ),
    )
  })

  it('keeps one managed block in a rule file, and all else as it was', () => {
    const laptop = busyLaptop()
    const into = (content, name = 'AGENTS.md') =>
      text(laptop, 'agents', { path: saved(content, name) })
    const first = into('# Ours\r\n\r\n- Be brief.\r\n')
    expect(first).toMatch(
      /^# Ours\r\n\r\n- Be brief.\r\n\r\n<!-- LEHRGELD:START -->[^]*\*\*Node:\*\* Use pnpm.*\r\n<!-- LEHRGELD:END -->\r\n$/,
    )
    expect(first).not.toContain('is a note')
    expect(into(`${first.replace('Use pnpm', 'Use yarn')}After.`)).toBe(`${first}After.`)
    expect(into('', 'lehrgeld.mdc')).toMatch(/^---\n.*\nalwaysApply: true\n---\n/)
    expect(() => into('<!-- LEHRGELD:START -->\nMine')).toThrow(/once each/)
  })

  it('keeps markup as text in Markdown', () => {
    const laptop = makeLaptop()
    recordLearning(laptop, {
      topic: 'html',
      key: 'k',
      value: 'No <img src=x> or [link](x)\n# here, but `<b>`',
    })
    expect(text(laptop, 'markdown')).toContain(
      'No \\<img src=x> or \\[link\\](x) # here, but `<b>`\n',
    )
  })
})

it('imports and exports from the command line', () => {
  const { json, run } = makeTerminal()
  expect(json(['import-patterns', fixturePath('learnings.csv'), '--approve'])).toMatchObject({
    added: 3,
    known: 0,
    changed: 0,
    refused: [],
  })
  expect(json(['export', '--min-confidence', '0.9'])).toMatchObject({
    format: 'lehrgeld',
    version: 1,
    learnings: { length: 2 },
  })
  expect(run(['import', 'missing.json'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('missing.json'),
  })
})

it.each([
  ['', 0],
  ['ä', 1],
])('tells of an export that an import would refuse, counting bytes (%j over)', (over, told) => {
  const pieces = [...Array(MAX_MEGABYTES).fill('ä'.repeat(2 ** 19)), over]
  let warnings = 0
  expect([...watchingSize(pieces, () => warnings++)]).toHaveLength(pieces.length)
  expect(warnings).toBe(told)
})
